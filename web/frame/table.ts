import { type Signal, signal } from "@preact/signals";
import { LiveGame } from "../../shared/api/live-game.ts";
import { ok, type Refusal, type Result } from "../../shared/game/result.ts";
import type { Shapes } from "../../shared/game/rules.ts";
import type { GameAction } from "../../shared/game/schemas.ts";
import type { GameView } from "../../shared/game/view.ts";
import type { Kit } from "./kit.ts";
import { client } from "./server.ts";

const INTERLUDE_MS = 650;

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

  private readonly lives: LiveGame<Shapes>[];
  private confirmed: AnyGame | undefined;
  private interlude: AnyGame | undefined;

  constructor(
    private readonly kit: Kit<Shapes>,
    sittings: readonly [Sitting, ...Sitting[]],
  ) {
    this.shown = signal(sittings[0].game);
    const onChange = (): void => this.refresh();
    const isWatched = (): boolean => !document.hidden;
    this.lives = sittings.map(
      (sitting) => new LiveGame({ client, rules: kit, ...sitting, onChange, isWatched }),
    );
    document.addEventListener("visibilitychange", this.checkConnections);
    this.refresh();
  }

  get sharesScreen(): boolean {
    return this.lives.length > 1;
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

  close(): void {
    document.removeEventListener("visibilitychange", this.checkConnections);
    for (const live of this.lives) live.close();
  }

  private readonly checkConnections = (): void => {
    if (!document.hidden) for (const live of this.lives) live.checkConnection();
  };

  private refresh(): void {
    const { game } = this.lives.reduce((a, b) => (b.game.version > a.game.version ? b : a));
    if (game.version !== this.confirmed?.version) {
      this.pauseOn(this.kit.interlude?.(this.confirmed, game));
      this.confirmed = game;
    }
    this.shown.value = this.interlude ?? this.foresee(game);
    this.trouble.value = this.lives.find(({ trouble }) => trouble)?.trouble ?? null;
  }

  private pauseOn(interlude: AnyGame | undefined): void {
    this.interlude = interlude;
    if (!interlude) return;
    setTimeout(() => {
      if (this.interlude === interlude) this.interlude = undefined;
      this.refresh();
    }, INTERLUDE_MS);
  }

  private foresee(confirmed: AnyGame): AnyGame {
    let game = confirmed;
    for (const live of this.lives) {
      // Another seat's socket has brought the answer first.
      if (live.game.version < confirmed.version) continue;
      for (const action of live.pending) {
        const next = this.kit.foresee({ ...game, you: live.game.you }, action);
        if (!next) break;
        game = next;
      }
    }
    return this.sharesScreen ? { ...game, you: game.toMove[0] ?? game.host, proposal: null } : game;
  }
}
