import type { Readable } from "node:stream";

/** Unless a flag allows a program more. */
export const LONGEST_LINE = 1000;

/**
 * A stream's lines, ended by LF, CRLF or CR. It holds one chunk at a time, and cuts a line off one
 * character past `maxLength`, so no input can fill the memory.
 */
export class LineReader {
  private lines: string[] = [];
  private taken = 0;
  private partial = "";
  private skipsRestOfLine = false;
  private endedOnReturn = false;
  isOver = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly stream: Readable,
    private readonly maxLength: number,
  ) {
    stream.setEncoding("utf8");
    stream.on("data", (chunk: string) => this.split(chunk));
    for (const event of ["end", "error", "close"]) stream.on(event, () => this.finish());
  }

  get hasLine(): boolean {
    return this.taken < this.lines.length;
  }

  /** `undefined` at the end of the stream, or if `interrupt` is called first. */
  async read(): Promise<string | undefined> {
    if (!this.hasLine && !this.isOver) {
      this.stream.resume();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.hasLine ? this.lines[this.taken++] : undefined;
  }

  interrupt(): void {
    this.wake?.();
  }

  private split(chunk: string): void {
    const pieces = (this.endedOnReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\n|\r/);
    this.endedOnReturn = chunk.endsWith("\r");
    if (this.hasLine) this.stream.pause();
    this.lines = this.lines.slice(this.taken);
    this.taken = 0;
    for (const [index, piece] of pieces.entries()) this.add(piece, index < pieces.length - 1);
    if (this.hasLine) this.wake?.();
  }

  private add(piece: string, endsLine: boolean): void {
    if (!this.skipsRestOfLine) {
      this.partial += piece;
      this.skipsRestOfLine = this.partial.length > this.maxLength;
      if (endsLine || this.skipsRestOfLine) {
        this.lines.push(this.partial.slice(0, this.maxLength + 1));
        this.partial = "";
      }
    }
    if (endsLine) this.skipsRestOfLine = false;
  }

  private finish(): void {
    if (this.partial !== "") this.add("", true);
    this.isOver = true;
    this.wake?.();
  }
}
