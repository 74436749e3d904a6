import { drawUpCharter } from "../../shared/game/charter.ts";
import { Game } from "../../shared/game/game.ts";
import { freshState } from "../../shared/game/ledger.ts";
import { findReplay } from "../../shared/game/replay.ts";
import { unwrap } from "../../shared/game/result.ts";
import { definitionOf } from "../../shared/registry.ts";

export const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Seats by their holders' names: "human", or a bot's id. */
const seatsOf = (...holders) =>
  holders.map((holder) => (holder === "human" ? { kind: "human" } : { kind: "bot", bot: holder }));

/** A game with its log in memory. Every human seat is taken, unless `joined` says how many. */
export function host(rules, { options, seats, seed = "seed", joined = Infinity } = {}) {
  const definition = typeof rules === "string" ? definitionOf(rules) : rules;
  const charter = unwrap(
    drawUpCharter(definition, "id", { options, seats: seats && seatsOf(...seats) }),
  );
  const log = [];
  const gameFrom = (state) =>
    new Game(definition, state, () => `${seed}/${state.roundStarts.length}`);

  function record(result) {
    if (result.ok && result.value.change) log.push(asStored(result.value.change.entries));
    return result;
  }

  const table = {
    definition,
    game: gameFrom(freshState(charter)),
    view: (viewer = 0) => table.game.view(viewer),
    join: (key, name) => record(table.game.join(key, name)),
    run: (seat, run) => record(table.game.act(seat, run)),
    act: (seat, ...actions) => table.run(seat, { actions }),
    /** For actions that must all be accepted. */
    play(seat, ...actions) {
      for (const action of actions) unwrap(table.act(seat, action));
      return table.view(seat);
    },
    replay: (round) =>
      findReplay(table.game.state, (from, to) => log.slice(from - 1, to).flat(), round),
    wakeFromSnapshot() {
      table.game = gameFrom(asStored(table.game.state));
    },
    wokenFromLog() {
      const game = gameFrom(freshState(asStored(charter)));
      for (const entries of asStored(log)) game.restore(entries);
      return game;
    },
  };
  const people = charter.seats.filter(({ kind }) => kind === "human").length;
  for (let person = 0; person < Math.min(people, joined); person++) table.join(`key ${person}`);
  return table;
}

export const dungeon = (mapText, start, seats = ["human"], more = {}) =>
  host("dungeon", { options: { mapText, start }, seats, ...more });
