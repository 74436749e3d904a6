import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { Client } from "../../shared/api/client.ts";
import { joinRoom, RoomClient } from "../../shared/api/room-client.ts";
import { RESIGN, steps } from "../support/actions.ts";
import { BULK, bulk } from "../support/long.ts";
import { CORRIDOR, makeRoom } from "../support/room.ts";
import { useRig } from "../support/server.ts";

const MEMBERS = bulk(24, 300);
const PATIENCE = { timeout: 120_000, interval: 100 };

const { server, inside } = useRig();

/** As a page does: the same request again, until there is an answer. */
async function insist(ask) {
  for (;;) {
    const answer = await ask().catch(() => ({ error: { code: "unreachable" } }));
    if (!answer?.error) return answer?.value;
    expect(answer.error.code, answer.error.message).toBe("unreachable");
    await pause(200);
  }
}

/** Every fifth gives up, and the routes have seven lengths. */
const actionsOf = (index) => [
  ...steps("WE".repeat(index % 7)),
  ...(index % 5 === 0 ? [RESIGN] : steps("E*E")),
];

/** Besides what a kill happens to catch: a report that never arrives, and one whose answer does not. */
const FAULTS = [undefined, { times: 1000 }, undefined, { times: 1000, isAfter: true }];

test(
  `${MEMBERS} members finish at once through three kills, and each is counted once`,
  BULK,
  async () => {
    const owner = await makeRoom(server);
    const challenge = await owner.set(CORRIDOR);
    const client = new Client(server.origin);

    const tally = { joined: 0, finished: 0 };
    let restarts = Promise.resolve();
    function note(what) {
      const count = ++tally[what];
      if (count !== MEMBERS / 2 && !(what === "finished" && count === MEMBERS)) return;
      restarts = restarts.then(() => server.kill()).then(() => server.start());
    }

    async function takePart(index) {
      const name = `Pupil ${index}`;
      const { token } = await insist(() =>
        joinRoom(client, owner.id, { name, id: `secret ${index}` }),
      );
      note("joined");
      const game = await insist(() => new RoomClient(client, owner.id, token).attempt(challenge));
      const actions = actionsOf(index);
      for (const [count, action] of actions.entries()) {
        const fault = count === actions.length - 1 && FAULTS[index % FAULTS.length];
        if (fault) await insist(() => inside(game).failRoomCalls(fault));
        await insist(() => client.act(game.id, game.token, { id: `${count}`, action }));
      }
      note("finished");
      return { name, id: game.id };
    }

    const games = await Promise.all(Array.from({ length: MEMBERS }, (_, index) => takePart(index)));
    await restarts;

    // No game is asked anything meanwhile, so only its alarm can have sent the report.
    await expect
      .poll(async () => (await owner.challenge(challenge)).results.length, PATIENCE)
      .toBe(MEMBERS);
    const records = [];
    for (const game of games) {
      const receipts = () =>
        inside(game).sql("SELECT 1 FROM log WHERE json LIKE '%\"delivered\"%'");
      await expect.poll(receipts, PATIENCE).toHaveLength(1);
      const { steps, outcome } = (await client.replay(game.id, 1, owner.token)).value;
      records.push({
        name: game.name,
        game: game.id,
        tries: 1,
        won: outcome.winners.length > 0,
        reason: outcome.reason,
        moves: steps.filter(({ action }) => action?.type === "move").length,
        steps: steps.length,
      });
    }
    expect(records.map(({ steps }) => steps)).toEqual(
      games.map((_, index) => actionsOf(index).length),
    );

    const { members, challenges } = await owner.read();
    const [{ results, playing }] = challenges;
    expect([members.length, results.length, playing]).toEqual([MEMBERS, MEMBERS, []]);
    expect(games.map(({ name }) => results.find((result) => result.name === name))).toMatchObject(
      records.map(({ steps: _, ...record }) => record),
    );
  },
);
