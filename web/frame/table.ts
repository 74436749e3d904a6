import { type Signal, signal } from "@preact/signals";
import { LiveGame } from "../../shared/api/live-game.ts";
import type { CodeReply } from "../../shared/api/replies.ts";
import type { GameAction } from "../../shared/game/actions.ts";
import { ok, type Refusal, type Result } from "../../shared/game/result.ts";
import type { Shapes } from "../../shared/game/rules.ts";
import type { AnyEvent, GameView } from "../../shared/game/view.ts";
import type { Interlude, Kit } from "./kit.ts";
import { client } from "./server.ts";

/** After any of these, a socket may have died without a word. */
const UPHEAVALS = ["visibilitychange", "online", "offline"];

type AnyGame = GameView<Shapes>;

/** A game as one of this browser's tokens sees it; with none, as a spectator does. */
export interface Sitting {
  game: AnyGame;
  token: string | undefined;
}

/** This screen's place at a game: one seat, both seats of friends who share it, or none. */
export class Table {
  /** The game as it is to be drawn. */
  readonly shown: Signal<AnyGame>;
  readonly trouble = signal<Refusal | null>(null);
  readonly url: string;

  private readonly lives: LiveGame<Shapes>[];
  private readonly wasSeated: boolean;
  private confirmed: AnyGame | undefined;
  /** Those that led from `confirmed` to the latest view, when they are known. */
  private events: AnyEvent<Shapes>[] = [];
  private interludes: Interlude<Shapes>[] = [];
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly kit: Kit<Shapes>,
    sittings: readonly [Sitting, ...Sitting[]],
  ) {
    const [{ game, token }] = sittings;
    this.shown = signal(game);
    this.url = `${location.origin}/g/${game.id}`;
    this.wasSeated = token !== undefined;
    this.lives = sittings.map(
      (sitting) =>
        new LiveGame({
          client,
          rules: kit,
          ...sitting,
          onEvents: (before, events) => {
            this.events = before.version === this.confirmed?.version ? events : [];
          },
          foresee: kit.foresee,
          onChange: () => this.refresh(),
          isWatched: () => !document.hidden,
        }),
    );
    for (const type of UPHEAVALS) addEventListener(type, this.checkConnections, true);
    this.refresh();
  }

  get sharesScreen(): boolean {
    return this.lives.length > 1;
  }

  get hasLostSeat(): boolean {
    return this.wasSeated && this.shown.value.you === null;
  }

  async act(action: Shapes["action"] | GameAction): Promise<Result<void>> {
    const { you } = this.shown.value;
    const actor = this.lives.find(({ game }) => game.you === you);
    const verdict = (await actor?.act(action)) ?? ok(undefined);
    if (verdict.ok && action.type === "restart") {
      // Friends at one screen have agreed already.
      for (const live of this.lives) if (live !== actor) await live.act({ type: "restart" });
    }
    return verdict;
  }

  askForCode(): Promise<Result<CodeReply>> {
    return client.code(this.shown.value.id, this.lives[0]?.token ?? "");
  }

  close(): void {
    for (const type of UPHEAVALS) removeEventListener(type, this.checkConnections, true);
    clearTimeout(this.pause);
    for (const live of this.lives) live.close();
  }

  private readonly checkConnections = (): void => {
    if (!document.hidden) for (const live of this.lives) live.checkConnection();
  };

  private refresh(): void {
    const { game } = this.lives.reduce((a, b) => (b.game.version > a.game.version ? b : a));
    const { confirmed } = this;
    if (game.version !== confirmed?.version) {
      const unshown = game.round === confirmed?.round ? this.interludes : [];
      this.interludes = [
        ...unshown,
        ...(this.kit.interludes?.(confirmed, game, this.events) ?? []),
      ];
      this.events = [];
    }
    this.confirmed = game;
    const [interlude] = this.interludes;
    if (interlude) this.pause ??= setTimeout(() => this.resume(interlude), interlude.ms);
    this.shown.value = interlude?.game ?? this.foresee(game);
    this.trouble.value = this.lives.find(({ trouble }) => trouble)?.trouble ?? null;
  }

  private resume(past: Interlude<Shapes>): void {
    this.pause = undefined;
    this.interludes = this.interludes.filter((interlude) => interlude !== past);
    this.refresh();
  }

  private foresee(confirmed: AnyGame): AnyGame {
    let game = confirmed;
    for (const live of this.lives) {
      // Another seat's socket has brought the answer first.
      if (live.game.version < confirmed.version) continue;
      for (const action of live.pending) {
        const next = this.kit.foresee({ ...game, you: live.game.you }, action);
        if (!next) break;
        if (next.ok) game = next.value;
      }
    }
    return this.sharesScreen ? { ...game, you: game.toMove[0] ?? game.host, proposal: null } : game;
  }
}
