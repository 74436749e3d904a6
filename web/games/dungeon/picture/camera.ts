import { type Signal, signal } from "@preact/signals";
import type { Point } from "#shared/dungeon/grid.ts";
import type { Box } from "./scene.ts";

/** Where tiles lie on a canvas, in its own pixels: the size of one, and the corner of tile 0, 0. */
export interface Frame {
  size: number;
  x: number;
  y: number;
  /** Otherwise a tile is too small for a picture, and is a plain square of colour. */
  isDetailed: boolean;
}

// Sizes of a tile, in CSS pixels.
const ZOOMS = [3, 5, 8, 14, 19, 26, 34, 44, 56, 72];
const SMALLEST_UNASKED = 26;
const LARGEST_FITTED = 56;

/** Past either of these, tiles are plain: a picture would be a smudge, or a frame would take too long. */
const FEWEST_PIXELS_DETAILED = 10;
const MOST_TILES_DETAILED = 4000;

interface Setting {
  /** The whole scene is fitted to the canvas. */
  isOverview: boolean;
  zoom?: number;
  /** Where it has been moved to, away from what it follows. */
  centre?: Point;
}

/** In CSS pixels, but for `centre`, which is a tile. */
interface Shot {
  tile: number;
  centre: Point;
  width: number;
  height: number;
}

/** Which part of a scene is on the canvas, and how large. */
export class Camera {
  readonly setting: Signal<Setting>;
  /** As it was last painted. */
  private shot: Shot = { tile: 1, centre: [0, 0], width: 0, height: 0 };

  constructor(
    isOverview: boolean,
    /** Along the shorter side of the canvas, until the player zooms. */
    private readonly tilesInView = 8,
  ) {
    this.setting = signal<Setting>({ isOverview });
  }

  get isOverview(): boolean {
    return this.setting.value.isOverview;
  }

  frame(
    { clientWidth: width, clientHeight: height }: HTMLElement,
    bounds: Box,
    followed: Point | undefined,
  ): Frame {
    const { isOverview, zoom, centre: moved } = this.setting.peek();
    const within = (wanted: number, from: number, length: number): number =>
      Math.min(Math.max(wanted, from), from + length - 1);
    const middle: Point = [
      bounds.left + (bounds.width - 1) / 2,
      bounds.top + (bounds.height - 1) / 2,
    ];
    const [wantedX, wantedY] = isOverview ? middle : (moved ?? followed ?? middle);
    const centre: Point = [
      within(wantedX, bounds.left, bounds.width),
      within(wantedY, bounds.top, bounds.height),
    ];
    const fitted = isOverview
      ? Math.min(width / (bounds.width + 0.5), height / (bounds.height + 0.5))
      : Math.max(Math.min(width, height) / this.tilesInView, SMALLEST_UNASKED);
    const wanted = (isOverview ? undefined : zoom) ?? Math.min(fitted, LARGEST_FITTED);

    const tiles = Math.min(width / wanted, bounds.width) * Math.min(height / wanted, bounds.height);
    const isDetailed =
      wanted * devicePixelRatio >= FEWEST_PIXELS_DETAILED && tiles <= MOST_TILES_DETAILED;
    // The edges of a tile that has a picture fall on whole pixels.
    const size = isDetailed ? Math.floor(wanted * devicePixelRatio) : wanted * devicePixelRatio;
    this.shot = { tile: size / devicePixelRatio, centre, width, height };
    const corner = (length: number, at: number): number =>
      Math.round((length * devicePixelRatio) / 2 - (at + 0.5) * size);
    return { size, isDetailed, x: corner(width, centre[0]), y: corner(height, centre[1]) };
  }

  /** The tile at a point of the canvas, in CSS pixels. */
  tileAt([x, y]: Point): Point {
    const { tile, centre, width, height } = this.shot;
    return [
      Math.floor(centre[0] + 0.5 + (x - width / 2) / tile),
      Math.floor(centre[1] + 0.5 + (y - height / 2) / tile),
    ];
  }

  zoom(way: 1 | -1): void {
    const { tile } = this.shot;
    const zoom =
      way > 0
        ? ZOOMS.find((each) => each > tile * 1.1)
        : ZOOMS.findLast((each) => each < tile / 1.1);
    if (zoom) {
      this.shot.tile = zoom;
      this.change({ isOverview: false, zoom });
    } else if (way < 0) this.change({ isOverview: true });
  }

  toggleOverview(): void {
    this.change({ isOverview: !this.isOverview, centre: undefined });
  }

  /** By CSS pixels, as if the map were dragged. */
  pan([dx, dy]: Point): void {
    const { tile, centre } = this.shot;
    this.shot.centre = [centre[0] - dx / tile, centre[1] - dy / tile];
    if (!this.isOverview) this.change({ centre: this.shot.centre });
  }

  lookAt(centre: Point): void {
    this.change({ isOverview: false, centre });
  }

  /** Moves no further than it must to have this tile well in view. */
  bringIntoView([x, y]: Point): void {
    const { tile, centre, width, height } = this.shot;
    const beyond = (offset: number, length: number): number =>
      Math.sign(offset) * Math.max(Math.abs(offset) * tile - length / 2 + 1.5 * tile, 0);
    this.pan([-beyond(x - centre[0], width), -beyond(y - centre[1], height)]);
  }

  /** Goes back to what it follows. */
  follow(): void {
    if (this.setting.peek().centre) this.change({ centre: undefined });
  }

  private change(change: Partial<Setting>): void {
    this.setting.value = { ...this.setting.peek(), ...change };
  }
}
