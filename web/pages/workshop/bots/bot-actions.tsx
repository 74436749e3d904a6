import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ok } from "#shared/game/result.ts";
import { STARTERS } from "#shared/starters.ts";
import { download } from "../../../browser/files.ts";
import { Button } from "../../../ui/controls.tsx";
import { FileButton } from "../../../ui/file-input.tsx";
import { Unloaded, useLoaded } from "../../../ui/loading.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { ShareLink } from "../../../ui/share-link.tsx";
import { openFiles } from "../arrivals.ts";
import { settingFor } from "../setting/setting.ts";
import type { Workshop } from "../workshop.ts";
import type { NewBot } from "./bot.ts";
import { makeBotLink } from "./bot-link.ts";

export async function downloadBot(workshop: Workshop, bot: NewBot): Promise<void> {
  const order = settingFor(bot.family, workshop.playOrder.value, workshop.dungeon.value);
  const folder = await import("./folder.ts").catch(() => undefined);
  if (folder) return folder.downloadFolder(bot, order);
  // With no connection the code must still have a way out.
  download(STARTERS[bot.language].botFile, bot.code, "text/plain");
  workshop.refuse("The rest of the folder did not load, so only your code was downloaded.");
}

/** The ways in and out for a bot. */
export function BotActions({ workshop }: { workshop: Workshop }): VNode {
  const [isSharing, setSharing] = useState(false);
  return (
    <div class="bot-actions row">
      <FileButton
        label="Open a file"
        takesMany
        onChoose={(...files) => openFiles(workshop, files)}
      />
      <Button text="Share" aria-haspopup="dialog" onClick={() => setSharing(true)} />
      <Button text="Download" onClick={() => downloadBot(workshop, workshop.bot.value)} />
      {isSharing && <ShareDialog workshop={workshop} onClose={() => setSharing(false)} />}
    </div>
  );
}

function ShareDialog({ workshop, onClose }: { workshop: Workshop; onClose(): void }): VNode {
  const link = useLoaded(
    () => makeBotLink(workshop.bot.value, workshop.playOrder.value).then(ok),
    "",
  );
  return (
    <Modal title="Share this bot" onClose={onClose}>
      {(close) => (
        <div class="stack">
          <p>
            The link holds the code and the game as they are now. Whoever opens it gets a copy, and
            cannot change yours.
          </p>
          {link?.ok ? (
            <ShareLink url={link.value} label="Link to this bot" isUrgent />
          ) : (
            <Unloaded refused={link} />
          )}
          <div class="settings-foot row">
            <Button text="Close" onClick={close} />
          </div>
        </div>
      )}
    </Modal>
  );
}
