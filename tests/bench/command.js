// Times the parlour command against bare Node doing the least that the same job takes.
import { spawnSync } from "node:child_process";

const RUNS = 7;
const COMMANDS = 100_000;
const BIN = "dist/node/parlour.js";
const DUNGEON = [BIN, "play", "dungeon", "--map", "cellar", "--start", "1,1"];
const MOVES = "MOVE E\nMOVE W\n".repeat(COMMANDS / 2);
const LOOKS = "LOOK\n".repeat(COMMANDS);
const ECHO = ["-e", "process.stdin.pipe(process.stdout)"];

const PACER = "tests/bench/pacer.js";
const BARE_REFEREE = `
  const child = require("child_process").spawn(process.execPath, ["${PACER}", "${COMMANDS}"]);
  child.stdin.on("error", () => {});
  child.stdout.on("data", () => child.stdin.write("SUCCESS\\n"));`;

const CASES = [
  ["--help", [BIN, "--help"], ["-e", "0"]],
  ["100,000 LOOKs, piped in", DUNGEON, ECHO, LOOKS],
  ["100,000 MOVEs, piped in", DUNGEON, ECHO, MOVES],
  [
    "100,000 MOVEs by --exec, each awaited",
    [...DUNGEON, "--exec", `"${process.execPath}" ${PACER} ${COMMANDS}`],
    ["-e", BARE_REFEREE],
  ],
];

function milliseconds(args, input) {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { input, maxBuffer: 2 ** 26 });
  if (status !== 0 || stderr.includes("loses")) throw new Error(String(stderr));
  return performance.now() - began;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

const rows = CASES.map(([name, ours, bare, input]) => {
  const pairs = Array.from({ length: RUNS }, () => [
    milliseconds(ours, input),
    milliseconds(bare, input),
  ]);
  const [parlour, node] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return [
    name,
    {
      "parlour, ms": Math.round(parlour),
      "bare Node, ms": Math.round(node),
      ratio: Number((parlour / node).toFixed(2)),
    },
  ];
});
console.table(Object.fromEntries(rows));
