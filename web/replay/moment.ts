import type { Playback } from "../../shared/game/playback.ts";
import { OVERHEAD, type Shapes, type Viewer } from "../../shared/game/rules.ts";
import type { GameView } from "../../shared/game/view.ts";

/** A replay after `count` steps, dressed as a game for a board to show. With no viewer, all of it. */
export function momentOf(
  playback: Playback<Shapes>,
  count: number,
  viewer: Viewer,
): GameView<Shapes> {
  const { replay, definition } = playback;
  const round = playback.after(count);
  const outcome = count === playback.length ? replay.outcome : null;
  return {
    id: "",
    rules: replay.rules,
    version: count,
    round: replay.round,
    status: outcome ? "over" : "playing",
    toMove: outcome ? [] : round.toMove,
    outcome,
    seats: replay.seats.map((occupant, seat) => {
      const inRound = Boolean(replay.lineup[seat]);
      const playing = round.state.playing[seat] ?? false;
      return { ...occupant, taken: inRound, inRound, playing, watches: false, wins: 0 };
    }),
    here: [],
    host: 0,
    you: viewer,
    options: definition.rules.show(replay.options),
    settings: { clock: null, chat: false, open: true, waitForHost: false },
    view: round.view(viewer ?? OVERHEAD),
    proposal: null,
    deadlines: [],
    chat: [],
    reveal: viewer === null ? round.reveal() : null,
  };
}
