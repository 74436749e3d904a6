import { type Signal, signal } from "@preact/signals";
import {
  makeArenaReply,
  makeClassicReply,
  makeCommand,
  makeNotices,
} from "../../shared/dungeon/protocol.ts";
import type { DungeonAction, DungeonView } from "../../shared/dungeon/schemas.ts";
import type { Result } from "../../shared/game/result.ts";

const EXCHANGES_KEPT = 60;

/** A command and its reply, or notices that came unasked. */
export interface Exchange {
  id: number;
  command?: string;
  reply?: string;
}

/** A seat's play as the text protocol would have it. */
export class Transcript {
  readonly exchanges: Signal<Exchange[]> = signal([]);
  private told: DungeonView;

  constructor(view: DungeonView) {
    this.told = view;
  }

  add(command: string | undefined, reply: string | undefined): void {
    const before = this.exchanges.peek();
    const exchange = { id: (before.at(-1)?.id ?? 0) + 1, command, reply };
    this.exchanges.value = [...before.slice(1 - EXCHANGES_KEPT), exchange];
  }

  addAction(
    action: DungeonAction,
    verdict: Result<unknown>,
    before: DungeonView,
    latest: DungeonView,
  ): void {
    const reply = latest.arena
      ? makeArenaReply(action, verdict, before, latest)
      : makeClassicReply(action, verdict, () => this.countCoin());
    this.add(makeCommand(action), reply);
  }

  /** For a view with nothing foreseen in it. */
  catchUp(view: DungeonView): void {
    const notices = makeNotices(this.told, view);
    if (notices.length) this.add(undefined, notices.join("\n"));
    this.told = view;
  }

  /** The latest view may have later pickups in it, so a racer's coins are counted here. */
  private countCoin(): number {
    this.told = { ...this.told, gold: this.told.gold + 1 };
    return this.told.gold;
  }
}
