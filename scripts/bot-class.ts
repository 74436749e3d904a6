import { setTimeout } from "node:timers/promises";
import type { Client } from "../shared/api/client.ts";
import { createRoom, joinRoom, RoomClient } from "../shared/api/room-client.ts";
import { clever, random } from "../shared/dungeon/bots/house-bots.ts";
import { makeMap } from "../shared/dungeon/map/parse.ts";
import { dungeonRules, localOptions } from "../shared/dungeon/rules/rules.ts";
import type { DungeonShapes } from "../shared/dungeon/schemas.ts";
import { randomStream } from "../shared/game/random.ts";
import { unwrap } from "../shared/game/result.ts";
import type { Bot } from "../shared/game/rules.ts";
import { isInPlay } from "../shared/game/view.ts";
import type { Layout } from "../shared/lab/experiment.ts";
import { LIMITS } from "../shared/limits.ts";
import { BotPlayer } from "../shared/session/player.ts";
import { RoundSession } from "../shared/session/round-session.ts";
import type { Action } from "../shared/session/session.ts";

/** A bot that is still inside after this many gives up. */
const MOST_ACTIONS = 600;

/** Clever would walk one route every time, so each of these takes some of its steps as Random does. */
function stumbler(percent: number): Bot<DungeonShapes> {
  return {
    name: "Bot",
    choose: (view, chance, plan) =>
      (chance.below(100) < percent ? random : clever).choose(view, chance, plan),
  };
}

function actionsOf(
  bot: Bot<DungeonShapes>,
  { map, start }: Layout,
  seed: string,
): Action<DungeonShapes>[] {
  const options = { ...localOptions("classic", map), start };
  const session = new RoundSession(dungeonRules, { options, lineup: ["human"], seed });
  const player = new BotPlayer(bot, randomStream(seed, "bot"));
  const actions: Action<DungeonShapes>[] = [];
  while (isInPlay(session.game)) {
    const action: Action<DungeonShapes> =
      actions.length < MOST_ACTIONS ? player.choose(session.game.view) : { type: "resign" };
    unwrap(session.act(action));
    actions.push(action);
  }
  return actions;
}

/** A class whose members are bots, and which has played one dungeon. Gives its screen's address. */
export async function botClass(client: Client, layout: Layout, count: number): Promise<string> {
  const { id, token } = unwrap(await createRoom(client, { title: "Bots" }));
  const owner = new RoomClient(client, id, token);
  const options = { mapText: makeMap(layout.map), start: layout.start };
  const title = `${count} bots in one dungeon`;
  const challenge = unwrap(await owner.setChallenge({ rules: "dungeon", options, title })).id;
  for (let number = 1; number <= count; number++) {
    const name = `Bot ${number}`;
    const member = unwrap(await joinRoom(client, id, { name }));
    const game = unwrap(await new RoomClient(client, id, member.token).attempt(challenge));
    const actions = actionsOf(stumbler(5 + ((number * 17) % 45)), layout, name);
    while (actions.length > 0) {
      const run = actions.splice(0, LIMITS.actionsPerRun);
      unwrap(await client.act(game.id, game.token, { actions: run }));
    }
  }
  // A game reports to its room after it has answered its player.
  while (unwrap(await owner.read()).challenges[0]?.results.length !== count) await setTimeout(100);
  unwrap(await owner.act({ type: "close", challenge }));
  return `/r/${id}/screen#key=${token}`;
}
