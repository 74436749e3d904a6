import { parseCommand } from "#shared/dungeon/protocol/commands.ts";
import { makeFailure } from "#shared/dungeon/protocol/replies.ts";
import { type Dialect, VARIANTS } from "#shared/dungeon/variants.ts";
import type { Channel } from "../program/channel.ts";
import type { Program } from "../program/program.ts";

const VERBS = Object.values(VARIANTS).flatMap(({ dialect }) =>
  dialect.verbs.map((verb) => verb.toUpperCase()),
);
/** Of a program's time for a line. It is longer than a pause to watch by, and leaves time to go on. */
const SHARE_WAITED = 3 / 5;
/** Once could be a busy computer. */
const WAITS_TO_BE_SURE = 2;

/** How often a program, in all its rounds, has stopped to wait after each line that is no command. */
export type Waits = Map<string, number>;

/** Passes over a program's prints, since a reply to one would put all later replies out of step. */
export class Forgiving implements Channel {
  constructor(
    private readonly program: Program,
    private readonly dialect: Dialect,
    private readonly commandTimeout: number,
    private readonly waits: Waits,
  ) {}

  /** "MOVE UP" and "move north" are no prints, but commands gone wrong. */
  isPrint(line: string): boolean {
    const [word = ""] = line.trim().split(/\s+/);
    return !(
      parseCommand(line, this.dialect).ok ||
      VERBS.includes(word) ||
      /^\s*move\s+[a-z]+\s*$/i.test(line) ||
      (this.waits.get(line) ?? 0) >= WAITS_TO_BE_SURE
    );
  }

  async read(): Promise<string | undefined> {
    let line = await this.program.read();
    while (line !== undefined && this.isPrint(line)) line = await this.readPast(line);
    return line;
  }

  write(reply: string, why?: string): void {
    this.program.write(reply, why);
  }

  reject(why: string, reply: string): void {
    this.program.reject(why, reply);
  }

  notify(notice: string): void {
    this.program.notify(notice);
  }

  expectLine(isExpected: boolean): void {
    this.program.expectLine(isExpected);
  }

  interrupt(): void {
    this.program.interrupt();
  }

  /** A program that goes quiet after the line meant it as a command, and gets its FAIL after all. */
  private async readPast(line: string): Promise<string | undefined> {
    this.program.passOver();
    let answering: NodeJS.Immediate | undefined;
    // If it was this process that was held up, a line that has come meanwhile is read first.
    const timer = setTimeout(
      () => {
        answering = setImmediate(() => this.answerLate(line));
      },
      this.commandTimeout * SHARE_WAITED * 1000,
    );
    return this.program.read().finally(() => {
      clearTimeout(timer);
      clearImmediate(answering);
    });
  }

  private answerLate(line: string): void {
    const parsed = parseCommand(line, this.dialect);
    this.waits.set(line, (this.waits.get(line) ?? 0) + 1);
    if (!parsed.ok) this.reject(parsed.error.message, makeFailure(parsed.error, this.dialect));
  }
}
