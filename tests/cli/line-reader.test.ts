import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LineReader } from "../../cli/terminal/line-reader.ts";

test("lines are the same however the bytes arrive, and long ones are cut", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "é", " "), minLength: 1, maxLength: 9 });
  const property = fc.asyncProperty(
    fc.array(line),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.integer({ min: 1, max: 7 }),
    fc.boolean(),
    async (lines, lineEnd, chunkSize, endsLastLine) => {
      const bytes = Buffer.from(
        lines.join(lineEnd) + (endsLastLine && lines.length ? lineEnd : ""),
      );
      const chunks = [];
      for (let at = 0; at < bytes.length; at += chunkSize)
        chunks.push(bytes.subarray(at, at + chunkSize));
      const reader = new LineReader(Readable.from(chunks, { objectMode: false }), 5);
      const read = [];
      for (let next = await reader.read(); next !== undefined; next = await reader.read())
        read.push(next);
      expect(read).toEqual(lines.map((each) => each.slice(0, 6)));
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 500 });
});
