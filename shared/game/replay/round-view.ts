import type { PlayerInfo } from "../log/entries.ts";
import type { Round } from "../round.ts";
import { OVERHEAD, type Shapes, type Viewer } from "../rules.ts";
import type { ChatLine, Outcome, SeatView } from "../schemas.ts";
import { DEFAULT_SETTINGS, type GameView } from "../view.ts";

/** A seat's holder, with those who held it before in the round. */
export type SeatedPlayer = PlayerInfo & Pick<SeatView, "earlier">;

/** What a game knows of a round, and the round does not. */
export interface RoundContext<T extends Shapes> {
  options: T["shown"];
  players: readonly SeatedPlayer[];
  chat: ChatLine[];
  outcome: Outcome | null;
}

/** The view of a round that has no game around it, as in the lab or a replay. No viewer sees all. */
export function viewOfRound<T extends Shapes>(
  round: Round<T>,
  viewer: Viewer,
  { options, players, chat, outcome }: RoundContext<T>,
): GameView<T> {
  const { steps, lineup, playing } = round.state;
  return {
    id: "",
    rules: "",
    version: steps,
    round: 1,
    status: outcome ? "over" : "playing",
    toMove: outcome ? [] : round.toMove,
    outcome,
    seats: players.map(({ kind, name, bot, earlier }, seat) => {
      const inRound = Boolean(lineup[seat]);
      return {
        kind,
        name,
        bot,
        earlier,
        taken: inRound,
        inRound,
        playing: playing[seat] === true,
        watches: false,
        wins: 0,
      };
    }),
    here: [],
    host: 0,
    you: viewer,
    options,
    settings: DEFAULT_SETTINGS,
    view: round.view(viewer ?? OVERHEAD),
    proposal: null,
    deadlines: [],
    chat,
    reveal: viewer === null ? round.reveal() : null,
  };
}
