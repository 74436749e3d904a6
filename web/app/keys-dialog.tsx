import "./keys.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LETTERS_ANYWHERE, type Shortcut, shortcutsInUse } from "../browser/keys.ts";
import { Button, PreferenceField } from "../ui/controls.tsx";
import { Modal } from "../ui/modal.tsx";

const ARROWS = { Up: "↑", Right: "→", Down: "↓", Left: "←" };

const EVERYWHERE: Shortcut[] = [
  { keys: ["Tab", "Shift+Tab"], does: "Go to the next control, or the one before" },
  { keys: ["Escape"], does: "Close a dialog" },
];

function faceOf(key: string): string {
  return Object.entries(ARROWS).reduce(
    (face, [name, arrow]) => face.replace(`Arrow${name}`, arrow),
    key,
  );
}

export function KeysDialog({ onClose }: { onClose(): void }): VNode {
  const [shortcuts] = useState(() => [
    ...[...shortcutsInUse]
      .map((group) => group.filter(({ does }) => does))
      .sort((a, b) => b.length - a.length)
      .flat(),
    ...EVERYWHERE,
  ]);
  return (
    <Modal title="Keys" onClose={onClose}>
      {(close) => (
        <>
          <dl class="keys">
            {shortcuts.map(({ keys, does }) => (
              <div key={does}>
                <dt>{does}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd key={key}>{faceOf(key)}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
          <div class="settings-foot row">
            <Button text="Close" isPrimary onClick={close} />
            <PreferenceField
              of={LETTERS_ANYWHERE}
              text="Letters and numbers work anywhere on the page"
            />
          </div>
        </>
      )}
    </Modal>
  );
}
