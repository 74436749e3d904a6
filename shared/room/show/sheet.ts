import { dungeon } from "../../dungeon/definition.ts";
import type { ChallengeRecord, MemberRecord } from "../state/records.ts";
import { progressOf, type Room } from "../state/room.ts";
import type { RoomResult } from "../view.ts";
import { Views } from "./views.ts";

// The owner's results.csv.

type Cell = string | number | null | undefined;

const COLUMNS = {
  place: ({ place }) => place,
  moves: ({ moves }) => moves,
  gold: ({ gold }) => gold,
  opponent: ({ opponent }) => opponent,
  reason: ({ reason }) => reason,
  points: ({ score }) => score?.points,
  "out of": ({ score }) => score?.outOf,
  language: ({ language }) => language,
  tries: ({ tries }) => tries,
  "refereed by": ({ source }) => source,
  game: ({ game }) => game,
  "time (UTC)": ({ at }, wordTime) => wordTime(at),
} satisfies Record<string, (result: RoomResult, wordTime: (at: number) => string) => Cell>;

type Column = keyof typeof COLUMNS;

function columnsOf({ kind, rules }: ChallengeRecord): Column[] {
  const own: Record<typeof kind, Column[]> = {
    game: rules === dungeon.id ? ["place", "moves", "gold"] : ["place", "moves"],
    pairs: ["opponent", "moves"],
    lesson: ["language"],
    bot: ["place", "points", "out of", "moves", "language"],
  };
  const played: Column[] = kind === "game" || kind === "pairs" ? ["reason", "game"] : [];
  return [...own[kind], "tries", "refereed by", ...played, "time (UTC)"];
}

function wordResult(challenge: ChallengeRecord, member: MemberRecord): string {
  const { result, attempts } = progressOf(member, challenge);
  if (!result) return attempts.length > 0 ? "unfinished" : "";
  if (challenge.kind === "lesson") return result.won ? "passed" : "not passed";
  if (challenge.kind === "bot") return result.score ? "scored" : "handed in";
  return result.won ? "won" : "lost";
}

/** A row of headings, and then one for each member in the order of joining. */
export function sheetOf(room: Room, wordTime: (at: number) => string): Cell[][] {
  const views = new Views(room);
  const parts = room.state.challenges.map((challenge) => {
    const { results } = views.challenge({ isOwner: true }, challenge);
    const byMember = new Map(results.map((result) => [result.member, result]));
    return { challenge, columns: columnsOf(challenge), byMember };
  });
  const headings = parts.flatMap(({ challenge: { number, title }, columns }) =>
    ["result", ...columns].map((column) => `${number}. ${title}: ${column}`),
  );
  const rows = room.state.members.map((member) => [
    member.name,
    ...parts.flatMap(({ challenge, columns, byMember }) => {
      const result = byMember.get(member.id);
      const cells = columns.map((column) => result && COLUMNS[column](result, wordTime));
      return [wordResult(challenge, member), ...cells];
    }),
  ]);
  return [["name", ...headings], ...rows];
}
