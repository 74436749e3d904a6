import { type Signal, signal } from "@preact/signals";
import { makeCommand, parseCommand } from "#shared/dungeon/protocol/commands.ts";
import { Referee } from "#shared/dungeon/protocol/referee.ts";
import { makeReply } from "#shared/dungeon/protocol/replies.ts";
import type { DungeonAction, DungeonShapes, DungeonView } from "#shared/dungeon/schemas.ts";
import { variantOf } from "#shared/dungeon/variants.ts";
import type { Result } from "#shared/game/result.ts";
import type { Session } from "#shared/session/session.ts";
import { oneLine } from "#shared/text.ts";

const EXCHANGES_KEPT = 60;

/** A command and its reply, or notices that came unasked. */
interface Exchange {
  id: number;
  command?: string;
  reply?: string;
}

/** A seat's play as the text protocol has it. */
export class Transcript {
  readonly exchanges: Signal<Exchange[]> = signal([]);
  private readonly referee: Referee;
  private gold: number;

  constructor(private readonly session: Session<DungeonShapes>) {
    this.gold = session.game.view.gold;
    session.subscribe(() => {
      this.gold = session.game.view.gold;
    });
    this.referee = new Referee(session, {
      notify: (notice) => this.add(undefined, notice),
    }).begin();
  }

  /** A line that was typed in the console. */
  async run(line: string): Promise<void> {
    const parsed = parseCommand(line, this.referee.dialect);
    const { lines } = await this.referee.answer(line);
    // An action reads the same whether it was typed or came from a key.
    const isAction = parsed.ok && parsed.value.type in variantOf(this.session.game.options).costs;
    this.add(isAction ? makeCommand(parsed.value) : oneLine(line), lines);
  }

  /** A key or a tap, as the command that would have done the same. */
  addAction(
    action: DungeonAction,
    verdict: Result<unknown>,
    before: DungeonView,
    latest: DungeonView,
  ): void {
    // The latest view may have later pickups in it, so the coins are counted here. A chase sends one action at a time.
    if (verdict.ok && action.type === "pickup") this.gold++;
    this.add(
      makeCommand(action),
      makeReply(action, verdict, before, latest.chase ? latest : { ...latest, gold: this.gold }),
    );
  }

  private add(command: string | undefined, reply: string | undefined): void {
    const before = this.exchanges.peek();
    const exchange = { id: (before.at(-1)?.id ?? 0) + 1, command, reply };
    this.exchanges.value = [...before.slice(1 - EXCHANGES_KEPT), exchange];
  }
}
