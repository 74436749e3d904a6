// Runs the benchmarks that are named, or all of them, each in a process of its own.
import { execFileSync } from "node:child_process";

const FILES = {
  "round-trips": "server/round-trips.js",
  throughput: "server/throughput.js",
  "long-game": "server/long-game.js",
  crowds: "server/crowds.js",
  heaviest: "server/heaviest.js",
  costs: "server/costs.js",
  attempts: "server/attempts.js",
  "room-costs": "server/room-costs.js",
  command: "command.js",
  bots: "bots.js",
  mark: "mark.js",
  site: "site.js",
  ghosts: "ghosts.js",
  workshop: "workshop.js",
  "class-run": "class-run.js",
  versus: "versus.js",
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(FILES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Use ${Object.keys(FILES).join(", ")}.`);
  process.exit(2);
}
for (const name of named.length ? named : Object.keys(FILES)) {
  console.log(`\n${name}`);
  const file = `tests/bench/${FILES[name]}`;
  execFileSync(process.execPath, ["--import", "tsx", file], { stdio: "inherit" });
}
