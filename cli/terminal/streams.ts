import { fstatSync, fsyncSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Writable } from "node:stream";

/** Node's own stream for a file takes a write that a full disk has cut short for a whole one. */
function whole(stream: Writable & { fd: number }): Writable {
  if (stream instanceof Socket) return stream;
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      try {
        writeFileSync(stream.fd, chunk);
        done();
      } catch (error) {
        done(error instanceof Error ? error : new Error(String(error)));
      }
    },
  });
}

export const out: Writable = whole(process.stdout);
export const err: Writable = whole(process.stderr);

/** Whoever was reading has gone, as `head` does. No other failure may be quiet. */
function isClosedPipe({ code }: NodeJS.ErrnoException): boolean {
  return code === "EPIPE" || code === "ECONNRESET" || code === "EOF";
}

function endOutput(error: NodeJS.ErrnoException): never {
  if (isClosedPipe(error)) process.exit();
  err.write(`The output could not be written in full. ${error.message}\n`);
  process.exit(1);
}

out.on("error", endOutput);
// The results may still get through, so the work goes on, and only its exit status tells.
err.on("error", (error) => {
  if (!isClosedPipe(error)) process.exitCode = 1;
});

/** A network drive may say that it is full only when it is made to store what it was given. */
export function storeOutput(): void {
  if (fstatSync(process.stdout.fd).isFile()) fsyncSync(process.stdout.fd);
}
