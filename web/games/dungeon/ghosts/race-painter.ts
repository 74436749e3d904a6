import type { Point } from "#shared/dungeon/grid.ts";
import { type Brush, brushOn, colour } from "../picture/brush.ts";
import type { Box } from "../picture/scene.ts";
import { hasStopped, opacityOf, placesAt, pointOf, type Runner } from "./field.ts";
import { paintGround } from "./ground.ts";
import { type Label, LabelLayout } from "./labels.ts";
import { colourNameOf, ghostShape, ghostSprite, labelSprite, SPRITE_MARGIN } from "./looks.ts";

/** In the heights of the page's letters, which are larger on a projector. */
const [SMALLEST_GHOST, LARGEST_GHOST, LABEL_SIZE] = [1.55, 3.5, 0.85];
/** At the end of a race of so few, even those who did not get out are named. */
const FEW = 8;
const [TRAILS, TRAIL_MOVES] = [24, 5];
/** So that a crowd with no room for names does not have every name tried in every frame. */
const MOST_LABELS_TRIED = 60;

export interface Course {
  rows: string[];
  part: Box;
  runners: Runner[];
  areBots: boolean;
}

/** Paints a race at one size. The dungeon, each ghost and each name are drawn once, and then only copied. */
export class RacePainter {
  private readonly brush: Brush;
  /** You, and then the leaders: they are on top, and the first to get a label. */
  private readonly runners: Runner[];
  private readonly sprites: HTMLCanvasElement[];
  private readonly labels = new Map<Runner, Label & { sprite: HTMLCanvasElement }>();
  // In the canvas's own pixels.
  private readonly tile: number;
  private readonly corner: Point;
  private readonly ghostSize: number;
  private readonly labelSize: number;

  constructor(
    ground: HTMLCanvasElement,
    canvas: HTMLCanvasElement,
    { rows, part, runners, areBots }: Course,
  ) {
    const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
    const height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
    for (const each of [ground, canvas]) Object.assign(each, { width, height });
    const letter = Number.parseFloat(getComputedStyle(canvas).fontSize) * devicePixelRatio;
    const { size, x, y } = paintGround(ground, rows, part, letter);
    this.brush = brushOn(canvas);
    this.tile = size;
    this.corner = [x, y];
    this.ghostSize = Math.min(Math.max(size, SMALLEST_GHOST * letter), LARGEST_GHOST * letter);
    this.labelSize = Math.round(LABEL_SIZE * letter);
    this.runners = runners.toSorted((one, other) => Number(other.isYou) - Number(one.isYou));
    const drawn = new Map<string, HTMLCanvasElement>();
    this.sprites = this.runners.map(({ member }) => {
      const shape = ghostShape(member, areBots);
      const sprite = drawn.get(String(shape)) ?? ghostSprite(shape, this.ghostSize);
      drawn.set(String(shape), sprite);
      return sprite;
    });
  }

  /** `elapsed` is the time since the frame before, or `Infinity` for a still picture. */
  paint(moves: number, now: number, elapsed: number): void {
    const { brush, runners, ghostSize } = this;
    brush.clearRect(0, 0, brush.canvas.width, brush.canvas.height);
    const isOver = runners.every((runner) => hasStopped(runner, moves));
    const places = placesAt(runners, moves, ghostSize / this.tile).map((at) => this.pixelAt(at));

    if (isOver) {
      const best = runners.find(({ won, place }) => won && place === 1);
      for (const runner of runners.filter((each) => each === best || each.isYou))
        this.paintTrail(runner, 0, runner.route.length, 0.9);
    } else {
      for (const runner of runners.filter((each) => !hasStopped(each, moves)).slice(0, TRAILS))
        this.paintTrail(runner, Math.max(moves - TRAIL_MOVES, 0), moves, 0.45);
    }

    const toCorner = ghostSize * (0.5 + SPRITE_MARGIN);
    for (let index = runners.length - 1; index >= 0; index--) {
      const [runner, sprite, place] = [runners[index], this.sprites[index], places[index]];
      if (!runner || !sprite || !place) continue;
      const opacity = isOver && runner.vanishes ? 0 : opacityOf(runner, moves);
      if (opacity === 0) continue;
      brush.globalAlpha = opacity;
      brush.drawImage(sprite, Math.round(place[0] - toCorner), Math.round(place[1] - toCorner));
    }
    brush.globalAlpha = 1;

    // One who has stopped makes way for those still running, until the end shows the best again.
    const isNamed = (runner: Runner): boolean =>
      runner.name !== "" &&
      (runner.isYou ||
        !hasStopped(runner, moves) ||
        (isOver && (runner.won ? !runner.vanishes : runners.length <= FEW)));
    this.paintLabels(places, isNamed, new LabelLayout(brush.canvas, ghostSize, now, elapsed));
  }

  private pixelAt([x, y]: Point): Point {
    return [this.corner[0] + (x + 0.5) * this.tile, this.corner[1] + (y + 0.5) * this.tile];
  }

  private paintTrail(runner: Runner, from: number, to: number, opacity: number): void {
    const { brush } = this;
    brush.beginPath();
    for (let move = from; move < to; move = Math.floor(move) + 1)
      brush.lineTo(...this.pixelAt(pointOf(runner, move)));
    brush.lineTo(...this.pixelAt(pointOf(runner, to)));
    brush.globalAlpha = opacity;
    brush.strokeStyle = colour(colourNameOf(runner.member));
    brush.lineWidth = this.ghostSize * (runner.isYou ? 0.12 : 0.22);
    brush.lineJoin = "bevel";
    brush.stroke();
  }

  private paintLabels(
    places: Point[],
    isNamed: (runner: Runner) => boolean,
    layout: LabelLayout,
  ): void {
    const { brush } = this;
    const placed: [HTMLCanvasElement, Box][] = [];
    let tried = 0;
    brush.beginPath();
    for (const [index, runner] of this.runners.entries()) {
      const place = places[index];
      if (layout.isFull || tried === MOST_LABELS_TRIED) break;
      if (!place || !isNamed(runner)) continue;
      tried++;
      const label = this.labelOf(runner);
      const box = layout.place(label, place);
      if (!box) continue;
      placed.push([label.sprite, box]);
      // A thread ties a label to its ghost, where others have come between them.
      const [dx, dy] = [box.left + box.width / 2 - place[0], box.top + box.height / 2 - place[1]];
      const toEdge = Math.min(this.ghostSize / 2 / Math.hypot(dx, dy), 1);
      brush.moveTo(place[0] + dx * toEdge, place[1] + dy * toEdge);
      brush.lineTo(place[0] + dx, place[1] + dy);
    }
    brush.strokeStyle = colour("on-felt");
    brush.lineWidth = this.labelSize / 10;
    brush.stroke();
    for (const [sprite, { left, top }] of placed.reverse()) brush.drawImage(sprite, left, top);
  }

  private labelOf(runner: Runner): Label & { sprite: HTMLCanvasElement } {
    let label = this.labels.get(runner);
    if (!label) {
      const sprite = labelSprite(runner.isYou ? "You" : runner.name, runner.member, this.labelSize);
      label = { sprite, width: sprite.width, height: sprite.height };
      this.labels.set(runner, label);
    }
    return label;
  }
}
