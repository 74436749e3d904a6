import { expect, test } from "vitest";
import { chat } from "../support/actions.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

test.each([
  ["on", undefined, undefined],
  [true, undefined, undefined],
  [" Off ", "chat_off", undefined],
  ["no", "chat_off", undefined],
  [false, "chat_off", undefined],
  ["disabled", "chat_off", "bad_setting"],
])("with CHAT %j, a line of chat meets %s and the health route %s", async (CHAT, line, health) => {
  await server.kill();
  server.settings.vars = { CHAT };
  await server.start();
  const ada = await server.create({ rules: "sticks" });
  expect((await ada.act(chat("Hello"))).body.error?.code).toBe(line);
  expect((await server.call("/api/health")).body.error?.code).toBe(health);
});
