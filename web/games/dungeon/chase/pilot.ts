import { type Signal, signal } from "@preact/signals";
import {
  DIRECTIONS,
  type Direction,
  GOLD,
  isSamePoint,
  neighbour,
  type Point,
} from "#shared/dungeon/grid.ts";
import type {
  DungeonAction,
  DungeonGame,
  DungeonShapes,
  DungeonView,
} from "#shared/dungeon/schemas.ts";
import { ownTurns } from "#shared/dungeon/view/chase.ts";
import { recall, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { type Wanted, wayTo } from "#shared/dungeon/view/paths.ts";
import { neededTile } from "#shared/dungeon/view/view.ts";
import { NOT_YOUR_TURN, ok, type Result, ROUND_OVER } from "#shared/game/result.ts";
import { isGameAction } from "#shared/game/run.ts";
import { isInPlay, isToMove } from "#shared/game/view.ts";
import { type Action, Session } from "#shared/session/session.ts";
import { counted } from "#shared/text.ts";
import { sound } from "../../../browser/sound.ts";
import type { Act } from "../pilot/pilot.ts";
import { Transcript } from "../pilot/transcript.ts";
import { isSureToGetOut } from "./knowledge.ts";

/** Slow enough to be stopped. */
export const WALK_MS = 280;
/** The same press again within this time is a bounce of the finger. Steps are often that quick. */
export const BOUNCE_MS = 300;
/** Presses that may wait behind an unanswered one, so that a slow network stores up few turns. */
const MOST_WAITING = 3;

/** A known way to a tile. It is shown with its cost, and walked only when it is asked for again. */
export interface Route {
  destination: Point;
  isWalked: boolean;
}

/**
 * Turns keys, taps and typed commands into one seat's turns in the chase. Every try costs a turn,
 * so it sends one at a time, foresees nothing, and spends none that was not asked for.
 */
export class ChasePilot extends Session<DungeonShapes> {
  readonly route: Signal<Route | undefined> = signal(undefined);
  /** Why the latest press cost nothing. */
  readonly notice: Signal<string | undefined> = signal(undefined);
  /** While the player is being asked whether to risk leaving, this takes the answer. */
  readonly doubt: Signal<((leaves: boolean) => void) | undefined> = signal(undefined);
  readonly transcript: Transcript;

  private waiting: DungeonAction[] = [];
  private readonly whenIdle: (() => void)[] = [];
  private isBusy = false;
  private isClosed = false;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private pressed = { type: "", at: 0 };

  constructor(
    public game: DungeonGame,
    private emit: Act,
  ) {
    super();
    this.transcript = new Transcript(this);
  }

  see(game: DungeonGame, emit: Act): void {
    // A turn that this page did not take, in another tab or by the clock, leaves its plans stale.
    if (!this.isBusy && turnsOf(game.view) !== turnsOf(this.game.view)) this.stop();
    if (isToMove(game) && !isToMove(this.game) && !this.route.peek()) this.notice.value = undefined;
    if (!isInPlay(game)) this.stop();
    this.game = game;
    this.emit = emit;
    this.advance();
  }

  /** For the referee, which words the reply itself. */
  async act(action: Action<DungeonShapes>): Promise<Result<void>> {
    this.stop();
    const verdict = await (isGameAction(action) ? this.emit(action) : this.send(action));
    this.advance();
    return !verdict || verdict.ok ? ok(undefined) : verdict;
  }

  press(action: DungeonAction): void {
    const { type, at } = this.pressed;
    if (type === action.type && type !== "move" && performance.now() - at < BOUNCE_MS) return;
    this.pressed = { type: action.type, at: performance.now() };
    this.route.value = undefined;
    this.notice.value = undefined;
    if (!isToMove(this.game)) this.refuse(NOT_YOUR_TURN.error.message);
    else if (this.waiting.length >= MOST_WAITING) this.refuse("Waiting for the server.");
    else this.waiting.push(action);
    this.advance();
  }

  step(direction: Direction): void {
    this.press({ type: "move", direction });
  }

  tap(tile: Point): void {
    const { position, memory } = this.game.view;
    const direction = DIRECTIONS.find((way) => isSamePoint(neighbour(position, way), tile));
    if (this.route.peek()?.isWalked || isSamePoint(position, tile)) this.stop();
    else if (direction) this.step(direction);
    else if (recall(memory, tile) === UNSEEN) this.refuse("You have not seen that far.");
    else this.plan((_, x, y) => isSamePoint(tile, [x, y]), "there", "Tap");
  }

  headForNext(): void {
    const wanted = neededTile(this.game.view);
    const place = wanted === GOLD ? "to more gold" : "to an exit";
    if (this.route.peek()?.isWalked) this.stop();
    else this.plan((tile) => tile === wanted, place, "Press T");
  }

  stop(): void {
    this.waiting = [];
    this.route.value = undefined;
    this.notice.value = undefined;
    this.doubt.peek()?.(false);
  }

  override close(): void {
    this.isClosed = true;
    this.stop();
  }

  /** Settles once every press so far has its answer. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.whenIdle.push(resolve);
      this.advance();
    });
  }

  private plan(isWanted: Wanted, place: string, again: string): void {
    const { memory, position } = this.game.view;
    const way = wayTo(memory, position, isWanted);
    const shown = this.route.peek();
    this.stop();
    if (!way) {
      this.refuse(`You know no way ${place}.`);
      return;
    }
    const isWalked = shown !== undefined && isSamePoint(shown.destination, way.end);
    this.route.value = { destination: way.end, isWalked };
    if (!isWalked)
      this.notice.value = `${counted(way.length, "turn")}, blind. ${again} again to go.`;
    this.advance();
  }

  private advance(): void {
    if (this.isBusy) return;
    if (!isToMove(this.game)) this.waiting = [];
    const action = isToMove(this.game) && (this.waiting.shift() ?? this.nextOfWalk());
    if (action) {
      void this.sendPress(action);
      return;
    }
    this.notify();
    for (const resolve of this.whenIdle.splice(0)) resolve();
  }

  private nextOfWalk(): DungeonAction | undefined {
    const route = this.route.peek();
    if (!route?.isWalked || this.pause !== undefined) return undefined;
    const { memory, position } = this.game.view;
    const way = wayTo(memory, position, (_, x, y) => isSamePoint(route.destination, [x, y]));
    this.route.value = way && way.length > 1 ? route : undefined;
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.advance();
    }, WALK_MS);
    return way && { type: "move", direction: way.firstStep };
  }

  private async sendPress(action: DungeonAction): Promise<void> {
    const before = this.game.view;
    const verdict = await this.send(action);
    if (verdict?.ok) this.transcript.addAction(action, verdict, before, verdict.value.view);
    this.advance();
  }

  /** There is no verdict if the player thinks better of it. */
  private async send(action: DungeonAction): Promise<Result<DungeonGame> | undefined> {
    if (this.isClosed) return ROUND_OVER;
    const isRisky = action.type === "exit" && !isSureToGetOut(this.game.view);
    if (isRisky && !(await this.askToLeave())) return undefined;
    this.isBusy = true;
    const verdict = await this.emit(action);
    this.isBusy = false;
    if (verdict.ok && verdict.value.version > this.game.version) this.game = verdict.value;
    if (!verdict.ok || isSurprised(this.game.view)) this.stop();
    return verdict;
  }

  private askToLeave(): Promise<boolean> {
    this.stop();
    return new Promise((resolve) => {
      this.doubt.value = (leaves): void => {
        this.doubt.value = undefined;
        resolve(leaves);
      };
    });
  }

  private refuse(why: string): void {
    this.route.value = undefined;
    this.notice.value = why;
    sound("refusal");
  }
}

function turnsOf({ chase }: DungeonView): number | undefined {
  return chase && ownTurns(chase);
}

/** Whatever was pressed before this was known may no longer be meant. */
function isSurprised({ chase, others }: DungeonView): boolean {
  const latest = chase?.latest;
  return !latest?.succeeded || (latest.action.type === "look" && others.length > 0);
}
