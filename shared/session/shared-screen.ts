import type { Result } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import type { GameView } from "../game/view.ts";
import { type Action, Session, type Unanswered, until } from "./session.ts";

/** The game as whoever is to move has it. Friends at one screen need no offers. */
export function forMover<T extends Shapes>(game: GameView<T>): GameView<T> {
  return { ...game, you: game.toMove[0] ?? game.host, proposal: null };
}

/** The seats of friends at one screen. Their actions wait in one queue, and leave one at a time. */
export class SharedScreen<T extends Shapes> extends Session<T> {
  game: GameView<T>;
  private readonly waiting: Unanswered<T>[] = [];
  private answered: Promise<unknown> = Promise.resolve();
  /** The seat whose action is on its way. */
  private actor: Session<T> | undefined;

  constructor(private readonly seats: readonly [Session<T>, ...Session<T>[]]) {
    super();
    this.game = seats[0].game;
    for (const seat of seats) seat.subscribe(() => this.refresh());
    this.refresh();
  }

  override get backlog(): Unanswered<T>[] {
    return [...(this.actor?.backlog ?? []), ...this.waiting];
  }

  act(action: Action<T>): Promise<Result<void>> {
    return this.deliver(this.forThisRound(action));
  }

  /** With no seat named, it is the host's if only the host may do it, and otherwise the mover's. */
  override deliver(unanswered: Unanswered<T>): Promise<Result<void>> {
    const verdict = this.answered.then(() => this.sendFirst(unanswered));
    this.answered = verdict;
    this.waiting.push(unanswered);
    this.notify();
    return verdict;
  }

  override close(): void {
    for (const seat of this.seats) seat.close();
  }

  private async sendFirst(unanswered: Unanswered<T>): Promise<Result<void>> {
    const { action, seat = action.type === "configure" ? this.game.host : this.game.you } =
      unanswered;
    const actor = this.seats.find(({ game }) => game.you === seat) ?? this.seats[0];
    await until(actor, ({ version }) => version >= this.game.version);
    this.waiting.shift();
    this.actor = actor;
    const verdict = await actor.deliver({ ...unanswered, seat: seat ?? undefined });
    if (verdict.ok && action.type === "restart") {
      for (const other of this.seats) if (other !== actor) await other.act({ type: "restart" });
    }
    this.actor = undefined;
    this.refresh();
    return verdict;
  }

  private refresh(): void {
    // Another seat's socket may bring the result of an action while it still counts as pending.
    const { game } =
      this.actor ?? this.seats.reduce((a, b) => (b.game.version < a.game.version ? a : b));
    this.game = forMover(game);
    this.trouble = this.seats.find(({ trouble }) => trouble)?.trouble ?? null;
    this.notify();
  }
}
