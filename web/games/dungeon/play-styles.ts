import type { DungeonShown } from "#shared/dungeon/schemas.ts";
import { variantOf } from "#shared/dungeon/variants.ts";

export type PlayStyle = Pick<DungeonShown, "variant" | "pace">;

export function labelOf(style: PlayStyle): string {
  const { canBeLive, title } = variantOf(style);
  if (!canBeLive) return title;
  return style.pace === "live" ? "Live race" : "Race in turns";
}

export function describeOptions(options: PlayStyle & { name: string }): string {
  return options.pace === "live"
    ? options.name
    : `${options.name}, ${labelOf(options).toLowerCase()}`;
}
