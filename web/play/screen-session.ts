import { useLayoutEffect } from "preact/hooks";
import type { Refusal, Result } from "#shared/game/result.ts";
import type { Seat, Shapes } from "#shared/game/rules.ts";
import { isGameAction } from "#shared/game/run.ts";
import type { GameView } from "#shared/game/view.ts";
import {
  type Action,
  type Awaitable,
  isTalk,
  type News,
  Session,
  type Unanswered,
} from "#shared/session/session.ts";
import { useRedraw } from "../browser/hooks.ts";
import type { GameUi, Interlude, Listing } from "./game-ui.ts";
import type { GameLink } from "./link/server.ts";

/** What one screen leaves for the next, across a reload. */
export interface Unsent {
  backlog: Unanswered[];
  /** Where the game stood, which is what the moves among them were chosen for. */
  position: string;
  loss?: string;
}

/** No game is in this round once it has begun. So a run gets its earlier verdict, or is refused. */
const NO_ROUND = 0;

/**
 * A session as the screen shows it. The player's own actions show at once where the view decides
 * them, and a bot's instant reply is held back for a moment so that it can be seen.
 */
export class ScreenSession extends Session {
  game: GameView;
  readonly sharesScreen: boolean;
  /** Why an action that had to wait for the network did not count. It stays until the next action. */
  loss: string | undefined;
  /** The latest actions have had to. */
  private hasWaited = false;
  private readonly unsubscribe: () => void;
  private confirmed: GameView | undefined;
  private interludes: Interlude[] = [];
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly ui: Pick<GameUi, "foresee" | "interludes" | "positionOf">,
    private readonly source: Session,
    unsent?: Unsent,
    private readonly forMover?: GameLink["forMover"],
  ) {
    super();
    this.game = source.game;
    this.sharesScreen = forMover !== undefined;
    this.unsubscribe = source.subscribe((news) => this.refresh(news));
    this.refresh();
    if (unsent) this.takeOver(unsent);
  }

  get unsent(): Unsent {
    const { game, backlog } = this.source;
    return { backlog, position: JSON.stringify(this.ui.positionOf?.(game) ?? game.view) };
  }

  override get backlog(): Unanswered[] {
    return this.source.backlog;
  }

  act(action: Action): Promise<Result<void>> {
    if (this.pending.length === 0) this.hasWaited = false;
    return this.follow(action, this.source.act(action));
  }

  override deliver(unanswered: Unanswered): Promise<Result<void>> {
    return this.follow(unanswered.action, this.source.deliver(unanswered));
  }

  override close(): void {
    this.unsubscribe();
    clearTimeout(this.pause);
  }

  private takeOver({ backlog, position, loss }: Unsent): void {
    const hasMovedOn = position !== this.unsent.position;
    for (const each of backlog) {
      void this.deliver(hasMovedOn && !isTalk(each.action) ? { ...each, round: NO_ROUND } : each);
    }
    this.hasWaited = backlog.length > 0;
    this.loss = loss;
  }

  private async follow(action: Action, sent: Awaitable<Result<void>>): Promise<Result<void>> {
    this.loss = undefined;
    const verdict = await sent;
    if (!verdict.ok && this.hasWaited) {
      this.loss ??= wordLoss(action, verdict.error);
      this.notify();
    }
    return verdict;
  }

  private refresh(news?: News): void {
    const { game, trouble } = this.source;
    const { confirmed } = this;
    if (game.version !== confirmed?.version) {
      const unshown = game.round === confirmed?.round ? this.interludes : [];
      this.interludes = [
        ...unshown,
        ...(this.ui.interludes?.(confirmed, game, news?.events ?? []) ?? []),
      ];
    }
    this.confirmed = game;

    const [interlude] = this.interludes;
    if (interlude) this.pause ??= setTimeout(() => this.resume(interlude), interlude.ms);
    this.game = interlude?.game ?? this.foresee(game);
    this.trouble = trouble;
    this.hasWaited ||= trouble !== null && this.pending.length > 0;
    this.notify();
  }

  private resume(past: Interlude): void {
    this.pause = undefined;
    this.interludes = this.interludes.filter((interlude) => interlude !== past);
    this.refresh();
  }

  private foresee(confirmed: GameView): GameView {
    let game = confirmed;
    for (const action of this.source.pending) {
      if (isGameAction(action)) continue;
      const next = this.ui.foresee(game, action);
      if (!next) break;
      if (next.ok) game = this.forMover?.(next.value) ?? next.value;
    }
    return game;
  }
}

function wordLoss(action: Action, { code, message }: Refusal): string {
  const waited = `${"text" in action ? `“${action.text}”` : "A move"} waited for the connection`;
  // Only a seat's holder is told what became of its runs.
  if (code.endsWith("_token"))
    return `${waited} until the seat was gone, so it may not have counted.`;
  return `${waited}, and did not count. ${code === "wrong_round" ? "The game had moved on." : message}`;
}

/** The session's game. The component is drawn again whenever the session changes. */
export function useGame<T extends Shapes>(session: Session<T>): GameView<T> {
  const redraw = useRedraw();
  useLayoutEffect(() => session.subscribe(redraw), [session]);
  return session.game;
}

/** What each part of the game screen is given. */
export interface ScreenProps {
  game: GameView;
  session: ScreenSession;
  listing: Listing;
  ui: GameUi;
  /** A seat's name, or "You". */
  nameOf(seat: Seat): string;
  /** Opens a dialog. Absent where the page itself chooses the settings. */
  open?(dialog: "restart" | "configure"): void;
}
