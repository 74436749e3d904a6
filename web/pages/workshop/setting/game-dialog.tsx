import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ROLES, VARIANT_NAMES, VARIANTS } from "#shared/dungeon/variants.ts";
import { type Result, refuse } from "#shared/game/result.ts";
import { pieceOf, readHeapSize } from "#shared/heap/view.ts";
import { botName } from "#shared/lab/names.ts";
import { definitionOf } from "#shared/registry.ts";
import { capitalised } from "#shared/text.ts";
import type { DungeonOrder, HeapOrder, PlayOrder } from "#shared/workshop/order.ts";
import { ROLE_CHOICES } from "../../../games/dungeon/chase/roles.ts";
import { SizeField } from "../../../games/heap/option-fields.tsx";
import { ValueChoices } from "../../../ui/choices.tsx";
import { Button, Checkbox, Form } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { bundledIdOf, checkSetting, ENDINGS, usualDungeon, usualHeap } from "./setting.ts";

const GAMES = [...VARIANT_NAMES, "sticks", "pebbles"] as const;
type Game = (typeof GAMES)[number];

const isHeap = (game: Game): game is HeapOrder["rules"] => game in ENDINGS;

/** A setting as it stands in the form, where a heap's sizes are still text. */
type HeapDraft = Omit<HeapOrder, "count" | "maxTake"> & { count: string; maxTake: string };
type Draft = DungeonOrder | HeapDraft;

function draftOf(order: PlayOrder): Draft {
  if (order.rules === "dungeon") return order;
  return { ...order, count: String(order.count), maxTake: String(order.maxTake) };
}

function orderOf(draft: Draft): Result<PlayOrder> {
  if (draft.rules === "dungeon") return checkSetting(draft);
  const [count, maxTake] = [readHeapSize(draft.count), readHeapSize(draft.maxTake)];
  if (!count || !maxTake) return refuse("malformed", "Mend the number that is marked.");
  return checkSetting({ ...draft, count, maxTake });
}

/** A map that was chosen stays. One that was only the usual gives way to the new variant's. */
function switched({ variant, map }: DungeonOrder, game: Game, seed: string): PlayOrder {
  if (isHeap(game)) return usualHeap(game, seed);
  const usual = usualDungeon(game, seed);
  return bundledIdOf(map) === VARIANTS[variant].defaultMap ? usual : { ...usual, map };
}

interface GameDialogProps {
  order: PlayOrder;
  /** The latest game in the dungeon. */
  dungeon: DungeonOrder;
  onChange(order: PlayOrder): void;
  onClose(): void;
}

export function GameDialog({ order, dungeon, onChange, onClose }: GameDialogProps): VNode {
  const [draft, setDraft] = useState(draftOf(order));
  const checked = orderOf(draft);
  function send(close: () => void): void {
    if (!checked.ok) return;
    onChange(checked.value);
    close();
  }
  return (
    <Modal title="The game that your bot plays" onClose={onClose}>
      {(close) => (
        <Form class="settings" onSend={() => send(close)}>
          <ValueChoices<Game>
            legend="Game"
            values={GAMES}
            value={draft.rules === "dungeon" ? draft.variant : draft.rules}
            labelOf={(game) => (isHeap(game) ? capitalised(game) : VARIANTS[game].title)}
            onChoose={(game) => setDraft(draftOf(switched(dungeon, game, order.seed)))}
          />
          {draft.rules === "dungeon" ? (
            <DungeonFields draft={draft} onChange={setDraft} />
          ) : (
            <HeapFields draft={draft} onChange={setDraft} />
          )}
          <div class="settings-foot row">
            <Button text="Done" type="submit" isPrimary aria-disabled={!checked.ok} />
            <Button text="Cancel" onClick={close} />
            <Notice message={checked.ok ? null : checked.error.message} />
          </div>
        </Form>
      )}
    </Modal>
  );
}

interface FieldsProps<Each extends Draft> {
  draft: Each;
  onChange(draft: Each): void;
}

const rivalsFor = ({ rules }: Draft): string[] => [...definitionOf(rules).bots.keys()];

function DungeonFields({ draft, onChange }: FieldsProps<DungeonOrder>): VNode {
  const { against, role = "hero" } = draft;
  if (VARIANTS[draft.variant].hasVillain) {
    return (
      <>
        <ValueChoices
          legend="Your bot plays"
          values={ROLES}
          value={role}
          labelOf={(each) => ROLE_CHOICES[each].label}
          onChoose={(chosen) => onChange({ ...draft, role: chosen })}
        />
        <ValueChoices
          legend="Rival"
          values={["", ...rivalsFor(draft)]}
          value={against[0] ?? ""}
          labelOf={(id) => (id ? botName(draft, id) : "Nobody")}
          onChoose={(id) => onChange({ ...draft, against: id ? [id] : [] })}
        />
      </>
    );
  }
  const toggled = (id: string): string[] =>
    against.includes(id) ? against.filter((each) => each !== id) : [...against, id];
  return (
    <fieldset class="field">
      <legend>Rivals</legend>
      <div class="row of-fields">
        {rivalsFor(draft).map((id) => (
          <Checkbox
            key={id}
            checked={against.includes(id)}
            onChange={() => onChange({ ...draft, against: toggled(id) })}
          >
            {botName(draft, id)}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}

function HeapFields({ draft, onChange }: FieldsProps<HeapDraft>): VNode {
  return (
    <>
      <div class="field-pair">
        <SizeField
          label={`Heap of ${pieceOf(ENDINGS[draft.rules])}s`}
          value={draft.count}
          onText={(count) => onChange({ ...draft, count })}
        />
        <SizeField
          label="Most per move"
          value={draft.maxTake}
          onText={(maxTake) => onChange({ ...draft, maxTake })}
        />
      </div>
      <ValueChoices<HeapOrder["first"]>
        legend="Who opens"
        values={[0, 1]}
        value={draft.first}
        labelOf={(seat) => (seat === 0 ? "Your bot" : "The rival")}
        onChoose={(first) => onChange({ ...draft, first })}
      />
      <ValueChoices
        legend="Rival"
        values={rivalsFor(draft)}
        value={draft.against[0]}
        labelOf={(id) => botName(draft, id)}
        onChoose={(id) => onChange({ ...draft, against: [id] })}
      />
    </>
  );
}
