import { dungeonRules } from "../../dungeon/rules/rules.ts";
import { dungeonOptions } from "../../dungeon/schemas.ts";
import { ok, type Refused, type Result, refuse } from "../../game/result.ts";
import { Round } from "../../game/round.ts";
import type { FixedRound } from "../attempt.ts";
import { raceLayout, seedOfScores } from "../bot-race.ts";
import type { ChallengeRecord } from "../state/records.ts";
import type { Caller, Room } from "../state/room.ts";
import type { GhostRace } from "../view.ts";
import { Views } from "./views.ts";

type Course = Omit<GhostRace, "ghosts">;

export function ghostsOf(room: Room, caller: Caller, record: ChallengeRecord): Result<GhostRace> {
  const views = new Views(room);
  const challenge = views.challenge({ isOwner: true }, record);
  if (!views.challenge(caller, record).hasGhosts) return whyNone(room, challenge.hasGhosts);
  const seed = seedOfScores(challenge);
  const ghosts = challenge.results
    .filter(({ score }) => score?.seed === seed)
    .map(({ member, name, won, moves }) => {
      const route = room.world.storage.readFile(["route", record.id, member]) ?? "";
      return { member, name, won, moves: moves ?? 0, route };
    });
  return ok({ ...(seed === undefined ? courseOf(room.roundOf(record)) : botCourse(seed)), ghosts });
}

function whyNone({ head }: Room, isRace: boolean): Refused {
  if (!isRace) {
    return refuse("wrong_challenge", "Only a dungeon has ghosts, or bots that have been run.");
  }
  return refuse(
    "sealed",
    head.hidesResults
      ? "The room's owner has hidden the others' results, and with them the ghosts."
      : "The ghosts would give the map away. You can watch them once the challenge is closed.",
  );
}

/** The seed may decide the start, so the round is set up as each attempt's is. */
function courseOf({ options: stored, seats, seed }: FixedRound): Course {
  const options = dungeonOptions.parse(stored);
  const lineup = seats.map(({ kind }) => kind);
  const { position } = Round.begin(dungeonRules, { options, lineup, seed }).state;
  const { rows, routes } = dungeonRules.reveal(position);
  const start = routes[lineup.indexOf("human")]?.start;
  if (!start) throw new Error("A challenge has no seat for a person");
  return { rows, goal: options.map.win, start };
}

function botCourse(seed: string): Course {
  const { map, start } = raceLayout(seed);
  return { rows: map.rows, goal: map.win, start };
}
