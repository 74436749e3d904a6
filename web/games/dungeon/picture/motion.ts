import { isSamePoint, neighbour, type Point, stepsBetween } from "#shared/dungeon/grid.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { Scene } from "./scene.ts";

const GLIDE_MS = 120;
const FLOAT_MS = 800;
/** A glide is this far along when it is first painted, so that the very next frame shows it. */
const HEAD_START_MS = 16;
/** A longer way than this is a jump, as after a lost connection. */
const LONGEST_GLIDE = 8;
const BUMP_DEPTH = 0.3;

interface Glide {
  from: Point;
  to: Point;
  began: number;
}

/** Words that rise from a tile and fade: gold won, or hit points lost. */
export interface Float {
  text: string;
  colour: string;
  position: Point;
  began: number;
}

/** What is on the move between one scene and the next. */
export class Motion {
  private glides = new Map<Seat, Glide>();
  private floats: Float[] = [];
  private scene: Scene | undefined;

  show(scene: Scene, now: number): void {
    const before = this.scene;
    const isStill =
      scene.jumps !== before?.jumps || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (isStill) this.floats = [];
    const glides = new Map<Seat, Glide>();
    for (const { seat, position, gold = 0, health } of scene.actors) {
      const [last, at] = [this.glides.get(seat), this.placeOf(seat, now)];
      const bump = seat === scene.followed && scene.bump !== before?.bump && scene.bump;
      const from = bump ? between(position, neighbour(position, bump.direction), BUMP_DEPTH) : at;
      if (isStill || !from || stepsBetween(from, position) > LONGEST_GLIDE) {
        glides.set(seat, { from: position, to: position, began: -GLIDE_MS });
      } else if (last && !bump && isSamePoint(last.to, position)) glides.set(seat, last);
      else glides.set(seat, { from, to: position, began: now - HEAD_START_MS });

      const was = before?.actors.find((actor) => actor.seat === seat);
      if (!was || isStill) continue;
      this.float(gold - (was.gold ?? 0), "gold", position, now);
      this.float((health ?? 0) - (was.health ?? 0), "blood", position, now);
    }
    this.glides = glides;
    this.scene = scene;
  }

  placeOf(seat: Seat, now: number): Point | undefined {
    const glide = this.glides.get(seat);
    if (!glide) return undefined;
    return between(glide.to, glide.from, Math.max(1 - (now - glide.began) / GLIDE_MS, 0) ** 2);
  }

  /** Each with its age, from 0 to 1. */
  floatsAt(now: number): [Float, number][] {
    this.floats = this.floats.filter(({ began }) => now - began < FLOAT_MS);
    return this.floats.map((float) => [float, (now - float.began) / FLOAT_MS]);
  }

  isMoving(now: number): boolean {
    return (
      this.floats.length > 0 ||
      [...this.glides.values()].some(({ began }) => now - began < GLIDE_MS)
    );
  }

  private float(change: number, colour: string, position: Point, began: number): void {
    if (change === 0) return;
    this.floats.push({ text: change > 0 ? `+${change}` : `−${-change}`, colour, position, began });
  }
}

function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}
