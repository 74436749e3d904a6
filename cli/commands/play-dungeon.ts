import { newSecret } from "../../shared/api/secret.ts";
import type { Point } from "../../shared/dungeon/grid.ts";
import { checkStart } from "../../shared/dungeon/map/regions.ts";
import { dungeonRules } from "../../shared/dungeon/rules.ts";
import type { DungeonMap, DungeonOptions } from "../../shared/dungeon/schemas.ts";
import { type Racer, racerIn } from "../../shared/dungeon/state.ts";
import { soloPlace } from "../../shared/game/place.ts";
import { Round } from "../../shared/game/round.ts";
import { counted } from "../../shared/text.ts";
import { chooseMap } from "../dungeon/choose-map.ts";
import { drawMap } from "../dungeon/picture.ts";
import { dungeonPlayer } from "../dungeon/players.ts";
import { watch } from "../dungeon/watch.ts";
import { orExit } from "../exit.ts";
import { ownKind, type PlayerFlags } from "../flags.ts";
import { tell } from "../io/output.ts";

interface DungeonFlags extends PlayerFlags {
  map?: string;
  variant: DungeonOptions["variant"];
  start?: Point;
  reveal?: boolean;
  speed: number;
}

export async function playDungeon(flags: DungeonFlags): Promise<void> {
  const seed = flags.seed ?? newSecret();
  const play = dungeonPlayer(flags, seed);
  const map = await chooseMap(flags.map);
  const start = flags.start ? orExit(checkStart(map, flags.start)) : null;
  const isPerson = ownKind(flags) === "human";
  const round = Round.begin(dungeonRules, {
    options: { variant: flags.variant, mapId: null, map, start, first: 0 },
    lineup: [isPerson ? "human" : "bot"],
    seed,
  });
  const place = soloPlace(round);
  const racer = racerIn(round.state.position, place.seat);

  const show = showing(map, racer, flags);
  await show?.();
  await play(place, async () => {
    await show?.();
    if (flags.bot !== undefined && round.state.steps >= flags.maxCommands && !place.outcome) {
      tell(
        `The bot loses: it took ${counted(flags.maxCommands, "action")} without finishing (--max-commands).`,
      );
      await place.resign();
    }
  });
  if (!isPerson || process.stdout.isTTY) {
    tell(
      `${map.name}: ${counted(racer.route.length, "move")} from ${racer.start.join()}, ${racer.gold} of ${map.win} gold.`,
    );
  }
}

/** How the map is shown after each change, if it is. It goes to stderr, so no bot can read it. */
function showing(
  map: DungeonMap,
  racer: Racer,
  flags: DungeonFlags,
): (() => Promise<void> | void) | undefined {
  const canWatch = process.stdout.isTTY && process.stderr.isTTY && flags.speed > 0 && !flags.trace;
  if (racer.kind === "bot" && canWatch) return () => watch(map, racer, flags.speed);
  return flags.reveal ? (): void => tell(drawMap(map, racer).join("\n")) : undefined;
}
