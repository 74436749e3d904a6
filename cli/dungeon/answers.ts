import { type Command, makeGoal, makeLook } from "../../shared/dungeon/protocol.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import type { Place } from "../../shared/game/place.ts";
import type { Refusal } from "../../shared/game/result.ts";
import { NOT_YOUR_TURN } from "../../shared/game/turns.ts";
import { oneLine } from "../../shared/text.ts";
import type { Talk } from "./talk.ts";

// What each dialect does with a command, and what it replies.

export interface Answer {
  /** None for a command that only notices answer. */
  reply?: string;
  /** Why it failed. */
  why?: string;
  hasActed?: boolean;
}

type DungeonPlace = Place<DungeonShapes>;
type Talking = Extract<Command, { text: string }>;

export function isTalking(command: Command): command is Talking {
  return "text" in command;
}

/** In a race an action waits for the seat's turn, since nothing tells a player when that is. */
export async function answerClassic(
  place: DungeonPlace,
  command: Exclude<Command, { type: "quit" }>,
): Promise<Answer> {
  if (command.type === "look") return { reply: makeLook(place.view) };
  if (command.type !== "move" && command.type !== "pickup") return { reply: makeGoal(place.view) };
  if (!(await place.turn())) return {};
  const verdict = await place.act(command);
  if (!verdict.ok) return place.isOver ? {} : { reply: "FAIL", why: verdict.error.message };
  const reply = command.type === "move" ? "SUCCESS" : `SUCCESS, GOLD COINS: ${place.view.gold}`;
  return { reply, hasActed: true };
}

export async function answerArena(
  place: DungeonPlace,
  command: Exclude<Command, Talking | { type: "quit" }>,
): Promise<Answer> {
  const { view } = place;
  const { points = 0, misses } = view.arena ?? {};
  if (command.type === "look") return { reply: makeLook(view) };
  if (command.type === "apget") return { reply: `AP ${points}` };
  const verdict = points > 0 ? await place.act(command) : NOT_YOUR_TURN;
  if (!verdict.ok) return failure(verdict.error);
  if (command.type === "endturn") return { hasActed: true };
  const hasMissed = place.view.arena?.misses !== misses;
  return { reply: hasMissed ? "FAIL The attack missed." : "SUCCESS", hasActed: true };
}

export async function answerTalk(talk: Talk, { type, text }: Talking): Promise<Answer> {
  const verdict = await (type === "hello" ? talk.rename(text) : talk.say(text));
  if (!verdict.ok) return failure(verdict.error);
  return type === "hello" ? { reply: `HELLO ${text}` } : {};
}

function failure({ message }: Refusal): Answer {
  return { reply: `FAIL ${oneLine(message)}`, why: message };
}
