import type { DungeonGame } from "#shared/dungeon/schemas.ts";
import type { Role } from "#shared/dungeon/variants.ts";
import type { First, SeatRequest } from "#shared/game/schemas.ts";
import { nextSeat } from "#shared/game/seats.ts";
import type { Choice } from "../../../ui/choices.tsx";

// Choosing a side in the settings. The option `first` is the hero's seat.

type Side = Role | "chance";

export const ROLE_CHOICES: Record<Side, Choice & { id: Side; summary: string }> = {
  hero: {
    id: "hero",
    label: "The hero",
    hint: "Get the gold, and get out",
    summary: "as the hero",
  },
  villain: {
    id: "villain",
    label: "The villain",
    hint: "Find the hero first",
    summary: "as the villain",
  },
  chance: { id: "chance", label: "Either", hint: "Chance decides", summary: "on either side" },
};

/** As in a rematch with no new settings: friends swap, and against a bot a person keeps their role. */
export function nextRole(current: DungeonGame | undefined): Side {
  if (!current) return "hero";
  const { options, view, you, outcome, seats } = current;
  if (options.first === "random") return "chance";
  const isHero = (view.chase?.hero ?? options.first) === you;
  const swaps = view.chase && outcome && !seats.some(({ bot }) => bot);
  return isHero === !swaps ? "hero" : "villain";
}

/** The hero's seat for each side that this person may choose. One who plays alone or watches has no choice. */
export function sidesIn(
  current: DungeonGame | undefined,
  planned: SeatRequest[] = [],
): Record<Side, First> | undefined {
  const you = current?.you ?? 0;
  const { length } = current?.seats ?? planned;
  if (length < 2 || current?.seats[you]?.watches) return undefined;
  const isRival = current?.seats.map(
    ({ taken, watches }, seat) => taken && !watches && seat !== you,
  );
  const rival = isRival?.includes(true) ? nextSeat(you, isRival) : (you + 1) % length;
  return { hero: you, villain: rival, chance: "random" };
}
