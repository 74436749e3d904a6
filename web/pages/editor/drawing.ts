import { type Signal, signal } from "@preact/signals";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import { Drafts } from "./drafts.ts";
import { emptyRoom, type Sketch, sketchOf } from "./sketch.ts";

const FIRST_SIZE = { width: 15, height: 11 };
const UNDOS_KEPT = 200;
/** Laying out the text of a large map takes longer than a frame, so it waits for a pause. */
const FLUSH_MS = 200;

export interface Version {
  sketch: Sketch;
  /** The text that the sketch was read from, faults and all, until the sketch is changed. */
  typed?: string;
}

export function textOf({ sketch, typed }: Version): string {
  return typed ?? makeMap(sketch);
}

/** The editor's map, with its history. It keeps a draft in the browser. */
export class Drawing {
  readonly version: Signal<Version>;
  /** The version's text, which lags behind while a stroke goes on. */
  readonly text: Signal<string>;
  private readonly drafts = new Drafts();
  private readonly past: Version[];
  private future: Version[] = [];
  /** What could be redone before the latest stroke began. */
  private lostFuture: Version[] = [];
  /** The map as it was opened, which is nobody's work to keep. */
  private opened: Version | undefined;
  private lastStroke: unknown;
  private flushing: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const room = { ...emptyRoom(FIRST_SIZE), name: "My map" };
    this.past = this.drafts.all.map((typed) => ({ sketch: sketchOf(typed, room), typed }));
    this.version = signal(this.past.pop() ?? { sketch: room });
    this.text = signal(textOf(this.version.peek()));
    addEventListener("pagehide", () => this.flushing && this.flush());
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
    const { sketch } = this.version.peek();
    const next = { ...sketch, ...changes };
    const isSame =
      next.name === sketch.name &&
      next.win === sketch.win &&
      next.rows.length === sketch.rows.length &&
      next.rows.every((row, y) => row === sketch.rows[y]);
    if (!isSame) this.record({ sketch: next }, stroke);
  }

  type(typed: string, stroke?: unknown): void {
    if (typed === textOf(this.version.peek())) return;
    this.record({ sketch: sketchOf(typed, this.sketch), typed }, stroke);
    this.flush();
  }

  /** Puts another map in this one's place. */
  open(text: string): void {
    if (text === textOf(this.version.peek())) return;
    if (this.flushing) this.flush();
    if (this.version.peek() !== this.opened) this.drafts.setAside();
    this.type(text);
    this.opened = this.version.peek();
  }

  /** Takes a stroke back, as if it had never been begun. */
  abandon(stroke: unknown): void {
    if (stroke !== this.lastStroke) return;
    this.undo();
    this.future = this.lostFuture;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.version.peek());
    this.lastStroke = undefined;
    this.show(version);
  }

  private record(version: Version, stroke: unknown): void {
    if (stroke === undefined || stroke !== this.lastStroke) {
      this.past.push(this.version.peek());
      this.lostFuture = this.future;
    }
    if (this.past.length > UNDOS_KEPT) this.past.shift();
    this.future = [];
    this.lastStroke = stroke;
    this.show(version);
  }

  private show(version: Version): void {
    this.version.value = version;
    clearTimeout(this.flushing);
    this.flushing = setTimeout(() => this.flush(), FLUSH_MS);
  }

  private flush(): void {
    clearTimeout(this.flushing);
    this.flushing = undefined;
    this.text.value = textOf(this.version.peek());
    this.drafts.save(this.text.value);
  }
}
