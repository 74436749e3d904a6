import { DIRECTIONS, isSamePoint, neighbour, type Point } from "#shared/dungeon/grid.ts";
import type { ChaseView, DungeonGame, DungeonView } from "#shared/dungeon/schemas.ts";
import { REACH } from "#shared/dungeon/variants.ts";
import { turnsSince } from "#shared/dungeon/view/chase.ts";
import { COVERED, recall } from "#shared/dungeon/view/memory.ts";
import { wayTo } from "#shared/dungeon/view/paths.ts";
import type { Seat } from "#shared/game/rules.ts";
import { type Brush, colour, paintShape, paintText } from "../picture/brush.ts";
import { pixelOf, tint } from "../picture/pixels.ts";
import { type Box, boxRound, headgearOf, type Scene, sceneOf } from "../picture/scene.ts";
import { figureShape } from "../picture/shapes.tsx";
import { lastSeen, TRAIL_TURNS, whereabouts } from "./knowledge.ts";
import type { Route } from "./pilot.ts";

/** How much of the dark lies on the oldest memory. */
const DIMMEST = 0.68;
/** The share of a look's light that outlasts a turn. */
const LASTING = 0.8;
/** In CSS pixels. On a tile that is smaller, a mark is a smudge. */
const SMALLEST_MARKED = 18;
const SMALLEST_GHOST = 20;
const MOST_DOTS = 60;

/** A player's own picture: what it has seen, fading, and what it knows of the other. */
export function rememberedScene(
  game: DungeonGame,
  chase: ChaseView,
  you: Seat,
  route?: Route,
): Scene {
  const { view, seats } = game;
  const { memory, position } = view;
  const reached = whereabouts(view, chase);
  const dots = route ? tilesOf(route, view) : [];
  return {
    ...sceneOf(game, memory, [{ seat: you, position, isOut: !seats[you]?.playing }]),
    wearsNumbers: false,
    followed: you,
    outlined: route && boxRound(route.destination),
    overlay(brush, box, pixel): void {
      fade(brush, box, chase);
      if (1 / pixel >= SMALLEST_MARKED) markUnknown(brush, box, view);
      paintLookEdge(brush, position, pixel);
      paintWhereabouts(brush, reached, chase, pixel);
      paintDots(brush, dots);
      paintGhost(brush, game, chase, pixel);
    },
  };
}

function lightAt(age: number): number {
  return LASTING ** age;
}

function fade(brush: Brush, box: Box, chase: ChaseView): void {
  const shade = (light: number): number => pixelOf("dungeon-dark", DIMMEST * (1 - light));
  const oldest = shade(0);
  const shades = new Map<number, number>();
  const keyOf = (x: number, y: number): number => x * 2 ** 16 + y;
  for (const look of chase.looks) {
    const { from } = look;
    const own = shade(lightAt(turnsSince(look, chase)));
    for (let y = from[1] - REACH; y <= from[1] + REACH; y++)
      for (let x = from[0] - REACH; x <= from[0] + REACH; x++) shades.set(keyOf(x, y), own);
  }
  tint(brush, box, (x, y) => shades.get(keyOf(x, y)) ?? oldest);
}

/** A tile that was only stood on, or seen with somebody on it, may hold anything. */
function markUnknown(brush: Brush, { left, top, width, height }: Box, view: DungeonView): void {
  brush.globalAlpha = 0.45;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++)
      if (recall(view.memory, [x, y]) === COVERED && !isSamePoint([x, y], view.position))
        paintText(brush, "?", [x + 0.5, y + 0.54], 0.4, "dungeon-dark");
  }
  brush.globalAlpha = 1;
}

/** The tiles that a look from here would show. */
function paintLookEdge(brush: Brush, [x, y]: Point, pixel: number): void {
  brush.save();
  brush.strokeStyle = `${colour("dungeon-torch")}80`;
  brush.lineWidth = 1.5 * pixel;
  brush.setLineDash([0.12, 0.13]);
  brush.strokeRect(x - REACH, y - REACH, 2 * REACH + 1, 2 * REACH + 1);
  brush.restore();
}

/** Shaded and edged, so that it does not rest on colour alone. It thins as it spreads. */
function paintWhereabouts(brush: Brush, tiles: Point[], chase: ChaseView, pixel: number): void {
  const held = new Set(tiles.map(String));
  const [area, edge] = [new Path2D(), new Path2D()];
  for (const [x, y] of tiles) {
    area.rect(x, y, 1, 1);
    for (const way of DIRECTIONS) {
      const [nextX, nextY] = neighbour([x, y], way);
      if (held.has(String([nextX, nextY]))) continue;
      edge.rect(Math.max(x, nextX), Math.max(y, nextY), Number(nextX === x), Number(nextY === y));
    }
  }
  const warmth = 1 - (lastSeen(chase)?.age ?? 0) / (TRAIL_TURNS + 1);
  brush.save();
  brush.fillStyle = brush.strokeStyle = colour(chase.role === "hero" ? "blood" : "seat-5");
  brush.globalAlpha = 0.06 + 0.3 * warmth ** 2;
  brush.fill(area);
  brush.globalAlpha = 0.25 + 0.7 * warmth;
  brush.lineWidth = 2 * pixel;
  brush.lineJoin = "round";
  brush.stroke(edge);
  brush.restore();
}

function tilesOf({ destination }: Route, { memory, position }: DungeonView): Point[] {
  const tiles: Point[] = [];
  for (let at = position; tiles.length < MOST_DOTS && !isSamePoint(at, destination); ) {
    const way = wayTo(memory, at, (_, x, y) => isSamePoint(destination, [x, y]));
    if (!way) break;
    at = neighbour(at, way.firstStep);
    tiles.push(at);
  }
  return tiles;
}

function paintDots(brush: Brush, tiles: Point[]): void {
  brush.fillStyle = colour("on-felt");
  for (const [x, y] of tiles) {
    brush.beginPath();
    brush.arc(x + 0.5, y + 0.5, 0.08, 0, 2 * Math.PI);
    brush.fill();
  }
}

/** The other player where they were last seen, with the turns that have passed since. */
function paintGhost(brush: Brush, game: DungeonGame, chase: ChaseView, pixel: number): void {
  const seen = lastSeen(chase);
  const seat = chase.role === "hero" ? chase.villain : chase.hero;
  if (!seen || seat === null) return;
  const scale = Math.max(SMALLEST_GHOST * pixel, 1);
  const isBot = game.seats[seat]?.kind === "bot";
  brush.save();
  brush.translate(seen.position[0] + 0.5, seen.position[1] + 0.5);
  brush.scale(scale, scale);
  brush.globalAlpha = 0.35 + 0.65 * lightAt(seen.age);
  paintShape(brush, [-0.5, -0.5], figureShape(seat, isBot, headgearOf(game.view, seat)));
  brush.globalAlpha = 1;
  if (seen.age > 0) paintTag(brush, `${seen.age} ago`);
  brush.restore();
}

/** At the feet of a figure. */
function paintTag(brush: Brush, text: string): void {
  const width = 0.2 * text.length + 0.1;
  brush.fillStyle = colour("on-felt");
  brush.beginPath();
  brush.roundRect(-width / 2, 0.3, width, 0.4, 0.14);
  brush.fill();
  paintText(brush, text, [0, 0.51], 0.32, "dungeon-dark");
}
