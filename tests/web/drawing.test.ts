import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { deleteDraft, MOST_EARLIER_CHARACTERS, readDrafts } from "../../web/pages/editor/drafts.ts";
import { Drawing } from "../../web/pages/editor/drawing.ts";
import { resized } from "../../web/pages/editor/sketch.ts";
import { Mark } from "../../web/pages/editor/tools.ts";
import { BULK, bulk } from "../support/long.ts";

// A pause comes only where a test puts one, by `flush`.
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", new Storage());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Tabs share `localStorage`, and each has a `sessionStorage` of its own. */
class Tab {
  session = new Storage();
  loaded = null;

  get drawing() {
    vi.stubGlobal("sessionStorage", this.session);
    this.loaded ??= new Drawing();
    return this.loaded;
  }

  get text() {
    return this.drawing.version.value.text;
  }

  leave() {
    this.drawing.flush();
    this.loaded = null;
  }
}

/** All that Undo shows in a new tab, after picking each draft in turn. */
function recoverable() {
  const texts = new Set();
  for (const draft of readDrafts()) {
    const tab = new Tab();
    tab.drawing.open(draft);
    for (const _ of draft) {
      texts.add(tab.text);
      tab.drawing.undo();
    }
  }
  return texts;
}

const point = fc.tuple(fc.nat(3), fc.nat(2));
const MAPS = ["name A\nwin 1\nG..E\n....\n", "name A\nwin 1\nG..E\n..#.\n", "Title\nwin 1.1\nx.\n"];
const named = (name, run) => Object.assign(run, { toString: () => name });

/** Each draws something that must never be lost. */
const drawings = fc.oneof(
  fc
    .tuple(
      fc.constantFrom("Pencil", "Box", "Fill"),
      fc.constantFrom(..."#.G"),
      point,
      point,
      fc.boolean(),
    )
    .map(([tool, tile, from, to, pauses]) =>
      named(`${tool} ${tile} ${from} ${to} ${pauses}`, ({ drawing }) => {
        const mark = new Mark(drawing, tool, tile, from);
        if (pauses) drawing.flush();
        mark.extendTo(to);
      }),
    ),
  fc
    .constantFrom(...MAPS)
    .map((text) => named(`paste ${text}`, ({ drawing }) => drawing.type(text))),
  fc.constantFrom(
    named("cut to one row", ({ drawing }) =>
      drawing.change({ rows: resized(drawing.sketch.rows, { width: 4, height: 1 }) }),
    ),
    named("type, and delete some", (tab) => {
      for (const key of "#G.E") tab.drawing.type(tab.text + key);
      const typed = tab.text;
      for (const _ of ".E") tab.drawing.type(tab.text.slice(0, -1));
      return typed;
    }),
  ),
);

const others = fc.oneof(
  fc
    .constantFrom(...MAPS)
    .map((text) => named(`open ${text}`, ({ drawing }) => drawing.open([text]))),
  fc
    .nat(5)
    .map((at) =>
      named(`open draft ${at}`, ({ drawing }) => drawing.open(readDrafts()[at] ?? [MAPS[0]])),
    ),
  ...[1, 3].map((times) =>
    fc.constantFrom("undo", "undo", "redo").map((way) =>
      named(`${way} ${times}`, ({ drawing }) => {
        for (let time = 0; time < times; time++) drawing[way]();
      }),
    ),
  ),
  fc.constantFrom(
    named("pause", ({ drawing }) => drawing.flush()),
    named("clear the text", ({ drawing }) => drawing.type("")),
    named("give up a box", ({ drawing }) => {
      const mark = new Mark(drawing, "Box", "E", [0, 0]);
      drawing.flush();
      mark.abandon();
    }),
    named("close, and open a new tab", (tab) => {
      tab.leave();
      tab.session = new Storage();
    }),
  ),
  fc.constant(
    named("reload", (tab) => {
      const before = tab.text;
      tab.leave();
      expect(tab.text).toBe(before);
    }),
  ),
);

test(
  "no sequence of edits, undos, reloads and other tabs loses anything that was drawn",
  BULK,
  () => {
    const step = fc.oneof(
      fc.record({ at: fc.nat(2), run: drawings, draws: fc.constant(true) }),
      fc.record({ at: fc.nat(2), run: others }),
    );
    let checked = 0;
    const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      localStorage.clear();
      const tabs = [new Tab(), new Tab(), new Tab()];
      const drawn = new Set();
      for (const { at, run, draws } of steps) {
        const before = tabs[at].text;
        const onTheWay = run(tabs[at]);
        if (onTheWay) drawn.add(onTheWay);
        if (draws && tabs[at].text !== before) drawn.add(tabs[at].text);
      }
      for (const tab of tabs) tab.leave();
      const found = recoverable();
      expect([...drawn].filter((text) => text.trim() && !found.has(text))).toEqual([]);
      checked += drawn.size;
    });
    fc.assert(property, { seed: 15, numRuns: bulk(300, 3000) });
    expect(checked).toBeGreaterThan(1000);
  },
);

test("one map is one draft, however often it is corrected, and one only looked at is none", () => {
  const tab = new Tab();
  for (const text of MAPS) tab.drawing.open([text]);
  new Mark(tab.drawing, "Pencil", "G", [0, 0]).abandon();
  tab.leave();
  expect(readDrafts()).toEqual([]);
  for (const tile of "#GE") {
    new Mark(tab.drawing, "Pencil", tile, [0, 0]);
    tab.drawing.undo();
    tab.leave();
  }
  expect(readDrafts().map(({ length }) => length)).toEqual([4]);
});

test("past the limit earlier steps go, but no map does", () => {
  const tab = new Tab();
  const last = [];
  for (let map = 0; map < 12; map++) {
    tab.drawing.open([`name ${map}\nwin 0\n${`${".".repeat(256)}\n`.repeat(256)}`]);
    for (const x of [0, 1]) new Mark(tab.drawing, "Pencil", "E", [x, 0]);
    last.push(tab.text);
  }
  tab.leave();
  expect(readDrafts().map((draft) => draft.at(-1))).toEqual(last);
  expect(readDrafts().at(-1)).toHaveLength(3);
  const earlier = readDrafts().flatMap((draft) => draft.slice(0, -1));
  expect(earlier.join("").length).toBeLessThanOrEqual(MOST_EARLIER_CHARACTERS);
});

test("the first release's drafts open whole, outlast new ones, and can be deleted", () => {
  const old = Array.from({ length: 11 }, (_, map) => `Old ${map}\r\nwin 1\r\n  g’…E`);
  localStorage.setItem("parlour.1.drafts", JSON.stringify(old.slice(0, -1)));
  localStorage.setItem("parlour.1.draft", old.at(-1));
  const tab = new Tab();
  for (const text of old.toReversed()) {
    expect(tab.text).toBe(text);
    tab.drawing.undo();
  }
  tab.drawing.type(MAPS[0]);
  tab.leave();
  expect(readDrafts().flat()).toEqual([...old, MAPS[0]]);
  deleteDraft([old[3]]);
  expect(readDrafts().flat()).toEqual([...old.toSpliced(3, 1), MAPS[0]]);
});
