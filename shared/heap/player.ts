import type { Random } from "../game/random.ts";
import type { Refusal } from "../game/result.ts";
import type { Bot, Plan } from "../game/rules.ts";
import type { HeapShapes } from "./rules.ts";
import type { HeapOptions, HeapView, Take } from "./schemas.ts";

export interface RestartChoice {
  type: "restart";
  options?: Partial<HeapOptions>;
}

export type HeapChoice = Take | { type: "resign" } | RestartChoice;

/** Anyone who can play Sticks or Pebbles: a person, a house bot, a program, a student's class. */
export interface HeapPlayer {
  readonly name: string;
  choose(heap: HeapView): HeapChoice | Promise<HeapChoice>;
  /** Hears why a move was refused, and is asked again. A player without this forfeits instead. */
  tryAgain?(refusal: Refusal): void;
  roundOver?(hasWon: boolean): void | Promise<void>;
}

export class BotPlayer implements HeapPlayer {
  private readonly plan: Plan = {};

  constructor(
    private readonly bot: Bot<HeapShapes>,
    private readonly random: Random,
    readonly name: string = bot.name,
  ) {}

  choose(heap: HeapView): Take {
    return this.bot.choose(heap, this.random, this.plan);
  }
}
