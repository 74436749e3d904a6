import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fingerprint } from "../../web/pages/workshop/bots/bot.ts";
import { Shelf } from "../../web/pages/workshop/bots/shelf.ts";

/** A localStorage whose room can be taken away, and which can be denied. */
function useStorage() {
  const stored = {};
  const state = { stored, room: Number.POSITIVE_INFINITY, isDenied: false };
  const sizeOf = (values) => Object.entries(values).flat().join("").length;
  const methods = {
    getItem: (key) => stored[key] ?? null,
    removeItem: (key) => delete stored[key],
    setItem(key, value) {
      const size = sizeOf({ ...stored, [key]: value });
      if (size > state.room && size > sizeOf(stored)) throw new Error("QuotaExceededError");
      stored[key] = value;
    },
  };
  const allowed = (value) => {
    if (state.isDenied) throw new Error("SecurityError");
    return value;
  };
  vi.stubGlobal(
    "localStorage",
    new Proxy(stored, {
      get: (_, name) => allowed(methods[name]),
      ownKeys: () => allowed(Object.keys(stored)),
    }),
  );
  return Object.assign(state, { used: () => sizeOf(stored) });
}

let storage = null;
const { now } = Date;
beforeEach(() => {
  storage = useStorage();
  // Bots are listed by time, so no two changes may share one.
  let time = now();
  Date.now = () => time++;
});
afterEach(() => {
  Date.now = now;
  vi.unstubAllGlobals();
});

const starter = (more) => ({
  name: "My bot",
  language: "python",
  family: "dungeon",
  code: "start",
  ...more,
});
const linked = (code) => starter({ code, link: "unrun", origin: fingerprint(code) });
const PLACES = [
  starter(),
  starter({ language: "javascript" }),
  starter({ family: "heap" }),
  starter({ lesson: "step" }),
];

/** It hears of other tabs only when its shelf is refreshed, which a test may leave late. */
class Tab {
  place = PLACES[0];
  kept = new Map();
  constructor() {
    this.reload();
  }
  reload() {
    const { kept } = this;
    this.shelf = new Shelf({ read: (key) => kept.get(key), write: (k, v) => kept.set(k, v) });
    this.shelf.open(this.bot);
  }
  get bot() {
    return this.shelf.botFor(this.place);
  }
  type(text) {
    this.shelf.change(this.bot, { code: this.bot.code + text });
  }
  undoDeletion() {
    const last = this.shelf.tab.value.deleted.at(-1);
    if (last) this.shelf.restore(last);
    return last;
  }
}

const codesIn = ({ shelf }) => shelf.bots.value.map(({ code }) => code).sort();

const pickFrom = (list, n) => list[n % list.length];
const ACTS = {
  type: (tab, _, word) => tab.type(word()),
  hear(tab) {
    const before = tab.bot;
    tab.shelf.refresh();
    tab.shelf.hasLost(before);
  },
  reload: (tab) => tab.reload(),
  move(tab, n) {
    tab.place = pickFrom(PLACES, n);
    tab.shelf.open(tab.bot);
  },
  open: (tab, n) => tab.shelf.open(pickFrom(tab.shelf.bots.value, n) ?? tab.bot),
  rename: (tab, n) => tab.shelf.change(tab.bot, { name: `Bot ${n}` }),
  add: (tab) => tab.shelf.add(tab.place),
  reset: (tab) => tab.shelf.bring(tab.place),
  file: (tab, _, word) => tab.shelf.bring({ ...tab.place, code: word() }),
  link: (tab, n) => tab.shelf.bring({ ...tab.place, code: `theirs ${n % 2}`, link: "unrun" }),
  delete: (tab, n) => tab.shelf.delete(pickFrom(tab.shelf.bots.value, n) ?? tab.bot),
  undo: (tab) => tab.undoDeletion(),
  fill(_, n) {
    storage.room = storage.used() + n * 20;
  },
  deny() {
    storage.isDenied = true;
  },
  free: () => Object.assign(storage, { room: Number.POSITIVE_INFINITY, isDenied: false }),
};

test("no word typed in two tabs is lost, whatever else is done and however late they hear of it", () => {
  const name = fc.oneof(fc.constant("type"), fc.constantFrom(...Object.keys(ACTS)));
  const steps = fc.array(fc.tuple(fc.nat(1), name, fc.nat(11)), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(steps, (sequence) => {
      storage = useStorage();
      const tabs = [new Tab(), new Tab()];
      const words = [];
      const word = () => words.at(words.push(` <${words.length}>`) - 1);
      for (const [index, act, n] of sequence) {
        const tab = tabs[index];
        ACTS[act](tab, n, word);
        if (act === "type") expect(tab.bot.code).toContain(words.at(-1));
        // What is in no storage is in a tab that says so, or that offers to undo its deletion.
        const safe = JSON.stringify([storage.stored, tabs.map(({ shelf }) => shelf.tab.value)]);
        expect(words.filter((each) => !safe.includes(each))).toEqual([]);
      }
      ACTS.free();
      for (const tab of tabs) {
        tab.reload();
        while (tab.undoDeletion());
        expect(tab.shelf.tab.value.unsaved).toEqual([]);
      }
      const found = codesIn(new Tab()).join();
      expect(words.filter((each) => !found.includes(each))).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("typing makes no second bot, and a tab that has heard of it goes on in the same one", () => {
  const [one, other] = [new Tab(), new Tab()];
  expect(storage.stored).toEqual({});
  one.type(" a");
  one.type(" b");
  other.shelf.refresh();
  other.type(" c");
  expect(codesIn(new Tab())).toEqual(["start a b c"]);
});

test("two tabs that type at once each keep their version", () => {
  const [one, other] = [new Tab(), new Tab()];
  one.type(" a");
  other.type(" b");
  const bots = new Tab().shelf.bots.value.map(({ name, code }) => `${name}: ${code}`);
  expect(bots.sort()).toEqual(["My bot (other tab): start a", "My bot: start b"]);
});

test("deleting a bot makes room for one that was not saved", () => {
  const tab = new Tab();
  tab.type("x".repeat(500));
  const large = tab.bot;
  storage.room = storage.used();
  tab.shelf.add(starter({ code: "small" }));
  expect(tab.shelf.tab.value.unsaved).toHaveLength(1);
  tab.shelf.delete(large);
  expect(tab.shelf.tab.value.unsaved).toEqual([]);
  expect(codesIn(new Tab())).toEqual(["small"]);
});

test("a new tab opens on a bot from a link only once it has been run", () => {
  const tab = new Tab();
  tab.type(" mine");
  tab.shelf.bring(linked("theirs"));
  tab.shelf.bring(linked("theirs"));
  expect(codesIn(tab)).toEqual(["start mine", "theirs"]);
  expect([tab.bot.code, new Tab().bot.code]).toEqual(["theirs", "start mine"]);

  tab.shelf.change(tab.bot, { link: "run" });

  expect(new Tab().bot.code).toBe("theirs");
});

test("a bot from a link is the reader's work once it is changed, and is still unrun", () => {
  const tab = new Tab();
  tab.shelf.bring(linked("handout"));
  expect(tab.shelf.editedCopyOf(linked("handout"))).toBeUndefined();
  expect(tab.shelf.writtenFor(starter())).toBeUndefined();

  tab.type(" mine");

  const { shelf, bot } = new Tab();
  expect(bot).toMatchObject({ code: "handout mine", link: "unrun" });
  expect([shelf.editedCopyOf(linked("handout")), shelf.writtenFor(starter())]).toEqual([bot, bot]);
  expect(shelf.editedCopyOf(linked("another"))).toBeUndefined();
  expect(shelf.editedCopyOf({ ...linked("handout"), lesson: "step" })).toBeUndefined();
});

test("a stored starter is not something that was written", () => {
  const tab = new Tab();
  tab.shelf.bring(starter());
  expect(tab.shelf.writtenFor(starter())).toBeUndefined();
});

test("the first stored form is read, and one from a later release is neither shown nor lost", () => {
  const later = '{"version":2,"source":"precious"}';
  storage.stored["parlour.1.bot.dungeon.python"] = later;
  storage.stored["parlour.1.bot.broken"] = "{";
  storage.stored["parlour.1.bot.0a1b"] =
    '{"version":1,"id":"0a1b","name":"Ada","language":"javascript","family":"heap","code":"take(1)","changed":5}';
  const tab = new Tab();
  expect(codesIn(tab)).toEqual(["take(1)"]);
  tab.type(" a");
  expect(Object.values(storage.stored)).toContain(later);
});

test("typing while storage is full is stored later, in the same bot", () => {
  const tab = new Tab();
  tab.type(" a");
  storage.room = 0;
  tab.type(" b");
  tab.reload();
  tab.type(" c");
  expect(codesIn(new Tab())).toEqual(["start a"]);
  ACTS.free();
  tab.type(" d");
  expect(codesIn(new Tab())).toEqual(["start a b c d"]);
});
