// Carries lines to and from the referee, in Node. You need not change this file.
import { readSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";

// Your prints go to stderr, where the referee cannot take them for commands. They are written at
// once, since a bot never gives Node a moment to write them later.
const prints = new Writable({
  write(chunk, _encoding, done) {
    writeFileSync(2, chunk);
    done();
  },
});
for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: prints });

const buffer = Buffer.alloc(4096);
const decoder = new TextDecoder();
let unread = "";

export function writeLine(line) {
  writeFileSync(1, `${line}\n`);
}

/** Waits for a line. When there are no more, the program ends. */
export function readLine() {
  while (!unread.includes("\n")) {
    const count = readBytes();
    if (count === 0) process.exit();
    unread += decoder.decode(buffer.subarray(0, count), { stream: true });
  }
  const [line] = unread.split("\n", 1);
  unread = unread.slice(line.length + 1);
  return line;
}

function readBytes() {
  try {
    return readSync(0, buffer);
  } catch (error) {
    // This is how Windows says that a pipe has closed.
    if (error.code === "EOF") return 0;
    throw error;
  }
}
