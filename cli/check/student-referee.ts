import { askAndConfirm } from "#shared/check/ask.ts";
import { wordStop } from "#shared/check/judge/judge.ts";
import type { Greeting, RunningGame } from "#shared/check/opening.ts";
import { MISSING } from "#shared/check/read/look.ts";
import { type Reply, readReply, routineIn, type Turn } from "#shared/check/read/reply.ts";
import { WALL } from "#shared/dungeon/grid.ts";
import { type Command, makeCommand } from "#shared/dungeon/protocol/commands.ts";
import type { ReplyLine } from "#shared/dungeon/protocol/parse-reply.ts";
import { counted } from "#shared/text.ts";
import type { RemoteReferee } from "../games/dungeon/speak.ts";
import { InputError } from "../terminal/exit.ts";
import { wordExchanges } from "./print-report.ts";

/** A student's game as a house bot's referee: whatever it says is put into the protocol's terms. */
export class StudentReferee implements RemoteReferee {
  commands = 0;
  /** The turn that ended the round. */
  last: { turn: Turn; ending: Reply["ending"] } | undefined;
  private command: Command | undefined;
  private replies: ReplyLine[] = [];
  private routine: string[] | undefined;

  /** The `greeting` holds the answer to the bot's first command, which is HELLO. */
  constructor(
    private readonly game: RunningGame,
    private readonly greeting: Greeting,
    private readonly maxCommands: number,
    private readonly onTurn: (turn: Turn) => void,
  ) {}

  send(command: Command): void {
    this.command = command;
  }

  async read(): Promise<ReplyLine> {
    const { command } = this;
    this.command = undefined;
    if (command) this.replies = this.translate(command, await this.ask(command));
    return this.replies.shift() ?? { type: "end" };
  }

  private async ask(command: Command): Promise<Turn> {
    const { greeting, game, maxCommands } = this;
    const greeted = this.commands++ === 0 ? greeting.turns.at(-1) : undefined;
    if (greeted) return greeted;
    if (this.commands > maxCommands)
      throw new InputError(
        `The round was not over after ${counted(maxCommands, "command")} (--max-commands).`,
      );
    const line = makeCommand(command);
    const { isLower } = greeting;
    const turns = await askAndConfirm(
      game,
      isLower ? line.toLowerCase() : line,
      isLower,
      this.routine,
    );
    for (const turn of turns) this.onTurn(turn);
    // The villain may end the round in the turn that a LOOK gave it.
    return turns.find((turn) => turn.stop || readReply(turn).ending) ?? turns[0];
  }

  private translate({ type }: Command, turn: Turn): ReplyLine[] {
    const { look, succeeded, numbers, ending } = readReply(turn, this.routine);
    const failure = (what: string): InputError =>
      new InputError([...wordExchanges([turn], ""), `The game ${what}.`].join("\n"));
    if (ending || turn.stop === "exited" || (type === "exit" && !turn.stop)) {
      this.last = { turn, ending };
      return [];
    }
    if (turn.stop) throw failure(wordStop(turn));
    if (type === "look") {
      if (!look) throw failure("gave no rows of tiles for LOOK");
      this.routine ??= routineIn(turn);
      return look.window.map((row) => ({ type: "row", tiles: row.replaceAll(MISSING, WALL) }));
    }
    // Some games say nothing of a step that works.
    if (type !== "hello" && type !== "wait")
      return [{ type: "verdict", succeeded: succeeded ?? true }];
    if (numbers[0] === undefined) throw failure("gave no number for HELLO");
    return [{ type: "gold", number: numbers[0] }];
  }
}
