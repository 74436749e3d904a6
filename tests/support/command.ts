import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, afterEach, expect, test } from "vitest";

export const BIN = resolve("dist/node/parlour.js");

/** As --exec takes it. */
export const NODE = `"${process.execPath}"`;
export const PARLOUR = `${NODE} "${BIN}"`;

/** For a `play` that is started again and again: 1, then 2, and so on, so that no test is left to luck. */
export const NEXT_SEED = "--seed $(($(echo >> seeds; wc -l < seeds)))";

/** A machine without the language skips its tests, but CI may not. */
export const withTool = (tool) =>
  test.skipIf(spawnSync(tool, ["--version"]).error && !process.env.CI);

/** Runs the built command in a scratch folder, whose path has a space in it. */
export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), "parlour test "));
  const running = new Set();
  afterEach(async () => {
    await Promise.all([...running].map((run) => run.stop()));
  });
  afterAll(() => rmSync(folder, { recursive: true, maxRetries: 3 }));

  function launch(file, args, options = {}) {
    const env = {
      ...process.env,
      NO_COLOR: "",
      PARLOUR_HOME: join(folder, "home"),
      ...options.env,
    };
    const child = spawn(file, args, { cwd: folder, ...options, env });
    const run = {
      child,
      stdout: "",
      stderr: "",
      type: (text) => child.stdin.write(text),
      says: (stream, text) => expect.poll(() => run[stream]).toMatch(text),
      ended: once(child, "close").then(([status]) => {
        running.delete(run);
        expect(run.stderr).not.toMatch(/^\s+at .*dist/m);
        return { status, stdout: run.stdout, stderr: run.stderr };
      }),
      stop(signal = "SIGTERM") {
        child.kill(signal);
        return run.ended;
      },
    };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        run[stream] += text;
      });
    }
    child.stdin.on("error", () => undefined);
    running.add(run);
    return run;
  }

  /** `words` is split at spaces; the `more` arguments go as they are. */
  const start = (words, ...more) => launch(process.execPath, [BIN, ...words.split(" "), ...more]);

  function pipe(input, words, ...more) {
    const run = start(words, ...more);
    run.child.stdin.end(input);
    return run.ended;
  }

  function write(name, contents) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
    return name;
  }

  return { folder, launch, start, pipe, write, run: (words, ...more) => pipe("", words, ...more) };
}
