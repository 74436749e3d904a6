import * as z from "zod";
import { LIMITS } from "../../limits.ts";
import { listed, quote } from "../../text.ts";
import type { Definition } from "../definition.ts";
import { REPLAY_FORMAT, upgrade } from "../log/migrations.ts";
import { parse } from "../parse.ts";
import { ok, type Refused, type Result, refuse } from "../result.ts";
import { checkRoom } from "../round.ts";
import type { Shapes } from "../rules.ts";
import { outcome, passCause, playerName, seat, seatKind, seatView } from "../schemas.ts";
import { Playback } from "./playback.ts";
import type { Replay } from "./replay.ts";

export const REPLAY_TOO_LARGE: Refused = refuse(
  "too_large",
  `A replay file may be at most ${LIMITS.replayBytes / 1024 / 1024} MiB.`,
);

const heading = z.object({ format: z.int().min(1), rules: z.string(), revision: z.int() });

export function replaySchema<T extends Shapes>(
  options: z.ZodType<T["options"]>,
  action: z.ZodType<T["action"]>,
): z.ZodType<Replay<T>> {
  const plan = z.record(z.string(), z.number()).optional();
  const player = seatView.pick({ kind: true, bot: true }).extend({ name: playerName });
  return heading.extend({
    round: z.int(),
    seats: z.array(player),
    handovers: z.array(z.object({ after: z.int().min(0), seat, player })).optional(),
    lineup: z.array(seatKind.nullable()),
    options,
    seed: z.string().max(LIMITS.seedLength),
    steps: z
      .array(
        z.discriminatedUnion("type", [
          z.object({ type: z.literal("play"), seat, action, plan }),
          z.object({ type: z.literal("pass"), seat, cause: passCause }),
          z.object({ type: z.literal("resign"), seat }),
        ]),
      )
      .max(LIMITS.actionsPerRound + LIMITS.players),
    outcome,
  });
}

export function makeReplayFile(replay: Replay): string {
  return `${JSON.stringify(replay)}\n`;
}

/** Reads a saved replay, and plays it through to check it. */
export function parseReplayFile(
  text: string,
  definitions: readonly Definition[],
): Result<Playback> {
  if (text.length > LIMITS.replayBytes) return REPLAY_TOO_LARGE;
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return notAReplay("it is not whole JSON; if it was cut short, save it again.");
  }
  const { data: head } = heading.safeParse(json);
  if (!head) return notAReplay("it lacks a format, rules or revision.");
  const definition = definitions.find(({ id }) => id === head.rules);
  if (head.format > REPLAY_FORMAT || (definition && head.revision > definition.rules.revision)) {
    return refuse("bad_replay", "A later version of Parlour made this replay. Update to open it.");
  }
  if (!definition) {
    const known = definitions.map(({ id }) => id);
    return notAReplay(`its rules are ${quote(head.rules)}, not ${listed(known, "or")}.`);
  }

  if (head.format < REPLAY_FORMAT) json = JSON.parse(upgrade("replay", head.format, text.trim()));
  const { options, actions } = definition.schemas;
  const replay = parse(replaySchema<Shapes>(options, z.union(actions)), json);
  const checked = replay.ok ? checkSetup(definition, replay.value) : replay;
  const playback = checked.ok ? Playback.of(definition, checked.value) : checked;
  if (playback.ok) return playback;
  return head.revision < definition.rules.revision
    ? refuse(
        "bad_replay",
        `This round was played under rules that have since been corrected, and ${playback.error.message}`,
      )
    : notAReplay(playback.error.message);
}

function checkSetup(definition: Definition, replay: Replay): Result<Replay> {
  const { rules } = definition;
  const { seats, lineup, options } = replay;
  const players = lineup.filter(Boolean).length;
  const { first } = options;
  const namesOnlySeats = [...replay.outcome.winners, first === "random" ? 0 : first].every(
    (each) => each < seats.length,
  );
  if (
    lineup.length !== seats.length ||
    players < rules.minSeats ||
    seats.length > rules.maxSeats ||
    !namesOnlySeats
  ) {
    return refuse("bad_replay", "its seats do not fit its rules.");
  }
  const checked = definition.checkOptions?.(options);
  if (checked?.ok === false) return checked;
  return checkRoom(rules, options, players) ?? ok(replay);
}

function notAReplay(why: string): Refused {
  return refuse("bad_replay", `This is not a Parlour replay: ${why}`);
}
