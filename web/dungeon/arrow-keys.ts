import type { Direction } from "../../shared/dungeon/grid.ts";

export const ARROW_KEYS: Record<Direction, string> = {
  N: "ArrowUp",
  E: "ArrowRight",
  S: "ArrowDown",
  W: "ArrowLeft",
};
