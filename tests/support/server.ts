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

/** One that runs rig.js. `inside(game).sql(…)` calls that method of the game's object. */
export function useRig(settings) {
  const server = useServer({ script: "tests/support/rig.js", isQuiet: true, ...settings });
  const call = async (id, method, body) =>
    (await server.call(`/api/rig/${id}/${method}`, { body })).body;
  const inside = ({ id }) =>
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) =>
            call(id, method, args),
      },
    );
  return { server, inside };
}
