import { DIALECT_NAMES, DIALECTS, type DialectName } from "#shared/dungeon/protocol/dialects.ts";
import { listed } from "#shared/text.ts";

/** Far longer than a program thinks, and soon enough that its author is still watching. */
const QUIET_MS = 3000;

/** The two places where a client may wait for a line that only some dialects have. */
const WAITS = {
  greeting: { since: "it connected", line: "a greeting" },
  afterLook: { since: "its first look", line: "a line that ends the look" },
};
type Wait = keyof typeof WAITS;

/** Notices a client that has gone quiet where it may be waiting for a line, and says what to try. */
export class Silence {
  private wait: Wait | undefined = "greeting";
  private hasLooked = false;
  private isExpected = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly dialect: DialectName | undefined,
    private readonly tell: (advice: string) => void,
  ) {}

  onLine(line: string): void {
    // A client that gives its name after looking has not shown that it read the look.
    if (this.wait === "afterLook" && /^\s*hello\b/i.test(line)) return;
    const isFirstLook = !this.hasLooked && /^\s*look\s*$/i.test(line);
    this.hasLooked ||= isFirstLook;
    this.waitFor(isFirstLook ? "afterLook" : undefined);
  }

  /** Whatever the client is first told will do for a greeting. */
  onReply(): void {
    if (this.wait === "greeting") this.waitFor(undefined);
  }

  /** Out of its turn, a client has good reason to be quiet. */
  expectLine(isExpected: boolean): void {
    if (isExpected === this.isExpected) return;
    this.isExpected = isExpected;
    this.waitFor(this.wait);
  }

  private waitFor(wait: Wait | undefined): void {
    this.wait = wait;
    clearTimeout(this.timer);
    if (wait && this.isExpected) this.timer = setTimeout(() => this.advise(wait), QUIET_MS);
  }

  private advise(wait: Wait): void {
    this.wait = undefined;
    const untried = DIALECT_NAMES.filter((name) => name !== this.dialect && wait in DIALECTS[name]);
    const flags = untried.map((name) => `--dialect ${name}`);
    const cure = flags.length
      ? `Start the bridge again with ${listed(flags, "or")}.`
      : "No other dialect has one, so see which line its code waits for, such as ENDLOOKREPLY or RENDERHINT.";
    const { since, line } = WAITS[wait];
    this.tell(`has sent nothing since ${since}. A program may be waiting for ${line}. ${cure}`);
  }
}
