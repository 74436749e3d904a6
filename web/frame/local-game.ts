import type { Occupant } from "../../shared/game/log.ts";
import type { Round } from "../../shared/game/round.ts";
import { OVERHEAD, type Shapes, type Viewer } from "../../shared/game/rules.ts";
import type { Outcome } from "../../shared/game/schemas.ts";
import type { GameView } from "../../shared/game/view.ts";

interface Dressing<T extends Shapes> {
  rules: string;
  options: T["shown"];
  seats: Occupant[];
  outcome: Outcome | null;
}

/** A round in this browser, dressed as a game for a board to show. With no viewer, all of it. */
export function asGame<T extends Shapes>(
  round: Round<T>,
  viewer: Viewer,
  { rules, options, seats, outcome }: Dressing<T>,
): GameView<T> {
  const { steps, lineup, playing } = round.state;
  return {
    id: "",
    rules,
    version: steps,
    round: 1,
    status: outcome ? "over" : "playing",
    toMove: outcome ? [] : round.toMove,
    outcome,
    seats: seats.map((occupant, seat) => {
      const inRound = Boolean(lineup[seat]);
      return {
        ...occupant,
        taken: inRound,
        inRound,
        playing: playing[seat] ?? false,
        watches: false,
        wins: 0,
      };
    }),
    here: [],
    host: 0,
    you: viewer,
    options,
    settings: { clock: null, chat: false, open: true, hints: false, waitForHost: false },
    view: round.view(viewer ?? OVERHEAD),
    proposal: null,
    deadlines: [],
    chat: [],
    reveal: viewer === null ? round.reveal() : null,
  };
}
