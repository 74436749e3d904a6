import { execSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Client } from "../../shared/api/client.ts";
import { BIN, useCommand } from "../support/command.ts";

const { folder, launch, start } = useCommand();

function isRunning(pid) {
  const states = execSync("ps -A -o pid=,stat=", { encoding: "utf8" });
  return new RegExp(`^ *${pid} +[^Z ]`, "m").test(states);
}

async function serve(port = "0") {
  const server = start("serve --data games --port", port);
  await server.says("stderr", "Press Ctrl-C");
  const processes = execSync("ps -A -o ppid=,pid=,comm=", { encoding: "utf8" });
  const workerd = Number(
    new RegExp(`^ *${server.child.pid} +(\\d+) .*workerd`, "m").exec(processes)[1],
  );
  onTestFinished(() => isRunning(workerd) && process.kill(workerd, "SIGKILL"));
  const origin = /http.*/.exec(server.stdout)[0];
  return { ...server, workerd, client: new Client(origin), port: new URL(origin).port };
}

describe.skipIf(process.platform === "win32")("serve", () => {
  test("ends with an error when workerd dies", async () => {
    const server = await serve();
    process.kill(server.workerd, "SIGKILL");
    await server.says("stderr", /workerd, stopped \(SIGKILL\)\. Its games are kept/);
    expect((await server.ended).status).toBe(1);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])(
    "takes workerd with it on %s, and starts again with the same port and games",
    async (signal) => {
      const first = await serve();
      const { id } = (await first.client.create({ rules: "sticks" })).value;
      expect((await first.stop(signal)).stderr).not.toContain("stopped");
      await expect.poll(() => isRunning(first.workerd)).toBe(false);
      const second = await serve(first.port);
      expect((await second.client.read(id)).value.rules).toBe("sticks");
    },
  );

  test("refuses a folder that another is using, by whatever path, and leaves that one be", async () => {
    const first = await serve();
    symlinkSync(join(folder, "games"), join(folder, "linked"));
    for (const data of ["games", "linked"]) {
      const second = start("serve --port 0 --data", data);
      await second.says("stderr", /Another "parlour serve" is using .*--data/);
      expect((await second.ended).status).toBe(1);
    }
    expect((await first.client.create({ rules: "sticks" })).ok).toBe(true);
  });

  test.each([
    ["is missing", join(folder, "nothing")],
    ["exits at once", "false"],
  ])("says what it needs when workerd %s", async (_, MINIFLARE_WORKERD_PATH) => {
    const options = { env: { MINIFLARE_WORKERD_PATH } };
    expect(
      await launch(process.execPath, [BIN, "serve", "--port", "0"], options).ended,
    ).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/workerd, did not start.*glibc/),
    });
  });
});
