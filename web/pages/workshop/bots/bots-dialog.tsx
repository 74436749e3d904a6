import "./bots-dialog.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "#shared/limits.ts";
import { counted } from "#shared/text.ts";
import { LANGUAGE_NAMES } from "#shared/workshop/record.ts";
import { Button, TextField } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import type { Workshop } from "../workshop.ts";
import { type SavedBot, tidyName } from "./bot.ts";

function describeBot({ language, family, lesson, link, code, changed }: SavedBot): string {
  const game = lesson ? "a lesson" : family === "heap" ? "Sticks and Pebbles" : "the dungeon";
  const when = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    `${LANGUAGE_NAMES[language]} for ${game}`,
    link && "from a link",
    counted(code.trimEnd().split("\n").length, "line"),
    changed && when,
  ];
  return facts.filter(Boolean).join(" · ");
}

export function BotsDialog({ workshop, onClose }: { workshop: Workshop; onClose(): void }): VNode {
  const { shelf } = workshop;
  const current = workshop.bot.value;
  const bots = current.changed ? shelf.bots.value : [current, ...shelf.bots.value];
  const deleted = shelf.tab.value.deleted.at(-1);
  const undo = useRef<HTMLDivElement>(null);
  /** The button that was pressed is about to go, and the page's own home for the focus is inert. */
  const keepFocus = (): void => undo.current?.focus();

  return (
    <Modal title="Your bots" onClose={onClose}>
      {(close) => (
        <div class="settings">
          <NameField key={current.id} workshop={workshop} />
          <ul class="bot-list">
            {bots.map((bot) => (
              <BotRow key={bot.id} {...{ workshop, bot, close }} onDelete={keepFocus} />
            ))}
          </ul>
          <small>
            Each change is saved in this browser. To keep a bot for good, or to take it to another
            computer, download it.
          </small>
          <div class="settings-foot row">
            <div ref={undo} class="undo row" role="status" tabIndex={-1}>
              {deleted && (
                <>
                  <span>
                    “<bdi>{deleted.name}</bdi>” was deleted.
                  </span>
                  <Button
                    text="Undo"
                    kind="small"
                    onClick={() => {
                      shelf.restore(deleted);
                      keepFocus();
                    }}
                  />
                </>
              )}
            </div>
            <Button text="Done" isPrimary autofocus onClick={close} />
            <Button text="New bot" onClick={() => workshop.addBot()} />
          </div>
        </div>
      )}
    </Modal>
  );
}

interface BotRowProps {
  workshop: Workshop;
  bot: SavedBot;
  close(): void;
  onDelete(): void;
}

function BotRow({ workshop, bot, close, onDelete }: BotRowProps): VNode {
  const current = workshop.bot.value;
  const canCopy = bot.family === current.family && bot.lesson !== current.lesson;
  const does = (first: () => void, then: () => void) => (): void => {
    first();
    then();
  };
  return (
    <li>
      <button
        type="button"
        class="choice"
        aria-current={bot.id === current.id}
        onClick={does(() => workshop.open(bot), close)}
      >
        <strong>
          <bdi>{bot.name}</bdi>
        </strong>{" "}
        <small>{describeBot(bot)}</small>
      </button>
      {canCopy && (
        <Button
          text="Copy here"
          kind="quiet"
          aria-label={`Copy here: ${bot.name}`}
          onClick={does(() => workshop.copyHere(bot), close)}
        />
      )}
      {bot.changed > 0 && (
        <Button
          text="Delete"
          kind="quiet"
          aria-label={`Delete ${bot.name}`}
          onClick={does(() => workshop.shelf.delete(bot), onDelete)}
        />
      )}
    </li>
  );
}

function NameField({ workshop }: { workshop: Workshop }): VNode {
  const bot = workshop.bot.value;
  const [typed, setTyped] = useState(bot.name);
  function rename(name: string): void {
    setTyped(name);
    workshop.shelf.change(bot, { name: tidyName(name) });
  }
  return (
    <TextField
      label="This bot's name"
      value={typed}
      maxLength={LIMITS.nameLength}
      onText={rename}
    />
  );
}
