import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../shared/game/result.ts";
import type { Shapes } from "../../shared/game/rules.ts";
import { peopleIn } from "../../shared/game/turns.ts";
import { Choices } from "./choices.tsx";
import type { Kit, Listing } from "./kit.ts";
import { botOf } from "./opponents.ts";
import { SettingsForm } from "./settings-form.tsx";
import type { Table } from "./table.ts";

interface RestartDialogProps {
  listing: Listing;
  kit: Kit<Shapes>;
  table: Table;
  onClose(): void;
}

export function RestartDialog({ listing, kit, table, onClose }: RestartDialogProps): VNode {
  const [game] = useState(table.shown.peek());
  const dialog = useRef<HTMLDialogElement>(null);
  const bots = listing.opponents.filter(botOf);
  const [opponent, setOpponent] = useState(
    bots.find((each) => game.seats.some(({ bot }) => bot === botOf(each))),
  );
  const people = peopleIn(game.seats);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function restart(options: object): Promise<Result<void>> {
    const verdict = await table.act({
      type: "restart",
      options: { ...options },
      bot: opponent && botOf(opponent),
    });
    if (verdict.ok) dialog.current?.close();
    return verdict;
  }

  const cancel = (
    <button type="button" class="button" onClick={() => dialog.current?.close()}>
      Cancel
    </button>
  );
  const submitLabel = people.length > 1 && !table.sharesScreen ? "Ask for it" : "Start it";
  return (
    <dialog ref={dialog} class="card" aria-labelledby="restart-title" onClose={onClose}>
      <h2 id="restart-title">A new round</h2>
      <SettingsForm
        kit={kit}
        current={table.sharesScreen ? { ...game, you: null } : game}
        submitLabel={submitLabel}
        cancel={cancel}
        onSubmit={restart}
      >
        {opponent && (
          <Choices legend="Opponent" choices={bots} chosen={opponent} onChoose={setOpponent} />
        )}
      </SettingsForm>
    </dialog>
  );
}
