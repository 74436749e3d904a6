import { decodeText } from "../../decode.ts";
import type { Remark } from "../../game/result.ts";
import type { DungeonMap } from "../schemas.ts";
import { unfenced } from "./fence.ts";
import { readHeader } from "./header.ts";
import { type NumberedLine, numberedLines, splitLines } from "./tiles.ts";

/** Each way in which the file of `map` differs from the plain format, which every program reads. */
export function departuresFromPlain(bytes: Uint8Array, map: DungeonMap): Remark[] {
  const text = decodeText(bytes);
  const lines = numberedLines(text);
  const bare = unfenced(lines);
  const fence = lines.find((line, index) => line !== bare[index]);
  if (fence) return [{ line: fence.number, message: "remove the code fence round the map" }];
  const { body } = readHeader(lines);
  const inBody = new Set(body);
  return [
    ...spacingOf(text),
    ...headerOf(
      lines.filter((line) => !inBody.has(line)),
      lines.slice(0, 2),
      map,
    ),
    ...body.flatMap((line, y) => rowOf(line, map.rows[y] ?? "")),
    ...encodingOf(bytes, text),
  ];
}

function encodingOf(bytes: Uint8Array, text: string): Remark[] {
  const plain = new TextEncoder().encode(text);
  const isPlain =
    plain.length === bytes.length && plain.every((byte, index) => byte === bytes[index]);
  return [
    !isPlain && "save the file as UTF-8 with no byte-order mark",
    /[\r\u2028\u2029]/.test(text) && "end each line with LF alone",
    !/[\r\n]$/.test(text) && "end the last line with a newline",
    (text.includes("\x1b") || text.includes("\ufeff")) &&
      "remove the invisible codes from the text",
  ].flatMap((message) => (message ? [{ message }] : []));
}

function spacingOf(text: string): Remark[] {
  return splitLines(text.replace(/(\r\n|\r|\n)$/, "")).flatMap((line, index): Remark[] => {
    const kept = line.trimEnd();
    if (kept === "") return [{ line: index + 1, message: "remove this blank line" }];
    if (kept === line) return [];
    return [
      {
        line: index + 1,
        column: [...kept].length + 1,
        message: "remove the space at the end of the line",
      },
    ];
  });
}

function headerOf(
  header: NumberedLine[],
  firstTwo: NumberedLine[],
  { name, win }: DungeonMap,
): Remark[] {
  const plain = [`name ${name}`, `win ${win}`];
  const misplaced = header.filter((line) => line.text !== plain[firstTwo.indexOf(line)]);
  const message = `the header must be just these two lines, at the top: "${plain.join('" and "')}"`;
  if (misplaced.length) return misplaced.map(({ number }) => ({ line: number, message }));
  return header.length < plain.length ? [{ line: 1, message }] : [];
}

function rowOf({ number, text }: NumberedLine, row: string): Remark[] {
  if (text === row) return [];
  let same = 0;
  while (text[same] === row[same]) same++;
  return [{ line: number, column: same + 1, message: `write this row as ${row}` }];
}
