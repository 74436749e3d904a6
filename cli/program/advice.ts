import { quoteLine } from "#shared/bad-line.ts";
import { oneLine } from "#shared/text.ts";

/** An honest bot bumps into a wall now and then. This many failures suggest that it is stuck. */
const SUSPICIOUS_FAILURES = 100;

/** Tells a program's author, once each, of the mistakes that only the program would hear of. */
export class Advice {
  firstStray: string | undefined;
  private failures = 0;

  constructor(private readonly tell: (text: string) => void) {}

  onStray(line: string, why: string): void {
    if (this.firstStray !== undefined) return;
    this.firstStray = line;
    this.tell(
      `The program wrote ${quoteLine(line)}, which is no command, so it got FAIL (${why}). Send other prints to stderr; in play and join, --trace shows every line.`,
    );
  }

  onFailure(line: string, why: string): void {
    if (++this.failures !== SUSPICIOUS_FAILURES) return;
    this.tell(
      `${SUSPICIOUS_FAILURES} of the program's commands have failed, the latest ${quoteLine(line)}. ${oneLine(why)}`,
    );
  }
}
