import { VARIANTS, type Variant } from "#shared/dungeon/variants.ts";
import type { Experiment } from "#shared/lab/experiment.ts";

/** What a bot does in the chase, and whom it meets there. */
export interface Part extends Pick<Experiment, "role" | "against"> {
  label: string;
  /** Those that the lab begins with. */
  bots: string[];
}

const { bots } = VARIANTS.chase.lab;
const ALONE: Part = { label: "Hero, alone", against: [], bots };

export const HUNTED: Part = { label: "Hero, against Stalker", against: ["stalker"], bots };
export const PARTS: Part[] = [
  ALONE,
  HUNTED,
  {
    label: "Villain, against Clever",
    role: "villain",
    against: ["clever"],
    bots: ["random", "stalker"],
  },
];

/** The part of this name, in a variant that has parts. */
export function partIn(variant: Variant, name: string): Part | undefined {
  return VARIANTS[variant].hasVillain
    ? (PARTS.find(({ label }) => label === name) ?? ALONE)
    : undefined;
}
