import type { Seat, Viewer } from "#shared/game/rules.ts";
import type { Outcome } from "#shared/game/schemas.ts";
import { peopleIn, seatsWhere, yetToAnswer } from "#shared/game/seats.ts";
import { type GameView, RULES_WERE_CORRECTED } from "#shared/game/view.ts";
import { listed } from "#shared/text.ts";
import type { GameUi } from "./game-ui.ts";

interface Status {
  headline: string;
  detail?: string;
  tone: "calm" | "yours" | "won" | "lost";
  /** For the tab's title, while other people wait for this player. */
  call?: string;
}

/** Where the game stands, in words. `own` is the seat to call "you"; a shared screen has none. */
export function statusOf(game: GameView, ui: GameUi, own: Viewer): Status {
  const { outcome, status, proposal, seats, toMove } = game;
  const words = outcome
    ? ending(game, outcome, ui, own)
    : status === "waiting"
      ? waiting(game)
      : playing(game, own);
  if (own === null || peopleIn(seats).length < 2) return words;
  if (toMove.includes(own)) return { ...words, call: toMove.length > 1 ? "Go" : "Your turn" };
  const isAsked = proposal && yetToAnswer(game, proposal).includes(own);
  return isAsked ? { ...words, call: "Play again?" } : words;
}

function nameIn({ seats }: GameView, seat: Seat): string {
  return seats[seat]?.name ?? "";
}

function waiting(game: GameView): Status {
  const { you, host, seats } = game;
  if (you === null) {
    const hasRoom = seats.some(({ taken }) => !taken);
    return hasRoom
      ? {
          headline: `${nameIn(game, host)} invites you to play`,
          detail: "Take a seat, or stay and watch.",
          tone: "yours",
        }
      : { headline: "The table is full", detail: "You can stay and watch.", tone: "calm" };
  }
  if (you !== host) {
    const detail = `${nameIn(game, host)} starts the game.`;
    return { headline: "You have a seat", detail, tone: "calm" };
  }
  return seats.length > 2
    ? {
        headline: "Waiting for friends",
        detail: "Send them this link, and start when they are here.",
        tone: "calm",
      }
    : { headline: "Waiting for a friend", detail: "Send them this link.", tone: "calm" };
}

function playing(game: GameView, own: Viewer): Status {
  const { you, toMove, seats } = game;
  const [mover] = toMove;
  if (mover === undefined) return { headline: "…", tone: "calm" };
  const isLive = toMove.length > 1;
  if (own !== null && toMove.includes(own)) {
    if (isLive) return { headline: "Go!", detail: "Everyone moves at once.", tone: "yours" };
    const isAlone = seats.filter((seat) => seat.playing).length === 1;
    return { headline: isAlone ? "Your move" : "Your turn", tone: "yours" };
  }
  const name = nameIn(game, mover);
  const turn = seats[mover]?.kind === "bot" ? `${name} is thinking…` : `${name}’s turn`;
  const headline = isLive ? "The race is on" : turn;
  if (you === null) {
    const isFull = !game.attempt && seats.every(({ taken }) => taken);
    const detail = `${isFull ? "The table is full. " : ""}You are watching.`;
    return { headline, detail, tone: "calm" };
  }
  if (seats[you]?.playing) return { headline, tone: mover === you ? "yours" : "calm" };
  const next = game.attempt ? "" : " You can play the next round.";
  return seats[you]?.inRound
    ? { headline: "You are out", detail: `${headline}.${next}`, tone: "calm" }
    : {
        headline,
        detail: seats[you]?.watches ? "You are watching." : "You can play the next round.",
        tone: "calm",
      };
}

function ending(game: GameView, outcome: Outcome, ui: GameUi, own: Viewer): Status {
  const { winners, reason } = outcome;
  const { seats } = game;
  const isOwn = (seat: Seat): boolean => seat === own;
  const names = (some: Seat[]): string =>
    listed(
      some.map((seat) => (isOwn(seat) ? "You" : nameIn(game, seat))),
      "and",
    );
  const losers = seatsWhere(seats, () => true).filter((seat) => !winners.includes(seat));
  const deed = winners.length ? FORFEITS[reason] : undefined;
  const cause = ui.explain(game, outcome) ?? (deed ? { seats: losers, deed } : undefined);
  const byPass = outcome.cause && FORFEITS[outcome.cause];
  const usual = byPass ? `The last player ${byPass}.` : REASONS[reason];
  const detail = cause ? `${names(cause.seats)} ${cause.deed}.` : usual;

  if (winners.length === 0) {
    const wasAlone = String(peopleIn(seats)) === String(own) && own !== null && seats[own]?.inRound;
    return wasAlone && (reason === "resigned" || reason === "abandoned")
      ? {
          headline: "Round over",
          detail: cause ? detail : `You ${byPass ?? "gave up"}.`,
          tone: "lost",
        }
      : { headline: "Round over", detail, tone: "calm" };
  }
  // Somebody who took a seat after the round is not the one who played in it.
  const hasChangedHands = (seat: Seat): boolean =>
    Boolean(seats[seat]?.taken && !seats[seat].inRound);
  if ([...winners, ...(cause?.seats ?? [])].some(hasChangedHands)) {
    return { headline: "Ready for the next round", tone: "calm" };
  }
  const hasWon = winners.some(isOwn);
  const verb = hasWon || winners.length > 1 ? "win" : "wins";
  return {
    headline: `${names(winners)} ${verb}${hasWon ? "!" : ""}`,
    detail,
    tone: hasWon ? "won" : own !== null && seats[own]?.inRound ? "lost" : "calm",
  };
}

/** What the losers did, where that decided the round. */
const FORFEITS: Partial<Record<string, string>> = {
  resigned: "gave up",
  timed_out: "ran out of time",
  forfeited: "broke the rules",
};

const REASONS: Partial<Record<string, string>> = {
  resigned: "Nobody played on to the end.",
  abandoned: "No person was left in it.",
  restarted: "It was restarted.",
  rules_changed: RULES_WERE_CORRECTED,
  stopped: "It was stopped before its end.",
  too_long: "It reached the most moves that a round may have.",
};
