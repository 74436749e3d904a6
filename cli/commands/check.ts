import { randomInt } from "node:crypto";
import { checkGame, type GameToCheck } from "../check/check-game.ts";
import { wordReport } from "../check/print-report.ts";
import { print } from "../terminal/output.ts";

type CheckFlags = Partial<Omit<GameToCheck, "command" | "folder">> & {
  exec: string;
  json?: boolean;
};

export async function check({ exec, json, send = [], seed, ...flags }: CheckFlags): Promise<void> {
  const report = await checkGame({
    ...flags,
    command: exec,
    folder: ".",
    send,
    seed: seed ?? String(randomInt(1_000_000)),
  });
  for (const line of json ? [JSON.stringify(report)] : wordReport(report)) print(line);
  if (!report.ok) process.exitCode = 1;
}
