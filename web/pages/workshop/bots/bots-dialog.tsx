import "./bots-dialog.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#shared/limits.ts";
import { counted } from "#shared/text.ts";
import { Button, TextField } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import type { Workshop } from "../workshop.ts";
import { LANGUAGE_NAMES, placeOf, type SavedBot, tidyName } from "./bot.ts";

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
  const deleted = shelf.tab.value.deleted.at(-1);
  return (
    <Modal title="Your bots" onClose={onClose}>
      {(close) => {
        const closingAfter = (act: () => void) => (): void => {
          act();
          close();
        };
        return (
          <div class="settings">
            <NameField key={current.id} workshop={workshop} />
            <ul class="bot-list">
              {shelf.bots.value.map((bot) => (
                <li key={bot.id}>
                  <button
                    type="button"
                    class="choice"
                    aria-current={bot.id === current.id}
                    onClick={closingAfter(() => workshop.open(bot))}
                  >
                    <strong>
                      <bdi>{bot.name}</bdi>
                    </strong>
                    <small>{describeBot(bot)}</small>
                  </button>
                  {bot.family === current.family &&
                    placeOf({ ...bot, language: current.language }) !== placeOf(current) && (
                      <Button
                        text="Copy here"
                        kind="quiet"
                        aria-label={`Copy here: ${bot.name}`}
                        onClick={closingAfter(() => workshop.copyHere(bot))}
                      />
                    )}
                  <Button
                    text="Delete"
                    kind="quiet"
                    aria-label={`Delete ${bot.name}`}
                    onClick={({ currentTarget }) => {
                      shelf.delete(bot);
                      // The button is about to go, and the page's own home for the focus is inert.
                      currentTarget.closest("dialog")?.querySelector<HTMLElement>(".undo")?.focus();
                    }}
                  />
                </li>
              ))}
            </ul>
            <small>
              Each change is saved in this browser. To keep a bot for good, or to take it to another
              computer, download it.
            </small>
            <div class="settings-foot row">
              <div class="undo row" role="status" tabIndex={-1}>
                {deleted && (
                  <>
                    <span>
                      <bdi>{deleted.name}</bdi> was deleted.
                    </span>
                    <Button text="Undo" kind="small" onClick={() => shelf.restore(deleted)} />
                  </>
                )}
              </div>
              <Button text="Done" isPrimary onClick={close} />
              <Button text="New bot" onClick={closingAfter(() => workshop.addBot())} />
            </div>
          </div>
        );
      }}
    </Modal>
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
