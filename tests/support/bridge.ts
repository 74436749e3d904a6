import { once } from "node:events";
import { connect } from "node:net";
import { expect } from "vitest";

/** Runs `parlour bridge` for a link. Each call of what it gives is a new client. */
export async function bridgeTo(start, url, ...flags) {
  const bridge = start(`bridge ${url} --port 0`, ...flags);
  await bridge.says("stdout", /127\.0\.0\.1:\d+\n/);
  const port = Number(/:(\d+)\n/.exec(bridge.stdout)[1]);

  return async function client() {
    const socket = connect({ port, host: "127.0.0.1", noDelay: true });
    let unread = "";
    socket.setEncoding("utf8").on("data", (text) => {
      unread += text;
    });
    socket.on("error", () => undefined);
    const closed = new Promise((resolve) => socket.on("close", resolve));
    await once(socket, "connect");

    /** The next `count` lines. */
    async function lines(count) {
      await expect
        .poll(() => (unread.split("\n").length > count ? count : unread), { interval: 5 })
        .toBe(count);
      const all = unread.split("\n");
      unread = all.slice(count).join("\n");
      return all.slice(0, count);
    }
    return {
      socket,
      bridge,
      lines,
      send: (text) => socket.write(text),
      /** These are the very next lines. */
      hears: async (...expected) => expect(await lines(expected.length)).toEqual(expected),
      rest: () => closed.then(() => unread),
    };
  };
}
