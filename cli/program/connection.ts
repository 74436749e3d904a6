import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { ServerDialect } from "#shared/dungeon/protocol/dialects.ts";
import { LineReader } from "../terminal/line-reader.ts";
import { LineWriter } from "../terminal/output.ts";
import { type Channel, MOST_UNREAD_BYTES } from "./channel.ts";
import { PROGRAM_LIMITS } from "./limits.ts";
import type { Silence } from "./silence.ts";

/** How long a client has to read its last line and hang up. */
const LINGER_MS = 5000;

/** A client on a TCP connection. It may be a person at a window, so silence costs it nothing. */
export class Connection implements Channel {
  /** Settles when the client has no more to send. */
  readonly hungUp: Promise<unknown>;
  private readonly lines: LineReader;
  private readonly replies: LineWriter;
  /** Runs while a STARTTURN is held back. */
  private heldTurn: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly silence: Silence,
    private readonly delays?: ServerDialect["delays"],
  ) {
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
      // Lines that came together are answered together.
      const delayMs = this.lines.hasLine ? 0 : this.delays?.answerMs;
      const line = this.socket.destroyed ? undefined : await this.lines.read();
      if (line?.trim()) this.silence.onLine(line);
      if (line && delayMs) await sleep(delayMs);
      if (line !== undefined && line.length > PROGRAM_LIMITS.maxLine) {
        this.write(`FAIL a line may have at most ${PROGRAM_LIMITS.maxLine} characters`);
      } else if (line?.trim() !== "") return line;
    }
  }

  write(reply: string): void {
    this.silence.onReply();
    if (this.socket.writableLength > MOST_UNREAD_BYTES) this.socket.destroy();
    else for (const line of reply.split("\n")) this.writeLine(line);
  }

  notify(notice: string): void {
    this.write(notice);
  }

  reject(_: string, reply: string): void {
    this.write(reply);
  }

  expectLine(isExpected: boolean): void {
    this.silence.expectLine(isExpected);
  }

  interrupt(): void {
    this.lines.interrupt();
  }

  /** Closing on unread input would reset the connection, and could lose this line. */
  finish(lastLine: string): void {
    this.expectLine(false);
    this.releaseTurn();
    this.write(lastLine);
    this.replies.flush();
    this.socket.removeAllListeners("data").resume().end();
    setTimeout(() => this.socket.destroy(), LINGER_MS);
  }

  private writeLine(line: string): void {
    if (line === "ENDTURN") this.releaseTurn();
    if (line === "STARTTURN" && this.delays)
      this.heldTurn = setTimeout(() => this.releaseTurn(), this.delays.turnMs);
    else this.replies.write(line);
  }

  private releaseTurn(): void {
    if (this.heldTurn) this.replies.write("STARTTURN");
    clearTimeout(this.heldTurn);
    this.heldTurn = undefined;
  }
}
