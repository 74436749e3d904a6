import { type Result, ROUND_OVER } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import type { GameView } from "../game/view.ts";
import { type Action, Session, until } from "./session.ts";

/** The game as whoever is to move has it. Friends at one screen need no offers. */
export function forMover<T extends Shapes>(game: GameView<T>): GameView<T> {
  return { ...game, you: game.toMove[0] ?? game.host, proposal: null };
}

/** The seats of friends at one screen. Their actions wait in one queue, and leave one at a time. */
export class SharedScreen<T extends Shapes> extends Session<T> {
  game: GameView<T>;
  private readonly waiting: Action<T>[] = [];
  private answered: Promise<unknown> = Promise.resolve();
  /** The seat whose action is on its way. */
  private actor: Session<T> | undefined;

  constructor(private readonly seats: readonly [Session<T>, ...Session<T>[]]) {
    super();
    this.game = seats[0].game;
    for (const seat of seats) seat.subscribe(() => this.refresh());
    this.refresh();
  }

  override get pending(): Action<T>[] {
    return [...(this.actor?.pending ?? []), ...this.waiting];
  }

  act(action: Action<T>): Promise<Result<void>> {
    const { round } = this.game;
    const verdict = this.answered.then(() => this.sendFirst(action, round));
    this.answered = verdict;
    this.waiting.push(action);
    this.notify();
    return verdict;
  }

  override close(): void {
    for (const seat of this.seats) seat.close();
  }

  private async sendFirst(action: Action<T>, round: number): Promise<Result<void>> {
    const actor = this.seats.find(({ game }) => game.you === this.game.you) ?? this.seats[0];
    await until(actor, ({ version }) => version >= this.game.version);
    this.waiting.shift();
    this.actor = actor;
    const verdict = round === this.game.round ? await actor.act(action) : ROUND_OVER;
    if (verdict.ok && action.type === "restart") {
      for (const seat of this.seats) if (seat !== actor) await seat.act({ type: "restart" });
    }
    this.actor = undefined;
    this.refresh();
    return verdict;
  }

  private refresh(): void {
    // Another seat's socket may bring the result of an action while it still counts as pending.
    for (const { game } of this.actor ? [this.actor] : this.seats) {
      if (game.version >= this.game.version) this.game = forMover(game);
    }
    this.trouble = this.seats.find(({ trouble }) => trouble)?.trouble ?? null;
    this.notify();
  }
}
