// Times explorer's thinking against clever's on the same maps, the chase's bots, and the lab on one core.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  bundledMaps,
  cleverDungeonBot,
  dungeonRules,
  explorerDungeonBot,
  generateMap,
  Round,
  stalkerDungeonBot,
} from "../../dist/node/index.js";

const BIN = "dist/node/parlour.js";
/** Rounds are played whole until there are this many moves, so that a percentile means something. */
const LEAST_MOVES = 5000;

const generated = (style, width, height) => [
  `${style} ${width}x${height}`,
  generateMap({ style, width, height }, "bench").value,
];
const open = (side) => {
  const floor = ".".repeat(side - 1);
  const rows = [`G${floor}`, ...Array(side - 2).fill(`.${floor}`), `${floor}E`];
  return [`open ${side}x${side}`, { name: "", win: 1, rows }];
};
const MAPS = [
  ...["rooms", "maze", "caves"].flatMap((style) => [
    generated(style, 40, 20),
    // The largest that explorer plans over whole, which is when it thinks longest.
    generated(style, 66, 66),
    generated(style, 256, 256),
  ]),
  ["catacombs", bundledMaps.get("catacombs")],
  open(66),
  open(256),
];

/** The times of the first of these bots' decisions. In the chase, `first` is the hero's seat. */
function think([{ choose }, ...rivals], map, variant = "classic", first = 0) {
  const times = [];
  const timed = {
    choose(...given) {
      const began = performance.now();
      const action = choose(...given);
      times.push(performance.now() - began);
      return action;
    },
  };
  const bots = [timed, ...rivals];
  for (let seed = 0; times.length < LEAST_MOVES; seed++) {
    const options = { variant, pace: "turns", map, start: null, first };
    const lineup = bots.map(() => "bot");
    const round = Round.begin(dungeonRules, { options, lineup, seed: `bench/${seed}` });
    while (!round.outcome) {
      const [seat] = round.toMove;
      if (!round.take(round.consult(bots[seat], seat)).ok || round.isTooLong)
        throw new Error("The bot did not get out");
    }
  }
  times.sort((a, b) => a - b);
  const mean = times.reduce((total, time) => total + time) / times.length;
  return { mean, p99: times[Math.floor(times.length * 0.99)] };
}

const rounded = (number) => Number(number.toPrecision(2));

console.table(
  Object.fromEntries(
    MAPS.map(([name, map]) => {
      const [clever, explorer] = [cleverDungeonBot, explorerDungeonBot].map((bot) =>
        think([bot], map),
      );
      return [
        name,
        {
          "clever, mean ms": rounded(clever.mean),
          "explorer, mean ms": rounded(explorer.mean),
          ratio: rounded(explorer.mean / clever.mean),
          "explorer, p99 ms": rounded(explorer.p99),
        },
      ];
    }),
  ),
);

console.table(
  Object.fromEntries(
    MAPS.map(([name, map]) => {
      const hero = think([explorerDungeonBot, stalkerDungeonBot], map, "chase");
      const villain = think([stalkerDungeonBot, cleverDungeonBot], map, "chase", 1);
      return [
        `chase, ${name}`,
        {
          "explorer, mean ms": rounded(hero.mean),
          "explorer, p99 ms": rounded(hero.p99),
          "stalker, mean ms": rounded(villain.mean),
          "stalker, p99 ms": rounded(villain.p99),
        },
      ];
    }),
  ),
);

function seconds(...args) {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args);
  if (status !== 0) throw new Error(String(stderr));
  return (performance.now() - began) / 1000;
}

const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
const labs = ["rooms", "maze", "caves"].map((style) => {
  const file = join(folder, `${style}.txt`);
  writeFileSync(
    file,
    spawnSync(process.execPath, [BIN, "map", "generate", "--style", style, "--seed", "bench"])
      .stdout,
  );
  const lab = seconds(
    BIN,
    ..."lab dungeon --bots clever --runs 1000 --jobs 1 --seed 1 --maps".split(" "),
    file,
  );
  return [
    `1,000 rounds of clever, ${style} 40x20`,
    { seconds: rounded(lab), "× node -e 0": rounded(lab / seconds("-e", "0")) },
  ];
});
rmSync(folder, { recursive: true });
console.table(Object.fromEntries(labs));
