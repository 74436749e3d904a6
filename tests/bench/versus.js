// This checkout beside others: AGAINST names their folders, each built with `npm ci`.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Served } from "../support/workerd.ts";
import { CONTENDERS, parlour } from "./server/contenders.js";
import { median, printTable, rounded } from "./server/figures.js";
import { measure } from "./server/heats.js";

const ROOTS = [".", ...(process.env.AGAINST?.split(",") ?? [])];
const TIMINGS = 7;
const LABS = {
  "clever, 1,000 caves": "dungeon --bots clever --maps caves --runs 1000",
  "two bots, 400 caves": "dungeon --bots clever,hunter --maps caves --runs 400",
  "clever, 100 catacombs": "dungeon --bots clever --maps catacombs --runs 100",
  "the arena, 1,000 rounds": "dungeon --variant arena --bots hunter --maps pit --runs 1000",
  "Sticks, 40,000 rounds": "sticks --bots random,perfect --runs 20000",
};

function secondsOf(root, words) {
  const args = [
    join(root, "dist/node/parlour.js"),
    "lab",
    ...`${words} --jobs 1 --seed 1`.split(" "),
  ];
  const began = performance.now();
  execFileSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
  return (performance.now() - began) / 1000;
}

const labs = Object.entries(LABS).map(([name, words]) => {
  const turns = Array.from({ length: TIMINGS }, () => ROOTS.map((root) => secondsOf(root, words)));
  const seconds = ROOTS.map((root, index) => [
    root,
    rounded(median(turns.map((turn) => turn[index]))),
  ]);
  return [name, Object.fromEntries(seconds)];
});
printTable("The lab on one core, median seconds", labs);

const servers = ROOTS.map((root) => [root, () => parlour(new Served({ root }))]);
const starters = { ...Object.fromEntries(servers), floor: CONTENDERS.floor };
printTable("A move's round trip by socket", await measure(starters, "bySocket"));
printTable("A move's round trip by HTTP", await measure(starters, "byHttp"));
