import type { Socket } from "node:net";
import { LineReader } from "../terminal/line-reader.ts";
import { LineWriter } from "../terminal/output.ts";
import { type Channel, MOST_UNREAD_BYTES } from "./channel.ts";
import { PROGRAM_LIMITS } from "./limits.ts";

/** How long a client has to read its last line and hang up. */
const LINGER_MS = 5000;

/** A client on a TCP connection. It may be a person at a window, so its silence is not timed. */
export class Connection implements Channel {
  /** Settles when the client has no more to send. */
  readonly hungUp: Promise<unknown>;
  private readonly lines: LineReader;
  private readonly replies: LineWriter;

  constructor(private readonly socket: Socket) {
    this.hungUp = new Promise((resolve) => socket.once("end", resolve).once("close", resolve));
    this.lines = new LineReader(socket, PROGRAM_LIMITS.maxLine);
    this.replies = new LineWriter(socket);
  }

  /** Whether either end has said all that it will. */
  get isLeaving(): boolean {
    return !this.socket.readable || !this.socket.writable;
  }

  async read(): Promise<string | undefined> {
    for (;;) {
      const line = this.socket.destroyed ? undefined : await this.lines.read();
      if (line !== undefined && line.length > PROGRAM_LIMITS.maxLine) {
        this.write(`FAIL a line may have at most ${PROGRAM_LIMITS.maxLine} characters`);
      } else if (line?.trim() !== "") return line;
    }
  }

  write(reply: string): void {
    if (this.socket.writableLength > MOST_UNREAD_BYTES) this.socket.destroy();
    else this.replies.write(reply);
  }

  notify(notice: string): void {
    this.write(notice);
  }

  reject(_: string, reply: string): void {
    this.write(reply);
  }

  interrupt(): void {
    this.lines.interrupt();
  }

  /** Closing on unread input would reset the connection, and could lose this line. */
  finish(lastLine: string): void {
    this.write(lastLine);
    this.replies.flush();
    this.socket.removeAllListeners("data").resume().end();
    setTimeout(() => this.socket.destroy(), LINGER_MS);
  }
}
