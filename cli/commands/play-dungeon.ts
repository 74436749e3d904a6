import { setTimeout as sleep } from "node:timers/promises";
import { newSecret, REAL_SEED_AND_TIME } from "#shared/api/secret.ts";
import { dungeonBots } from "#shared/dungeon/bots/house-bots.ts";
import { freshMap } from "#shared/dungeon/generate/fresh.ts";
import type { Point } from "#shared/dungeon/grid.ts";
import { checkChosenStart } from "#shared/dungeon/map/regions.ts";
import { dungeonRules, localOptions } from "#shared/dungeon/rules/rules.ts";
import type { DungeonOptions, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { type Role, variantOf } from "#shared/dungeon/variants.ts";
import { overviewOf } from "#shared/dungeon/view/overview.ts";
import { checkRoom } from "#shared/game/round.ts";
import type { SeatKind } from "#shared/game/schemas.ts";
import { isInPlay } from "#shared/game/view.ts";
import { RoundSession } from "#shared/session/round-session.ts";
import { clip, counted } from "#shared/text.ts";
import { chooseMap } from "../games/dungeon/maps.ts";
import { drawMap } from "../games/dungeon/picture.ts";
import { dungeonPlayer, findRivals, openerFor } from "../games/dungeon/players.ts";
import { ownKind, type PlayerFlags } from "../program/limits.ts";
import { orExit } from "../terminal/exit.ts";
import { isFile } from "../terminal/files.ts";
import { pin, roomToPin, tell } from "../terminal/output.ts";

/** For the caption, the result, and the program's latest prints. */
const SPARE_ROWS = 7;

interface DungeonFlags extends PlayerFlags {
  map?: string;
  variant: DungeonOptions["variant"];
  against?: string[];
  role?: Role;
  start?: Point;
  reveal?: boolean;
  speed: number;
}

export async function playDungeon(flags: DungeonFlags): Promise<void> {
  const seed = flags.seed ?? newSecret();
  const play = dungeonPlayer(flags, seed);
  const rivals = findRivals(flags.against ?? [], dungeonRules, dungeonBots, "the dungeon");
  const seedAndTime = { ...REAL_SEED_AND_TIME, newSeed: () => seed };
  const fresh = flags.map && !isFile(flags.map) ? freshMap(flags.map, seedAndTime) : undefined;
  const map = fresh?.map ?? (await chooseMap(flags.map, variantOf(flags).defaultMap));
  const usual = { ...localOptions(flags.variant, map), first: openerFor(flags, rivals.length) };
  const start = flags.start ? orExit(checkChosenStart(usual, flags.start)) : (fresh?.start ?? null);
  const options = { ...usual, start };
  const isPerson = ownKind(flags) === "human";
  const lineup: SeatKind[] = [isPerson ? "human" : "bot", ...rivals.map((): SeatKind => "bot")];
  const crowded = checkRoom(dungeonRules, options, lineup.length);
  if (crowded) orExit(crowded);

  const session = new RoundSession(dungeonRules, { options, lineup, seed }, rivals);
  const show = showing(session, flags);
  let actions = 0;

  await show?.();
  await play({
    session,
    async afterAction(): Promise<void> {
      await show?.();
      if (flags.bot === undefined || ++actions < flags.maxCommands || !isInPlay(session.game))
        return;
      tell(
        `The bot loses: it took ${counted(flags.maxCommands, "action")} without finishing (--max-commands).`,
      );
      session.act({ type: "resign" });
    },
  });
  if (!isPerson || process.stdout.isTTY) {
    const { moves, start } = overviewOf(session);
    tell(
      `${map.name}: ${counted(moves.length, "move")} from ${start.join()}, ${session.game.view.gold} of ${map.win} gold.`,
    );
  }
}

/** How the map is shown after each change, if it is. It goes to stderr, so no bot can read it. */
function showing(
  session: RoundSession<DungeonShapes>,
  flags: DungeonFlags,
): (() => Promise<void> | void) | undefined {
  const canWatch = process.stdout.isTTY && process.stderr.isTTY && flags.speed > 0 && !flags.trace;
  if (ownKind(flags) !== "human" && canWatch) return () => watch(session, flags.speed);
  return flags.reveal ? (): void => tell(drawMap(session).join("\n")) : undefined;
}

/** Redraws the player's walk in place, then waits for the next move's time. */
async function watch(session: RoundSession<DungeonShapes>, movesPerSecond: number): Promise<void> {
  const { gold, goal, scores, arena } = session.game.view;
  const room = roomToPin(SPARE_ROWS);
  const health = arena ? `, ${counted(arena.health, "hit point")}` : "";
  const caption = `${gold} of ${goal} gold, ${counted(scores[0]?.moves ?? 0, "move")}${health}`;
  pin([...drawMap(session, room), clip(caption, room.width)]);
  await sleep(1000 / movesPerSecond);
}
