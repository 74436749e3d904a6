const CLEAR_REST_OF_LINE = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";

/** Lines that stay at the foot of a terminal, while other text scrolls by above them. */
export class Footer {
  private lines: readonly string[] = [];

  get isShown(): boolean {
    return this.lines.length > 0;
  }

  /** What to write to show these lines instead. They must fit on the screen. */
  replace(lines: readonly string[]): string {
    const toTop = this.toTop();
    this.lines = lines;
    return toTop + this.drawn();
  }

  /** What to write to put whole lines of text above it. */
  under(text: string): string {
    return this.isShown ? this.toTop() + CLEAR_BELOW + text + this.drawn() : text;
  }

  /** Leaves it on the screen as ordinary text. */
  release(): void {
    this.lines = [];
  }

  private toTop(): string {
    return this.isShown ? `\r\x1b[${this.lines.length}A` : "";
  }

  private drawn(): string {
    return this.lines.map((line) => `${line}${CLEAR_REST_OF_LINE}\n`).join("") + CLEAR_BELOW;
  }
}
