import { parse, TomlError } from "smol-toml";
import type { CheckedVariant } from "#shared/check/report.ts";
import { decodeText } from "#shared/decode.ts";
import { type Weights, weigh } from "#shared/lab/rubric/weights.ts";
import { LIMITS } from "#shared/limits.ts";
import { oneLine } from "#shared/text.ts";
import { InputError } from "../terminal/exit.ts";
import { readWithin } from "../terminal/files.ts";

/** The chase has a rule more, so the marks for commands are shared out differently. */
export type WeightsByVariant = Record<CheckedVariant, Weights>;

/** The course's weights, with the changes in a teacher's file if there is one. */
export async function readWeights(path: string | undefined): Promise<WeightsByVariant> {
  const changes = path === undefined ? {} : await readChanges(path);
  const weightsOf = (variant: CheckedVariant): Weights => {
    const weights = weigh(variant, changes);
    if (!weights.ok) throw new InputError(`${oneLine(path ?? "")}: ${weights.error.message}`);
    return weights.value;
  };
  return { classic: weightsOf("classic"), chase: weightsOf("chase") };
}

async function readChanges(path: string): Promise<Record<string, unknown>> {
  const bytes = await readWithin(path, LIMITS.rosterBytes, "the weights");
  try {
    return parse(decodeText(bytes));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new InputError(
      `${oneLine(path)}:${error.line}: give each name once, on a line such as cleverness = 12.5`,
    );
  }
}
