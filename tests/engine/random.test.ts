import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { randomStream } from "../../shared/game/random.ts";

test("a stream is the words of SHA-256 over its seed, label and block number", () => {
  const stream = randomStream("abc", "setup");
  const blocks = Buffer.concat(
    [0, 1].map((block) => createHash("sha256").update(`abc/setup/${block}`).digest()),
  );
  for (let offset = 0; offset < blocks.length; offset += 4) {
    expect(stream.below(2 ** 32)).toBe(blocks.readUInt32BE(offset));
  }
});

test("a bound that does not divide 2³² favours no numbers", () => {
  // Taking the remainder alone would put half of all draws in the lowest third.
  const stream = randomStream("seed", "bias");
  const low = Array.from({ length: 3000 }, () => stream.below(3 * 2 ** 30)).filter(
    (drawn) => drawn < 2 ** 30,
  );
  expect(Math.abs(low.length - 1000)).toBeLessThan(100);
});
