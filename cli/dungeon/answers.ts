import {
  type Command,
  makeAnswer,
  makeArenaReply,
  makeClassicReply,
  makeFailure,
} from "../../shared/dungeon/protocol.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import type { Place } from "../../shared/game/place.ts";
import type { Result } from "../../shared/game/result.ts";
import { NOT_YOUR_TURN } from "../../shared/game/turns.ts";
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
  if (command.type !== "move" && command.type !== "pickup") {
    return { reply: makeAnswer(command, place.view) };
  }
  if (!(await place.turn())) return {};
  const verdict = await place.act(command);
  if (!verdict.ok && place.isOver) return {};
  return answerFor(
    verdict,
    makeClassicReply(command, verdict, () => place.view.gold),
  );
}

export async function answerArena(
  place: DungeonPlace,
  command: Exclude<Command, Talking | { type: "quit" }>,
): Promise<Answer> {
  const { view } = place;
  if (command.type === "look" || command.type === "apget")
    return { reply: makeAnswer(command, view) };
  const verdict = view.arena?.points ? await place.act(command) : NOT_YOUR_TURN;
  return answerFor(verdict, makeArenaReply(command, verdict, view, place.view));
}

export async function answerTalk(talk: Talk, { type, text }: Talking): Promise<Answer> {
  const verdict = await (type === "hello" ? talk.rename(text) : talk.say(text));
  if (!verdict.ok) return answerFor(verdict, makeFailure(verdict.error));
  return type === "hello" ? { reply: `HELLO ${text}` } : {};
}

function answerFor(verdict: Result<void>, reply: string | undefined): Answer {
  return verdict.ok ? { reply, hasActed: true } : { reply, why: verdict.error.message };
}
