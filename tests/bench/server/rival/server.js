// Sticks on boardgame.io. With a folder as its argument it stores games there, and else in memory.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";

const sticks = {
  name: "sticks",
  setup: (_, { count }) => ({ remaining: count }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    take({ G }, count) {
      if (!(count >= 1 && count <= Math.min(3, G.remaining))) return INVALID_MOVE;
      G.remaining -= count;
    },
  },
  endIf: ({ G, ctx }) => G.remaining === 0 && { loser: ctx.currentPlayer },
};

const [dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [sticks], origins: [], db });
// `port` is passed on to `listen`, which would otherwise listen on every network.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
process.on("disconnect", () => process.exit());
process.send(`http://127.0.0.1:${appServer.address().port}`);
