import { BOT, HIDDEN, isSamePoint, offsetFrom, PERSON, type Point } from "./grid.ts";
import type { Sight } from "./schemas.ts";
import { type DungeonState, isInside, type Racer, tileFor } from "./state.ts";
import { isInSight, REACH } from "./view.ts";

export function canSee(racer: Racer, point: Point): boolean {
  return isInSight(offsetFrom(racer.position, point));
}

export function sightOf({ map, racers }: DungeonState, racer: Racer): Sight {
  const [x, y] = racer.position;
  const others = racers
    .filter(isInside)
    .filter((other) => other !== racer && canSee(racer, other.position));

  function symbolAt(dx: number, dy: number): string {
    if (!isInSight([dx, dy])) return HIDDEN;
    const point: Point = [x + dx, y + dy];
    const other = others.find(({ position }) => isSamePoint(position, point));
    const isCentre = dx === 0 && dy === 0;
    if (other && !isCentre) return other.kind === "bot" ? BOT : PERSON;
    return tileFor(map, racer, point);
  }

  const look: string[] = [];
  for (let dy = -REACH; dy <= REACH; dy++) {
    let row = "";
    for (let dx = -REACH; dx <= REACH; dx++) row += symbolAt(dx, dy);
    look.push(row);
  }
  return {
    position: offsetFrom(racer.start, racer.position),
    look,
    others: others.map(({ seat, position }) => ({
      seat,
      position: offsetFrom(racer.start, position),
    })),
  };
}
