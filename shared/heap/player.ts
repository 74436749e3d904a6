import { BotPlayer, type Player } from "../session/player.ts";
import type { HeapShapes } from "./rules.ts";
import type { HeapOptions, HeapView, Take } from "./schemas.ts";

export type RestartChoice = { type: "restart"; options?: Partial<HeapOptions> };
export type HeapChoice = Take | { type: "resign" } | RestartChoice;

/** Anyone who can play Sticks or Pebbles: a person, a house bot, a program, a student's class. */
export interface HeapPlayer extends Omit<Player<HeapShapes>, "afterAction"> {
  readonly name: string;
  choose(heap: HeapView): HeapChoice | Promise<HeapChoice>;
  roundOver?(hasWon: boolean): void | Promise<void>;
}

export class HeapBot extends BotPlayer<HeapShapes> implements HeapPlayer {}
