import { makeReply, parseCommand } from "../../shared/dungeon/protocol.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import type { Place } from "../../shared/game/place.ts";
import type { Channel } from "../io/channel.ts";

/**
 * Answers a player's commands until the round is over or they quit, and then returns true.
 * False means that their lines ran out first. In a race, an action waits for the seat's turn.
 */
export async function referee(
  place: Place<DungeonShapes>,
  channel: Channel,
  afterAction?: () => Promise<void> | void,
): Promise<boolean> {
  while (!place.outcome) {
    const line = await channel.read();
    if (line === undefined) return place.outcome !== null;
    const parsed = parseCommand(line);
    if (!parsed.ok) {
      channel.reject(parsed.error.message);
      continue;
    }
    const command = parsed.value;
    if (command.type === "quit") {
      await place.resign();
      break;
    }
    if (command.type === "hello" || command.type === "look") {
      channel.write(makeReply(command, place));
    } else if (await place.turn()) {
      const verdict = await place.act(command);
      if (verdict.ok) {
        channel.write(makeReply(command, place));
        await afterAction?.();
      } else {
        channel.write("FAIL", verdict.error.message);
      }
    }
  }
  return true;
}
