import { CHECKED_VARIANTS, type CheckedVariant, rulesOf } from "../../check/report.ts";
import { ok, type Result, refuse } from "../../game/result.ts";
import { listed, quote } from "../../text.ts";
import { LEVELS } from "./levels.ts";

/** The parts of the coursework, with the marks that the course gives them. */
export const PARTS = [
  { id: "maps", title: "Reading maps", marks: 20 },
  { id: "commands", title: "The game's commands", marks: 20 },
  { id: "bot", title: "A basic bot", marks: 10 },
  { id: "cleverness", title: "The bot's cleverness", marks: 30 },
  { id: "report", title: "Testing and the report", marks: 20 },
] as const;
export type PartId = (typeof PARTS)[number]["id"];

const WORDING = "wording";
const MOST_MARKS = 10_000;

/** One thing that earns marks: a rule of the game, a level of the bot, or the report. */
export interface Criterion {
  /** Its name in a file of weights, and its column in the marks. */
  id: string;
  title: string;
  part: PartId;
  marks: number;
}

export interface Weights {
  criteria: Criterion[];
  /** The share of a rule's marks that a right result in other words earns. */
  wording: number;
}

export const ruleCriterion = (rule: string): string => `game_${rule.replaceAll("-", "_")}`;
export const levelCriterion = (level: string): string => `bot_${level}`;

/** Here `marks` are only proportions within a part. */
function criteriaOf(variant: CheckedVariant): Criterion[] {
  return [
    ...rulesOf(variant).map(({ id, title, topic }) => ({
      id: ruleCriterion(id),
      title,
      part: topic,
      marks: 1,
    })),
    ...LEVELS.map(({ id, title, part, marks }) => ({ id: levelCriterion(id), title, part, marks })),
    { id: "report", title: "Testing and the report", part: "report", marks: 1 },
  ];
}

/**
 * The course's weights, with a teacher's changes. A criterion that is named has those marks. The
 * others in its part share what is left of the part's, and whatever has no marks is dropped.
 */
export function weigh(
  variant: CheckedVariant,
  changes: Record<string, unknown> = {},
): Result<Weights> {
  const all = criteriaOf(variant);
  const known = [...PARTS, { id: WORDING }, ...CHECKED_VARIANTS.flatMap(criteriaOf)];
  const names = new Set(known.map(({ id }) => id));
  const given = new Map<string, number>();
  for (const [name, value] of Object.entries(changes)) {
    const most = name === WORDING ? 1 : MOST_MARKS;
    if (!names.has(name))
      return refuse("malformed", `${quote(name)} has no weight. Use ${listed([...names], "or")}.`);
    if (typeof value !== "number" || !(value >= 0 && value <= most))
      return refuse("malformed", `${name} must be a number from 0 to ${most}, with no quotes.`);
    given.set(name, value);
  }

  const criteria: Criterion[] = [];
  for (const part of PARTS) {
    const own = all.filter((each) => each.part === part.id);
    const total = given.get(part.id) ?? part.marks;
    const named = own.reduce((sum, { id }) => sum + (given.get(id) ?? 0), 0);
    const shares = own.reduce((sum, { id, marks }) => sum + (given.has(id) ? 0 : marks), 0);
    const left = Number((total - named).toFixed(6));
    if (left < 0 || (left > 0 && shares === 0)) {
      const message = `${part.id} has ${total} marks, but those given within it come to ${named}. Change them, or add the line ${part.id} = ${named}.`;
      return refuse("malformed", message);
    }
    for (const each of own)
      criteria.push({ ...each, marks: given.get(each.id) ?? (left * each.marks) / shares });
  }
  return ok({
    criteria: criteria.filter(({ marks }) => marks > 0),
    wording: given.get(WORDING) ?? 1,
  });
}
