import { HERE_AND_NOW, newSecret } from "../../shared/api/secret.ts";
import { defaultMap } from "../../shared/dungeon/bundled.ts";
import { freshMap } from "../../shared/dungeon/generate/fresh.ts";
import type { Point } from "../../shared/dungeon/grid.ts";
import { dungeonBots } from "../../shared/dungeon/house-bots.ts";
import { localOptions } from "../../shared/dungeon/local-options.ts";
import { checkStart } from "../../shared/dungeon/map/regions.ts";
import { dungeonRules } from "../../shared/dungeon/rules.ts";
import type { DungeonOptions } from "../../shared/dungeon/schemas.ts";
import {
  type DungeonShapes,
  type DungeonState,
  type Player,
  playerIn,
} from "../../shared/dungeon/state.ts";
import { findBot } from "../../shared/game/find-bot.ts";
import { LocalPlace } from "../../shared/game/place.ts";
import { checkRoom } from "../../shared/game/room.ts";
import { Round } from "../../shared/game/round.ts";
import type { Bot } from "../../shared/game/rules.ts";
import type { SeatKind } from "../../shared/game/schemas.ts";
import { counted } from "../../shared/text.ts";
import { chooseMap } from "../dungeon/choose-map.ts";
import { drawMap } from "../dungeon/picture.ts";
import { dungeonPlayer } from "../dungeon/players.ts";
import { watch } from "../dungeon/watch.ts";
import { orExit, UsageError } from "../exit.ts";
import { isFile } from "../io/is-file.ts";
import { tell } from "../io/output.ts";
import { ownKind, type PlayerFlags } from "../player-flags.ts";

interface DungeonFlags extends PlayerFlags {
  map?: string;
  variant: DungeonOptions["variant"];
  against?: string[];
  start?: Point;
  reveal?: boolean;
  speed: number;
}

export async function playDungeon(flags: DungeonFlags): Promise<void> {
  const seed = flags.seed ?? newSecret();
  const play = dungeonPlayer(flags, seed);
  const rivals = findRivals(flags.against);
  const occasion = { ...HERE_AND_NOW, newSeed: () => seed };
  const fresh = flags.map && !isFile(flags.map) ? freshMap(flags.map, occasion) : undefined;
  const map = fresh?.map ?? (await chooseMap(flags.map, defaultMap(flags.variant)));
  const start = flags.start ? orExit(checkStart(map, flags.start)) : (fresh?.start ?? null);
  const options = { ...localOptions(flags.variant, map), start };
  const isPerson = ownKind(flags) === "human";
  const lineup: SeatKind[] = [isPerson ? "human" : "bot", ...rivals.map((): SeatKind => "bot")];
  const crowded = checkRoom(dungeonRules, options, lineup.length);
  if (crowded) orExit(crowded);

  const round = Round.begin(dungeonRules, { options, lineup, seed });
  const place = new LocalPlace(round, rivals);
  const player = playerIn(round.state.position, place.seat);
  const show = showing(round.state.position, player, flags);
  let actions = 0;
  await show?.();
  await play({
    next: Promise.resolve(place),
    async afterAction(): Promise<void> {
      await show?.();
      if (flags.bot === undefined || ++actions < flags.maxCommands || place.isOver) return;
      tell(
        `The bot loses: it took ${counted(flags.maxCommands, "action")} without finishing (--max-commands).`,
      );
      await place.resign();
    },
  });
  if (!isPerson || process.stdout.isTTY) {
    tell(
      `${map.name}: ${counted(player.route.length, "move")} from ${player.start.join()}, ${player.gold} of ${map.win} gold.`,
    );
  }
}

function findRivals(ids: string[] = []): Bot<DungeonShapes>[] {
  const most = dungeonRules.maxSeats - 1;
  if (ids.length > most) throw new UsageError(`--against takes at most ${most} bots.`);
  return ids.map((id) => orExit(findBot(dungeonBots, id, "the dungeon"), UsageError));
}

/** How the map is shown after each change, if it is. It goes to stderr, so no bot can read it. */
function showing(
  state: DungeonState,
  player: Player,
  flags: DungeonFlags,
): (() => Promise<void> | void) | undefined {
  const canWatch = process.stdout.isTTY && process.stderr.isTTY && flags.speed > 0 && !flags.trace;
  if (player.kind === "bot" && canWatch) return () => watch(state, player, flags.speed);
  return flags.reveal ? (): void => tell(drawMap(state, player).join("\n")) : undefined;
}
