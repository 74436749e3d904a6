import { RouteFinder } from "#shared/dungeon/map/best-route.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ownTurns } from "#shared/dungeon/view/chase.ts";
import type { Playback } from "#shared/game/replay/playback.ts";
import { hasWon } from "#shared/game/view.ts";
import { parOf } from "#shared/lab/games/dungeon.ts";
import { unitOf } from "#shared/lab/wording.ts";
import { counted, grouped } from "#shared/text.ts";
import type { Problem } from "#shared/workshop/record.ts";
import type { GameUi } from "../../../play/game-ui.ts";
import { statusOf } from "../../../play/status.ts";
import type { Outcome, Timeline } from "./timeline.ts";

const HEADLINES: Record<Problem["kind"], string> = {
  error: "Error",
  ended: "Unfinished",
  loop: "Stuck in a loop",
  limit: "Over a limit",
  stopped: "Stopped",
};

/** For a run that is over. */
export function outcomeOf(timeline: Timeline, ui: GameUi | undefined): Outcome {
  const { problem, run, sightings, verdict } = timeline;
  if (verdict) return verdict;
  const { game } = run.conversation.session;
  if (problem) {
    const { kind, line, message } = problem;
    const headline = HEADLINES[kind] + (kind === "error" && line ? ` on line ${line}` : "");
    return { tone: kind === "stopped" ? "calm" : "problem", headline, detail: message };
  }
  const par = sightings && wordPar(sightings.playback, hasWon(game));
  const detail = [wordCause(timeline, ui), par].filter(Boolean).join(" ");
  if (hasWon(game)) return { tone: "won", headline: "Won", detail };
  const isDraw = game.outcome?.reason === "stalemate";
  return { tone: "lost", headline: isDraw ? "Drawn" : "Lost", detail };
}

function wordCause({ run, playback }: Timeline, ui: GameUi | undefined): string | undefined {
  const { game } = run.conversation.session;
  const { steps, seats } = playback.replay;
  const name = seats[0]?.name;
  if (steps.findLast(({ seat }) => seat === 0)?.type === "resign")
    return `${name} gave up: it sent QUIT.`;
  if (game.outcome?.reason === "move_limit") return `${name} used up all the moves of this round.`;
  // Only a fight puts a player out of a round that goes on.
  if (!game.outcome) return `${name} fell in a fight.`;
  const named = playback.viewAfter(playback.length, 0);
  const { reveal } = playback.viewAfter(playback.length, null);
  return ui && statusOf({ ...named, reveal, outcome: game.outcome }, ui, null).detail;
}

function wordPar(playback: Playback<DungeonShapes>, isWon: boolean): string | undefined {
  const { map, variant } = playback.replay.options;
  const { chase, scores } = playback.viewAfter(playback.length, 0).view;
  const start = playback.viewAfter(playback.length, null).reveal?.routes[0]?.start;
  // The best route is for getting out, and a villain has a quicker way to win.
  if (!start || chase?.role === "villain") return undefined;
  const { moves, isExact } = parOf(new RouteFinder(map).from(start), map, variant);
  const best = `best route takes ${isExact ? "" : "at least "}${grouped(moves)}.`;
  const taken = counted(chase ? ownTurns(chase) : (scores[0]?.moves ?? 0), unitOf({ variant }));
  return isWon ? `The ${best}` : `Your bot took ${taken}, and the ${best}`;
}
