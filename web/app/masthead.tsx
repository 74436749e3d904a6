import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useKeys } from "../browser/keys.ts";
import { SOUND, sound } from "../browser/sound.ts";
import { keepInHistory } from "../browser/storage.ts";
import { Button } from "../ui/controls.tsx";
import { deferred } from "../ui/loading.tsx";

const KeysDialog = deferred(async () => (await import("./keys-dialog.tsx")).KeysDialog);

const SPEAKER = "M2 8h3l4-4v12l-4-4H2z";
const WAVES = "M12 7q2 3 0 6m3-9q5 6 0 12";
const CROSS = "M13 7.5l5 5m0-5-5 5";

export function Masthead(): VNode {
  const [showsKeys, setShowsKeys] = useState(false);
  const [hasSound, setSound] = useState(SOUND.isOn);
  useEffect(keepInHistory, [useLocation()]);
  useKeys([{ keys: ["?"], does: "List the keys", run: () => setShowsKeys(true) }]);
  return (
    <header class="masthead">
      <a href="/">
        <img src="/icon.svg" alt="" width="28" height="28" />
        Parlour
      </a>
      <nav aria-label="Site">
        <a class="button quiet" href="/workshop">
          Workshop
        </a>
        <a class="button quiet" href="/docs">
          Manual
        </a>
      </nav>
      <Button text="Keys" kind="quiet keyed" onClick={() => setShowsKeys(true)} />
      <Button
        kind="quiet"
        aria-label="Sound"
        title="Sound"
        aria-pressed={hasSound}
        onClick={() => {
          setSound(SOUND.toggle());
          sound("turn");
        }}
        glyph={SPEAKER + (hasSound ? WAVES : CROSS)}
      />
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </header>
  );
}
