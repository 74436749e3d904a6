import type { Seat, Shapes } from "../../shared/game/rules.ts";
import type { Outcome } from "../../shared/game/schemas.ts";
import { seatsWhere } from "../../shared/game/turns.ts";
import type { GameView } from "../../shared/game/view.ts";
import { listed } from "../../shared/text.ts";
import type { Kit } from "./kit.ts";

interface Status {
  headline: string;
  detail?: string;
  tone: "calm" | "yours" | "won";
}

type NameOf = (seat: Seat) => string;

/** Where the game stands, in words. */
export function statusOf(game: GameView<Shapes>, kit: Kit<Shapes>, nameOf: NameOf): Status {
  if (game.outcome) return ending(game, game.outcome, kit, nameOf);
  return game.status === "waiting" ? waiting(game, nameOf) : playing(game, nameOf);
}

function waiting({ you, host, seats }: GameView<Shapes>, nameOf: NameOf): Status {
  if (you === null) {
    return {
      headline: `${nameOf(host)} invites you to play`,
      detail: "Take a seat, or stay and watch.",
      tone: "yours",
    };
  }
  if (you !== host)
    return {
      headline: "You have a seat",
      detail: `${nameOf(host)} starts the game.`,
      tone: "calm",
    };
  return seats.length > 2
    ? {
        headline: "Waiting for friends",
        detail: "Send them this link, and start when they are here.",
        tone: "calm",
      }
    : { headline: "Waiting for a friend", detail: "Send them this link.", tone: "calm" };
}

function playing({ you, toMove: [mover], seats }: GameView<Shapes>, nameOf: NameOf): Status {
  if (mover === undefined) return { headline: "…", tone: "calm" };
  const isAlone = seats.filter((seat) => seat.playing).length === 1;
  if (mover === you) {
    const headline =
      nameOf(you) !== "You" ? `${nameOf(you)}’s turn` : isAlone ? "Your move" : "Your turn";
    return { headline, tone: "yours" };
  }
  const headline =
    seats[mover]?.kind === "bot" ? `${nameOf(mover)} is thinking…` : `${nameOf(mover)}’s turn`;
  if (you === null) return { headline, detail: "You are watching.", tone: "calm" };
  return {
    headline,
    detail: seats[you]?.playing ? undefined : "You can play the next round.",
    tone: "calm",
  };
}

function ending(
  game: GameView<Shapes>,
  outcome: Outcome,
  kit: Kit<Shapes>,
  nameOf: NameOf,
): Status {
  const { winners, reason } = outcome;
  const names = (seats: Seat[]): string => listed(seats.map(nameOf), "and");
  const quitters = seatsWhere(game.seats, ({ taken, playing }) => taken && !playing);
  const cause =
    reason === "resigned" && winners.length
      ? { seats: quitters, deed: "gave up" }
      : kit.explain(game, outcome);
  const detail = cause ? `${names(cause.seats)} ${cause.deed}.` : REASONS[reason];

  if (winners.length === 0) return { headline: "Round over", detail, tone: "calm" };
  const isPlural = winners.length > 1 || names(winners) === "You";
  const youWon = winners.some((seat) => nameOf(seat) === "You");
  return {
    headline: `${names(winners)} ${isPlural ? "win" : "wins"}${youWon ? "!" : ""}`,
    detail,
    tone: youWon ? "won" : "calm",
  };
}

const REASONS: Partial<Record<string, string>> = {
  resigned: "Nobody played on to the end.",
  abandoned: "Nobody played on to the end.",
  too_long: "It reached the most moves that a round may have.",
};
