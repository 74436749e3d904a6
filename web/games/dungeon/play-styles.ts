import type { DungeonShown } from "#shared/dungeon/schemas.ts";
import type { Choice } from "../../ui/choices.tsx";

type PlayStyle = Pick<DungeonShown, "variant" | "pace">;

export const LIVE_RACE = {
  label: "Live race",
  hint: "Everyone moves when they like",
  variant: "classic",
  pace: "live",
} as const;
export const STYLES: (Choice & PlayStyle)[] = [
  LIVE_RACE,
  { label: "Race in turns", hint: "A step each", variant: "classic", pace: "turns" },
  {
    label: "Arena",
    hint: "Share the gold, find items, and fight",
    variant: "arena",
    pace: "turns",
  },
  { label: "Chase", hint: "For two: a hero and a villain", variant: "chase", pace: "turns" },
];

export function styleOf({ variant, pace }: PlayStyle): Choice & PlayStyle {
  return STYLES.find((style) => style.variant === variant && style.pace === pace) ?? LIVE_RACE;
}

export function describeOptions(options: PlayStyle & { name: string }): string {
  const style = styleOf(options);
  return style === LIVE_RACE ? options.name : `${options.name}, ${style.label.toLowerCase()}`;
}
