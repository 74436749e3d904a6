// A bot that paces to and fro, waiting for each reply, and then quits.
import { readSync, writeSync } from "node:fs";

const reply = Buffer.alloc(64);
for (let move = 0; move < Number(process.argv[2]); move++) {
  writeSync(1, move % 2 ? "MOVE W\n" : "MOVE E\n");
  readSync(0, reply);
}
writeSync(1, "QUIT\n");
