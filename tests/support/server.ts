import { afterAll, beforeAll } from "vitest";
import { Server } from "./workerd.ts";

export const HUMAN = { kind: "human" };
export const bot = (name) => ({ kind: "bot", bot: name });

/** A server for the tests of one file. */
export function useServer(settings) {
  const server = new Server(settings);
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  return server;
}

/** One that runs rig.js. */
export function useRig(settings) {
  const server = useServer({ script: "tests/support/rig.js", isQuiet: true, ...settings });
  return { server, inside: (game) => server.inside(game) };
}
