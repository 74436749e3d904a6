import type { Point, Size } from "#shared/dungeon/grid.ts";
import type { Box } from "../picture/scene.ts";
import { mix } from "./field.ts";

/** Where a label may go, best first: its middle from its ghost's, in labels, past the ghost's edge. */
const SPOTS: Point[] = [
  [0, -0.5],
  [0, 0.5],
  [0.5, 0],
  [-0.5, 0],
  [0, -1.55],
  [0, 1.55],
];
/** Of the picture. More would hide the race. */
const MOST_COVERED = 0.1;
/** A label that has lost its spot stays away this long, or it would flicker. */
const AWAY_MS = 900;
/** It slides most of the way to a new spot in this long. */
const SLIDE_MS = 90;

/** A name that wants to be shown beside a ghost. All is in pixels. */
export interface Label extends Size {
  /** Where it was last drawn, from its ghost. Nothing while it is not shown. */
  shown?: { spot: Point; offset: Point };
  awayUntil?: number;
}

const overlap = (one: Box, other: Box): boolean =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

/** Finds room for the labels of one frame, first come first served. None covers an earlier one or its ghost. */
export class LabelLayout {
  private readonly taken: Box[] = [];
  private spare: number;

  constructor(
    private readonly picture: Size,
    private readonly ghostSize: number,
    private readonly now: number,
    /** Since the frame before. `Infinity` if this one does not follow on from it. */
    private readonly elapsed: number,
  ) {
    this.spare = picture.width * picture.height * MOST_COVERED;
  }

  get isFull(): boolean {
    return this.spare <= 0;
  }

  /** Where to draw it, if anywhere. */
  place(label: Label, ghost: Point): Box | undefined {
    const followsOn = Number.isFinite(this.elapsed);
    const before = followsOn ? label.shown : undefined;
    if (followsOn && this.now < (label.awayUntil ?? 0)) return undefined;
    const body = this.boxAt({ width: this.ghostSize, height: this.ghostSize }, ghost, [0, 0]);
    const isFree = (spot: Point): boolean => {
      const box = this.boxAt(label, ghost, this.offsetOf(label, spot));
      return !overlap(box, body) && !this.taken.some((other) => overlap(box, other));
    };
    const spot = before && isFree(before.spot) ? before.spot : SPOTS.find(isFree);
    if (!spot) {
      Object.assign(label, { shown: undefined, awayUntil: this.now + AWAY_MS });
      return undefined;
    }
    const wanted = this.offsetOf(label, spot);
    this.taken.push(body, this.boxAt(label, ghost, wanted));
    this.spare -= label.width * label.height;
    const [x, y] = before?.offset ?? wanted;
    const share = 1 - Math.exp(-this.elapsed / SLIDE_MS);
    const offset: Point = [mix(x, wanted[0], share), mix(y, wanted[1], share)];
    Object.assign(label, { shown: { spot, offset }, awayUntil: 0 });
    return this.boxAt(label, ghost, offset);
  }

  private offsetOf({ width, height }: Label, [across, down]: Point): Point {
    const edge = 0.6 * this.ghostSize;
    return [across * width + Math.sign(across) * edge, down * height + Math.sign(down) * edge];
  }

  private boxAt({ width, height }: Label, [x, y]: Point, [dx, dy]: Point): Box {
    const within = (middle: number, length: number, room: number): number =>
      Math.round(Math.max(Math.min(middle - length / 2, room - length), 0));
    const left = within(x + dx, width, this.picture.width);
    return { left, top: within(y + dy, height, this.picture.height), width, height };
  }
}
