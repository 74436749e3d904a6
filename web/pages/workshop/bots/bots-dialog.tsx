import "./bots-dialog.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "#shared/limits.ts";
import { counted } from "#shared/text.ts";
import { LANGUAGE_NAMES } from "#shared/workshop/record.ts";
import { dropSecondClick } from "../../../browser/double-click.ts";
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

interface Row {
  bot: SavedBot;
  isDeleted?: boolean;
}

/** An id alone will not do, since a starter takes over that of the deleted bot that began as it. */
const keyOf = ({ id, changed }: SavedBot): string => `${id} ${changed}`;

/** While the list is open, a deletion adds no row and moves none. */
function useRows({ shelf, bot: { value: current } }: Workshop): Row[] {
  const bots = current.changed ? shelf.bots.value : [current, ...shelf.bots.value];
  const { deleted } = shelf.tab.value;
  const [order] = useState(() => [...bots, ...deleted].map(keyOf));
  const rankOf = ({ bot }: Row): number => order.indexOf(keyOf(bot));
  const rows = new Map<string, Row>();
  for (const bot of deleted) rows.set(keyOf(bot), { bot, isDeleted: true });
  for (const bot of bots) rows.set(keyOf(bot), { bot });
  return [...rows.values()]
    .filter((row) => row.bot.changed || rankOf(row) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b) || b.bot.changed - a.bot.changed);
}

export function BotsDialog({ workshop, onClose }: { workshop: Workshop; onClose(): void }): VNode {
  const rows = useRows(workshop);
  return (
    <Modal title="Your bots" onClose={onClose}>
      {(close) => (
        <div class="settings" onClickCapture={dropSecondClick}>
          <NameField key={workshop.bot.value.id} workshop={workshop} />
          <ul class="bot-list">
            {rows.map((row) => (
              <BotRow key={keyOf(row.bot)} {...row} {...{ workshop, close }} />
            ))}
          </ul>
          <small>
            {workshop.isScratch
              ? "Nothing here is saved. Your own bots are in your own workshop."
              : "Each change is saved in this browser. To keep a bot for good, or to take it to another computer, download it."}
          </small>
          <div class="settings-foot row">
            <Button text="Done" isPrimary autofocus onClick={close} />
            <Button text="New bot" onClick={() => workshop.addBot()} />
          </div>
        </div>
      )}
    </Modal>
  );
}

interface BotRowProps extends Row {
  workshop: Workshop;
  close(): void;
}

function BotRow({ workshop, bot, isDeleted, close }: BotRowProps): VNode {
  const current = workshop.bot.value;
  const canCopy = bot.family === current.family && bot.lesson !== current.lesson;
  const does = (first: () => void, then: () => void) => (): void => {
    first();
    then();
  };
  // The button that was pressed goes, so the row's first takes the focus.
  const row = useRef<HTMLLIElement>(null);
  const wasPressed = useRef(false);
  const keepFocus = (): void => {
    wasPressed.current = true;
  };
  useLayoutEffect(() => {
    if (wasPressed.current) row.current?.querySelector("button")?.focus({ preventScroll: true });
    wasPressed.current = false;
  }, [isDeleted]);
  return (
    <li ref={row}>
      {isDeleted && (
        <div class="deleted">
          <Button
            text="Undo"
            kind="small"
            aria-label={`Undo deleting ${bot.name}`}
            onClick={does(keepFocus, () => workshop.shelf.restore(bot))}
          />
          <span>
            Deleted “<bdi>{bot.name}</bdi>”
          </span>
        </div>
      )}
      <button
        type="button"
        class="choice"
        aria-current={keyOf(bot) === keyOf(current)}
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
          onClick={does(keepFocus, () => workshop.shelf.delete(bot))}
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
