import { definitionOf } from "../registry.ts";
import { distinct, type Experiment } from "./experiment.ts";
import type { Results } from "./summary.ts";

/** The name that a house bot is shown under. Its id is only what is typed, and what files hold. */
export function botName({ rules }: Pick<Experiment, "rules">, id: string): string {
  return definitionOf(rules).bots.get(id)?.name ?? id;
}

/** A student's name for their bot, told apart from the house bots' if it is like one of theirs. */
export function ownName({ rules }: Pick<Experiment, "rules">, name: string): string {
  const taken = [...definitionOf(rules).bots.values()].map((bot) => bot.name.toLowerCase());
  return taken.includes(name.trim().toLowerCase()) ? `${name} (yours)` : name;
}

/** The results as people read them. `bots` are the players that are house bots, and they come first. */
export function withBotNames(results: Results, bots: readonly string[]): Results {
  const { experiment, players, rows } = results;
  const names = distinct(players.map((id) => (bots.includes(id) ? botName(experiment, id) : id)));
  return {
    ...results,
    players: names,
    rows: rows.map((row) => ({ ...row, player: names[players.indexOf(row.player)] ?? row.player })),
  };
}
