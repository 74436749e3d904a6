import { lookAround } from "../../shared/dungeon/rules/sight.ts";
import { NO_MEMORY } from "../../shared/dungeon/view/memory.ts";
import { Game } from "../../shared/game/game.ts";
import { freshState } from "../../shared/game/log/state.ts";
import { findReplay } from "../../shared/game/replay/replay.ts";
import { refuse, unwrap } from "../../shared/game/result.ts";
import { setUpGame } from "../../shared/game/table/setup.ts";
import { definitionOf } from "../../shared/registry.ts";
import { beginAttempt, followOrder, setUpAttempt } from "../../shared/room/attempt-game.ts";

/** For `host`: the game is an attempt at a class's challenge. */
export const SEALED = { attempt: { room: "room", challenge: "1", isSealed: true } };

export const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Seats by their holders' names: "human", or a bot's id. */
const seatsOf = (...holders) =>
  holders.map((holder) => (holder === "human" ? { kind: "human" } : { kind: "bot", bot: holder }));

/** A game with its log in memory. Every human seat is taken, unless `joined` says how many. */
export function host(
  rules,
  { options, settings, seats, seed = "seed", now = 0, joined = Infinity, attempt } = {},
) {
  let definition = typeof rules === "string" ? definitionOf(rules) : rules;
  const asked = unwrap(
    setUpGame(
      definition,
      "id",
      { options, settings, seats: seats && seatsOf(...seats) },
      { newSeed: () => `${seed}`, now: () => now },
    ),
  );
  const fixed = attempt && {
    id: asked.id,
    round: { ...asked, seed: `${seed}` },
    attempt,
    people: asked.seats
      .flatMap(({ kind }, seat) => (kind === "human" ? seat : []))
      .slice(0, joined)
      .map((seat, person) => ({ seat, name: `Pupil ${person}`, key: `key ${person}` })),
  };
  const setup = fixed ? setUpAttempt(fixed) : asked;
  const log = [];
  const gameFrom = (state) =>
    new Game(definition, state, {
      newSeed: () => `${seed}/${state.roundStarts.length}`,
      now: () => table.now,
      attendance: () =>
        new Map(
          state.seats.flatMap(({ key }, seat) => (key ? [[key, table.where[seat] ?? "here"]] : [])),
        ),
      allowsChat: true,
      checkSpace: () => (table.isFull ? refuse("game_too_large", "It is full.") : undefined),
    });

  function record(result) {
    if (result.ok && result.value.change) log.push(asStored(result.value.change.entries));
    return result;
  }

  const amend = (work) => record({ ok: true, value: table.game.amend(work) });

  const table = {
    definition,
    now,
    /** By seat. People are here unless this says otherwise. */
    where: {},
    game: gameFrom(freshState(setup)),
    wait(milliseconds) {
      table.now += milliseconds;
      return record({ ok: true, value: table.game.tick() });
    },
    /** For an `attempt`: what its room asks for, and orders. */
    begin: (people = fixed.people) =>
      amend((change) => beginAttempt(change, { ...fixed, people }, people[0]?.key)),
    obey: (order) => amend((change) => followOrder(change, order)),
    issueCode: (seat, code) => record(table.game.issueCode(seat, code)),
    view: (viewer = 0) => table.game.view(viewer),
    join: (key, name, codeKey, mayHost) => record(table.game.join({ key, name, codeKey, mayHost })),
    comeBack: (key, formerKey) => record(table.game.join({ key, formerKey })),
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
    /** As a server does that has been deployed with `deployed` in place of the game's definition. */
    wake(deployed, source) {
      definition = deployed;
      const isFromLog = source === "log";
      table.game = gameFrom(asStored(isFromLog ? freshState(setup) : table.game.state));
      record({ ok: true, value: table.game.restore(isFromLog ? asStored(log) : []) });
    },
    wokenFromLog() {
      const game = gameFrom(freshState(asStored(setup)));
      game.restore(asStored(log));
      return game;
    },
  };
  if (attempt) {
    table.begin();
    return table;
  }
  const people = setup.seats.filter(({ kind }) => kind === "human").length;
  for (let person = 0; person < Math.min(people, joined); person++) table.join(`key ${person}`);
  return table;
}

export const dungeon = (mapText, start, seats = ["human"], more = {}) =>
  host("dungeon", { options: { mapText, start }, seats, ...more });

/** An arena whose map has 1 where the first seat stands, 2 for the second, and so on, on `under`. */
export function arena(drawing, seats, { under = ".", ...more } = {}) {
  const [header, ...rows] = drawing.trim().split(/\n\s*/);
  const tiles = rows.map((row) => row.replace("1", under).replace(/\d/g, "."));
  const table = host("dungeon", {
    options: { variant: "arena", mapText: [header, ...tiles].join("\n") },
    seats:
      seats ??
      rows
        .join("")
        .match(/\d/g)
        .map(() => "human"),
    ...more,
  });
  const state = table.game.state.round.position;
  for (const player of state.players) {
    const mark = String(player.seat + 1);
    const y = rows.findIndex((row) => row.includes(mark));
    const start = [rows[y].indexOf(mark), y];
    Object.assign(player, { start, position: start, memory: NO_MEMORY });
  }
  for (const player of state.players) lookAround(state, player);
  return table;
}

/** A chase whose map has P where the hero stands and B for the villain. The hero stands on `under`. */
export function chase(drawing, { under = ".", seats, options, ...more } = {}) {
  const [header, ...rows] = drawing.trim().split(/\n\s*/);
  const tiles = rows.map((row) => row.replace("P", under).replace("B", "."));
  const placeOf = (mark) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return y < 0 ? undefined : [rows[y].indexOf(mark), y];
  };
  const villain = placeOf("B");
  // Only chance places a villain, so this is the first seed that puts it there.
  for (let seed = 0; seed < 5000; seed++) {
    const table = host("dungeon", {
      options: {
        variant: "chase",
        mapText: [header, ...tiles].join("\n"),
        start: placeOf("P"),
        ...options,
      },
      seats: seats ?? (villain ? ["human", "human"] : ["human"]),
      seed,
      ...more,
    });
    const { players } = table.game.state.round.position;
    if (!villain || players.some(({ start }) => String(start) === String(villain))) return table;
  }
  throw new Error("The villain cannot start there");
}
