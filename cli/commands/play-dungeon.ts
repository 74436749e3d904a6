import { setImmediate as nextTurn } from "node:timers/promises";
import { newSecret, REAL_SEED_AND_TIME } from "#shared/api/secret.ts";
import { dungeonBots } from "#shared/dungeon/bots/house-bots.ts";
import { freshMap } from "#shared/dungeon/generate/fresh.ts";
import type { Point } from "#shared/dungeon/grid.ts";
import { checkChosenStart } from "#shared/dungeon/map/regions.ts";
import { dungeonRules, localOptions } from "#shared/dungeon/rules/rules.ts";
import type { DungeonOptions, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { type Role, variantOf } from "#shared/dungeon/variants.ts";
import { overviewOf } from "#shared/dungeon/view/overview.ts";
import type { PlayerInfo } from "#shared/game/log/entries.ts";
import { checkRoom } from "#shared/game/round.ts";
import type { SeatKind } from "#shared/game/schemas.ts";
import { defaultName } from "#shared/game/seats.ts";
import { isInPlay } from "#shared/game/view.ts";
import { distinct } from "#shared/lab/experiment.ts";
import { RoundSession } from "#shared/session/round-session.ts";
import { capitalised, counted } from "#shared/text.ts";
import type { RoundToPlay } from "../games/dungeon/converse.ts";
import { chooseMap } from "../games/dungeon/maps.ts";
import { drawMap } from "../games/dungeon/picture.ts";
import { dungeonPlayer, findRivals, openerFor } from "../games/dungeon/players.ts";
import { LoopNote } from "../play/loop-note.ts";
import { saveAtExit } from "../play/save.ts";
import { Watch, type WatchFlags } from "../play/watch.ts";
import { ownKind, type PlayerFlags } from "../program/limits.ts";
import { orExit } from "../terminal/exit.ts";
import { isFile } from "../terminal/files.ts";
import { tell } from "../terminal/output.ts";

/** A house bot never waits, so Ctrl-C is looked for after this many of its actions. */
const ACTIONS_AT_ONCE = 256;

interface DungeonFlags extends PlayerFlags, WatchFlags {
  map?: string;
  variant: DungeonOptions["variant"];
  against?: string[];
  role?: Role;
  start?: Point;
  save?: string;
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

  const { save } = flags;
  const record = save === undefined ? undefined : [];
  const session = new RoundSession(dungeonRules, { options, lineup, seed }, rivals, record);
  if (save !== undefined)
    await saveAtExit(save, seed, () => session.toReplay("dungeon", seatsOf(session, flags)));

  await play({ session, afterCommand: await follow(session, flags) });
  if (!isPerson || process.stdout.isTTY) {
    const { moves, start } = overviewOf(session);
    tell(
      `${map.name}: ${counted(moves.length, "move")} from ${start.join()}, ${session.game.view.gold} of ${map.win} gold.`,
    );
  }
}

/** Shows the round's start, if it is shown, and gives what is to follow each command. */
async function follow(
  session: RoundSession<DungeonShapes>,
  flags: DungeonFlags,
): Promise<RoundToPlay["afterCommand"]> {
  const isPerson = ownKind(flags) === "human";
  const watch = isPerson ? undefined : Watch.of(session, flags);
  const loops = isPerson ? undefined : new LoopNote(session);
  const reveal = (): unknown => flags.reveal && !watch && tell(drawMap(session).join("\n"));
  let actions = 0;

  reveal();
  await watch?.show();
  return async (line, answer) => {
    loops?.afterCommand(line, answer);
    if (answer.kind === "acted") reveal();
    if (watch) await watch.afterCommand(line, answer);
    if (flags.bot === undefined) return;
    if (++actions % ACTIONS_AT_ONCE === 0) await nextTurn();
    if (actions < flags.maxCommands || !isInPlay(session.game)) return;
    tell(
      `The bot loses: it took ${counted(flags.maxCommands, "action")} without finishing (--max-commands).`,
    );
    session.act({ type: "resign" });
  };
}

/** Who played, for a replay. In the arena, a player may have given a name of its own. */
function seatsOf(session: RoundSession<DungeonShapes>, flags: DungeonFlags): PlayerInfo[] {
  const given = session.game.seats[0]?.name ?? "";
  const isNamed = given !== defaultName(0) || ownKind(flags) === "human";
  const nameOf = (id: string): string => dungeonBots.get(id)?.name ?? capitalised(id);
  const names = [isNamed ? given : nameOf(ownKind(flags)), ...(flags.against ?? []).map(nameOf)];
  return distinct(names).map((name, seat) => ({ kind: session.setup.lineup[seat] ?? "bot", name }));
}
