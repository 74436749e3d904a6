import { type Signal, signal } from "@preact/signals";
import { readForTab, writeForTab } from "../../browser/kept.ts";
import { read, write } from "../../browser/storage.ts";
import { type Draft, readDrafts, replaceDraft } from "./drafts.ts";
import { emptyRoom, type Sketch, sketchOf, writeSketch } from "./sketch.ts";

const FIRST_MAP = writeSketch({ ...emptyRoom({ width: 15, height: 11 }), name: "My map" });
const SHOWN_KEY = "editor.shown";
const STEPS_KEPT = 200;
/** Laying out the text of a large map takes longer than a frame, so it waits for a pause. */
const FLUSH_MS = 200;

/** One map's steps. Undo takes none away, so what is undone and drawn over is still in its draft. */
interface Work {
  steps: string[];
  /** The steps as they were last stored, or else as they were opened. */
  saved: Draft;
}

export interface Version {
  /** As it was typed, faults and all, until it is painted on. */
  text: string;
  sketch: Sketch;
  work: Work;
}

const workOn = (draft: Draft): Work => ({ steps: [...draft], saved: draft });

function versionOf(text: string, work: Work): Version {
  return { text, sketch: sketchOf(text), work };
}

function versionsOf(draft: Draft): Version[] {
  const work = workOn(draft);
  return draft.map((text) => versionOf(text, work));
}

/** How many characters an edit took out and put in, between the ends that it left alone. */
function difference(before: string, after: string): { removed: number; added: number } {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { removed: before.length - head - tail, added: after.length - head - tail };
}

/** The editor's map in one tab, with its history. Each map that is drawn on gets a draft. */
export class Drawing {
  readonly version: Signal<Version>;
  /** The version's text, which lags behind while a stroke goes on. */
  readonly text: Signal<string>;
  /** The browser had no room for the last draft that it was given. */
  readonly isUnsaved: Signal<boolean> = signal(false);
  private readonly past: Version[];
  private future: Version[];
  /** What could be redone before the latest stroke began. */
  private lostFuture: Version[] = [];
  private lastStroke: unknown;
  private flushing: ReturnType<typeof setTimeout> | undefined;

  /** Goes on where this tab left off, or else where the last one did. */
  constructor() {
    const drafts = readDrafts();
    const text = readForTab(SHOWN_KEY) ?? read(SHOWN_KEY) ?? drafts.at(-1)?.at(-1) ?? FIRST_MAP;
    const own = drafts.findLast((draft) => draft.includes(text)) ?? [text];
    const others = drafts
      .filter((draft) => draft !== own)
      .flatMap((draft) => draft.slice(-1).map((last) => versionOf(last, workOn(draft))));
    const versions = versionsOf(own);
    const at = own.lastIndexOf(text);
    this.past = [...others, ...versions.slice(0, at)];
    this.future = versions.slice(at + 1).reverse();
    this.version = signal(versions[at] ?? versionOf(text, workOn(own)));
    this.text = signal(text);
    writeForTab(SHOWN_KEY, text);
  }

  get sketch(): Sketch {
    return this.version.value.sketch;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes that name the same `stroke`, one after another, are undone as one. */
  change(changes: Partial<Sketch>, stroke?: unknown): void {
    const before = this.version.peek();
    const sketch = { ...before.sketch, ...changes };
    const text = writeSketch(sketch);
    if (text !== before.text) this.draw({ text, sketch, work: before.work }, stroke);
  }

  /** A run of typing is one step, and so is one of deleting. To replace most of a map begins another. */
  type(text: string): void {
    const before = this.version.peek();
    if (text === before.text) return;
    const { removed, added } = difference(before.text, text);
    const isAnotherMap = removed > Math.max(before.text.length / 2, 1);
    const stroke = removed + added > 1 ? undefined : added ? "typing" : "deleting";
    this.draw(versionOf(text, isAnotherMap ? workOn([]) : before.work), stroke);
    this.flush();
  }

  /** Puts another map in this one's place. Undo goes through its earlier steps, and then back to this one. */
  open(draft: Draft): void {
    if (draft.length === 1 && draft[0] === this.version.peek().text) return;
    for (const version of versionsOf(draft)) this.advance(version, undefined);
    this.flush();
  }

  /** Takes a stroke back, as if it had never been begun. */
  abandon(stroke: unknown): void {
    if (stroke !== this.lastStroke) return;
    this.version.peek().work.steps.pop();
    this.undo();
    this.future = this.lostFuture;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Does at once what waits for a pause. */
  flush(): void {
    if (this.flushing === undefined) return;
    clearTimeout(this.flushing);
    this.flushing = undefined;
    const { text, work } = this.version.peek();
    this.text.value = text;
    this.save(work);
    writeForTab(SHOWN_KEY, text);
    write(SHOWN_KEY, text);
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.version.peek());
    this.lastStroke = undefined;
    this.show(version);
  }

  private continues(stroke: unknown): boolean {
    return stroke !== undefined && stroke === this.lastStroke;
  }

  private draw(version: Version, stroke: unknown): void {
    const { steps } = version.work;
    if (this.continues(stroke)) steps.pop();
    if (steps.push(version.text) > STEPS_KEPT) steps.shift();
    this.advance(version, stroke);
  }

  private advance(version: Version, stroke: unknown): void {
    if (!this.continues(stroke)) {
      this.past.push(this.version.peek());
      this.lostFuture = this.future;
    }
    if (this.past.length > STEPS_KEPT) this.past.shift();
    this.future = [];
    this.lastStroke = stroke;
    this.show(version);
  }

  private show(version: Version): void {
    const { work } = this.version.peek();
    if (work !== version.work) this.save(work);
    this.version.value = version;
    clearTimeout(this.flushing);
    this.flushing = setTimeout(() => this.flush(), FLUSH_MS);
  }

  private save(work: Work): void {
    const { steps, saved } = work;
    if (steps.length === saved.length && steps.every((text, at) => text === saved[at])) return;
    const isSaved = replaceDraft(saved, steps);
    if (isSaved) work.saved = [...steps];
    this.isUnsaved.value = !isSaved;
  }
}
