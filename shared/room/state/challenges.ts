import type { ChallengeRequest } from "../../api/room-requests.ts";
import { dungeonShown } from "../../dungeon/schemas.ts";
import { VARIANTS } from "../../dungeon/variants.ts";
import { ok, type Result, refuse } from "../../game/result.ts";
import type { SeatRequest } from "../../game/schemas.ts";
import { type GameRequest, setUpGame } from "../../game/table/setup.ts";
import { HEAP_GAMES } from "../../heap/definition.ts";
import { definitionOf } from "../../registry.ts";
import { clip, listed, quote } from "../../text.ts";
import { LESSONS } from "../../workshop/lessons/lessons.ts";
import type { FixedRound } from "../attempt.ts";
import { ROOM_LIMITS } from "../limits.ts";
import { ordersTo } from "./attempts.ts";
import { pairUp } from "./pairing.ts";
import type { ChallengeRecord } from "./records.ts";
import { progressOf, type Room } from "./room.ts";

const HUMAN: SeatRequest = { kind: "human" };
/** Against the perfect bot, whoever is left over might have no way to win. */
const ODD_ONES_SEATS: SeatRequest[] = [HUMAN, { kind: "bot", bot: "random" }];

/** A challenge that has been checked, and is yet to be stored. */
interface Draft extends Omit<ChallengeRecord, "id" | "number"> {
  round?: FixedRound;
}

type RequestOf<Kind> = Extract<ChallengeRequest, { kind?: Kind }>;

export function setChallenge(room: Room, request: ChallengeRequest): Result<ChallengeRecord> {
  const { challenges } = room.state;
  const earlier = request.id && challenges.find(({ requestId }) => requestId === request.id);
  if (earlier) return ok(earlier);
  if (challenges.length >= ROOM_LIMITS.challenges) {
    return refuse(
      "too_many_challenges",
      `A room holds at most ${ROOM_LIMITS.challenges} challenges. Make a new room for more.`,
    );
  }
  const draft = room.world.storage.checkSpace() ?? draftOf(room, request);
  if (!draft.ok) return draft;
  if (request.kind === "pairs") {
    // A pupil plays one pair's game at a time.
    for (const { id, kind } of challenges) if (kind === "pairs") close(room, id);
  }
  const title = request.title || unusedTitle(room, draft.value.title);
  return ok(add(room, { ...draft.value, title, requestId: request.id }));
}

/** The challenge of a room of friends. After one try they have seen the map, so the first counts. */
export function addRun(room: Room, round: FixedRound): ChallengeRecord {
  return add(room, { kind: "game", counts: "first", ...describe(round) });
}

export function close(room: Room, id: string): Result<unknown> {
  const found = room.findChallenge(id);
  if (!found.ok || found.value.closedAt !== undefined) return found;
  const challenge = found.value;
  challenge.closedAt = room.world.now();
  room.saveChallenge(challenge);
  const attempts = room.state.members.flatMap((member) => progressOf(member, challenge).attempts);
  // Those who are still playing are stopped first.
  attempts.sort((one, other) => Number(one.isReported ?? 0) - Number(other.isReported ?? 0));
  room.world.storage.post(ordersTo(attempts, () => ({ type: "close" })));
  return found;
}

function add(room: Room, { round, ...draft }: Draft): ChallengeRecord {
  const { challenges } = room.state;
  const id = room.world.newSeed().slice(0, 12);
  const challenge = { ...draft, id, number: challenges.length + 1 };
  challenges.push(challenge);
  room.saveChallenge(challenge);
  if (round) room.world.storage.saveFile(["round", id], round);
  return challenge;
}

/** "Sticks (2)", where there is a "Sticks" already. */
function unusedTitle(room: Room, usual: string): string {
  const base = clip(usual, ROOM_LIMITS.titleLength - " (40)".length);
  let title = base;
  for (let number = 2; room.state.challenges.some((each) => each.title === title); number++) {
    title = `${base} (${number})`;
  }
  return title;
}

function draftOf(room: Room, request: ChallengeRequest): Result<Draft> {
  switch (request.kind) {
    case "bot":
      return ok({ kind: "bot", title: "Hand in a bot", rules: "dungeon" });
    case "lesson":
      return draftLesson(request.lesson);
    case "pairs":
      return draftPairs(room, request);
    default:
      return draftGame(room, request);
  }
}

function draftLesson(id: string): Result<Draft> {
  const lesson = LESSONS.find((each) => each.id === id);
  if (lesson) return ok({ kind: "lesson", title: lesson.title, rules: lesson.rules, lesson: id });
  const known = LESSONS.map((each) => each.id);
  return refuse(
    "malformed",
    `lesson: There is no lesson ${quote(id)}. Use ${listed(known, "or")}.`,
  );
}

function draftGame(room: Room, request: RequestOf<"game">): Result<Draft> {
  if ((request.seats?.filter(({ kind }) => kind === "human").length ?? 0) > 1) {
    return refuse(
      "malformed",
      'seats: Each member plays a challenge alone or against bots, so give one seat of the kind "human". For people to meet, set a challenge of the kind "pairs".',
    );
  }
  const round = fixRound(room, request);
  if (!round.ok) return round;
  return ok({ kind: "game", counts: request.counts ?? "first", ...describe(round.value) });
}

function draftPairs(room: Room, { rules, options, settings }: RequestOf<"pairs">): Result<Draft> {
  if (!Object.hasOwn(HEAP_GAMES, rules)) {
    const known = listed(Object.keys(HEAP_GAMES).map(quote), "or");
    return refuse("malformed", `rules: Pairs cannot play ${quote(rules)}. Use ${known}.`);
  }
  const round = fixRound(room, {
    rules,
    options: { ...options, first: 0 },
    settings: { ...settings, clock: settings?.clock ?? ROOM_LIMITS.pairClock },
    seats: ODD_ONES_SEATS,
  });
  if (!round.ok) return round;
  const { members, challenges } = room.state;
  if (members.length === 0) {
    return refuse("too_few_players", "There is nobody to pair up. Wait until people have joined.");
  }
  const earlier = challenges.flatMap(({ pairs }) => (pairs ? [pairs] : []));
  const pairs = pairUp(
    members.map(({ id }) => id),
    earlier.flat(),
  );
  const title = `${definitionOf(rules).title} in pairs, round ${earlier.length + 1}`;
  return ok({ kind: "pairs", pairs, ...describe(round.value), title });
}

/** Draws all that chance decides, once for everybody. */
function fixRound({ world }: Room, request: GameRequest & { rules: string }): Result<FixedRound> {
  if (request.settings?.open) {
    return refuse(
      "malformed",
      "settings.open: A challenge cannot be open to view, since watching one attempt would give the others away.",
    );
  }
  // Nobody hosts an attempt, so there must be room on the map for every seat.
  const settings = { ...request.settings, waitForHost: false };
  const setup = setUpGame(definitionOf(request.rules), "", { ...request, settings }, world);
  if (!setup.ok) return setup;
  const { id: _, ...round } = setup.value;
  return ok({ ...round, seed: world.newSeed() });
}

function describe(round: FixedRound): Omit<Draft, "kind"> {
  const definition = definitionOf(round.rules);
  const options = { ...definition.rules.show(round.options) };
  const against = round.seats.flatMap(({ kind, name }) => (kind === "bot" ? [name] : []));
  const dungeon = dungeonShown.safeParse(options).data;
  const title = dungeon
    ? `${VARIANTS[dungeon.variant].title}: ${dungeon.name}`
    : `${definition.title} against ${listed(against, "and")}`;
  const { rules, settings } = round;
  return {
    title: clip(title, ROOM_LIMITS.titleLength),
    rules,
    options,
    against,
    clock: settings.clock,
    round,
  };
}
