import { type Signal, signal } from "@preact/signals";
import { type Direction, GOLD, type Point } from "#shared/dungeon/grid.ts";
import type {
  DungeonAction,
  DungeonGame,
  DungeonShapes,
  DungeonView,
} from "#shared/dungeon/schemas.ts";
import { pointsWith, type VariantRules, variantOf } from "#shared/dungeon/variants.ts";
import { recall } from "#shared/dungeon/view/memory.ts";
import { isPaced } from "#shared/game/rates.ts";
import { NOT_YOUR_TURN, ok, type Result, ROUND_OVER } from "#shared/game/result.ts";
import { isGameAction } from "#shared/game/run.ts";
import { isToMove } from "#shared/game/view.ts";
import { LIMITS } from "#shared/limits.ts";
import { type Action, Session } from "#shared/session/session.ts";
import { sound } from "../../../browser/sound.ts";
import { Preference } from "../../../browser/storage.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import type { Scene } from "../picture/scene.ts";
import { foresee } from "./foresight.ts";
import { Transcript } from "./transcript.ts";
import { awaitsSight, Walk } from "./walk.ts";

export type Act = NonNullable<BoardProps<DungeonShapes>["act"]>;

/** It is chosen only when its turn in the queue comes, by what the player then knows. */
type Order = (view: DungeonView) => DungeonAction | undefined;

export const PICKUP: DungeonAction = { type: "pickup" };
export const PICKS_UP_GOLD = new Preference("pickup", false);
export const STEP_MS = 110;

/** Turns keys, taps and typed commands into one seat's actions, in order. */
export class Pilot extends Session<DungeonShapes> {
  readonly walk: Signal<Walk | undefined> = signal(undefined);
  readonly bump: Signal<Scene["bump"]> = signal(undefined);
  /** Why the latest order came to nothing, when that was plain without asking the server. */
  readonly notice: Signal<string | undefined> = signal(undefined);
  readonly transcript: Transcript;

  private readonly orders: Order[] = [];
  private readonly whenIdle: (() => void)[] = [];
  private answers: Promise<unknown> = Promise.resolve();
  private unanswered = 0;
  /** Of those, the ones whose result could not be foreseen, so that `game` is not to be relied on. */
  private unforeseen = 0;
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** A pickup that failed is not tried again unasked. */
  private isBaulked = false;
  private isClosed = false;
  private heldAt = 0;

  constructor(
    public game: DungeonGame,
    private emit: Act,
  ) {
    super();
    this.transcript = new Transcript(this);
  }

  get view(): DungeonView {
    return this.game.view;
  }

  see(game: DungeonGame, emit: Act): void {
    if (game.version !== this.game.version) this.notice.value = undefined;
    this.game = game;
    this.emit = emit;
    this.advance();
  }

  /** For the referee, which words the reply itself. It goes ahead of any orders, so wait for `idle`. */
  async act(action: Action<DungeonShapes>): Promise<Result<void>> {
    if (this.isClosed) return ROUND_OVER;
    this.stop();
    const verdict = await (isGameAction(action) ? this.emit(action) : this.send(action, false));
    return verdict.ok ? ok(undefined) : verdict;
  }

  order(order: Order): void {
    this.stop();
    this.orders.push(order);
    this.advance();
  }

  /**
   * A repeat of a key that is held. Where steps cannot be taken as fast as a key repeats, the spare
   * ones are passed over, or the player would walk on long after letting go.
   */
  hold(direction: Direction): void {
    const { seats, toMove } = this.game;
    const now = performance.now();
    const isTooSoon =
      isPaced(seats, toMove) && now - this.heldAt < 1000 / LIMITS.rates.steps.perSecond;
    if (isTooSoon || this.orders.length > 0) return;
    this.heldAt = now;
    // Nor does it start a fight, or the next turn of one.
    this.order(({ arena }) =>
      this.isInFight && arena && arena.points >= pointsWith(arena.items)
        ? undefined
        : { type: "move", direction },
    );
  }

  walkTo(destination: Point): void {
    const { view } = this;
    this.stop();
    // In a fight, a walk does not spend the next turn too.
    this.walk.value = new Walk(
      destination,
      view,
      (this.isInFight && view.arena?.points) || Number.POSITIVE_INFINITY,
    );
    this.advance();
  }

  stop(): void {
    this.walk.value = undefined;
    this.notice.value = undefined;
    this.isBaulked = false;
  }

  /** Whatever is still queued was meant for this round, and must not reach the next. */
  override close(): void {
    this.isClosed = true;
  }

  /** Settles once every order so far has its answer. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.whenIdle.push(resolve);
      this.advance();
    });
  }

  /** Sends all that can be sent now. */
  advance(): void {
    // Only now is there nothing foreseen in the game.
    if (this.unanswered === 0) this.notify();
    // Otherwise keys go on ahead of the answers, however far into the dark.
    const mustSee = !this.variant.sharesTiles || PICKS_UP_GOLD.isOn;
    while (!this.isClosed && !this.game.outcome && !(mustSee && this.unforeseen > 0)) {
      const order = this.pickupOrder() ?? this.orders.shift() ?? this.walkOrder();
      if (!order) break;
      const action = order(this.view);
      if (action) void this.send(action, true);
    }
    if (this.unanswered === 0) for (const resolve of this.whenIdle.splice(0)) resolve();
  }

  private get variant(): VariantRules {
    return variantOf(this.game.options);
  }

  private get isInFight(): boolean {
    return this.variant.hasFights && this.game.seats.filter(({ playing }) => playing).length > 1;
  }

  private pickupOrder(): Order | undefined {
    const { memory, position, gold, goal } = this.view;
    const isWanted =
      PICKS_UP_GOLD.isOn && !this.isBaulked && (this.variant.sharesGold || gold < goal);
    return isWanted && isToMove(this.game) && recall(memory, position) === GOLD
      ? () => PICKUP
      : undefined;
  }

  private walkOrder(): Order | undefined {
    const walk = this.walk.peek();
    if (!walk || this.pause !== undefined) return undefined;
    const isUnsure = this.unforeseen > 0 || (this.unanswered > 0 && awaitsSight(this.view));
    if (isUnsure) return undefined;
    if (!isToMove(this.game)) {
      if (this.variant.hasPoints) this.walk.value = undefined;
      return undefined;
    }
    const direction = walk.nextStep(this.view);
    if (!direction) {
      this.walk.value = undefined;
      return undefined;
    }
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.advance();
    }, STEP_MS);
    return () => ({ type: "move", direction });
  }

  private send(action: DungeonAction, isLogged: boolean): Promise<Result<unknown>> {
    const before = this.game;
    const foreseen = isToMove(this.game)
      ? this.unforeseen === 0 && foresee(before, action)
      : NOT_YOUR_TURN;
    // Sent now, it might arrive in time to spend a turn that the player has not yet seen.
    const answer = isToMove(this.game) ? this.emit(action) : Promise.resolve(NOT_YOUR_TURN);
    if (!foreseen) this.unforeseen++;
    else if (foreseen.ok) this.game = foreseen.value;
    else this.refuse(action, foreseen.error.message);
    this.unanswered++;

    // A refusal may overtake the answers to earlier actions.
    const answered = this.answers
      .then(() => answer)
      .then((verdict: Result<DungeonGame>) => {
        const latest = verdict.ok ? verdict.value : this.game;
        if (latest.version > this.game.version) this.game = latest;
        const isLate =
          !verdict.ok && (verdict.error.code === "round_over" || latest.outcome !== null);
        if (isLogged && !isLate)
          this.transcript.addAction(action, verdict, before.view, latest.view);
        this.unanswered--;
        if (!foreseen) this.unforeseen--;
        if (!verdict.ok && foreseen && foreseen.ok) this.baulk();
        this.advance();
        return verdict;
      });
    this.answers = answered;
    return answered;
  }

  private refuse(action: DungeonAction, why: string): void {
    this.notice.value = why;
    if (action.type === "move" && isToMove(this.game))
      this.bump.value = { direction: action.direction };
    sound("refusal");
  }

  private baulk(): void {
    this.isBaulked = true;
    this.walk.value = undefined;
  }
}
