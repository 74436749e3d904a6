import type { Frame, Variable } from "#shared/workshop/record.ts";

export interface ComparedVariable extends Variable {
  isChanged: boolean;
  /** At the step before, unless it is new. */
  was?: string;
}

export interface ComparedFrame extends Frame {
  variables: ComparedVariable[];
}

/** The frames of one step, beside those of the step before. */
export function compareFrames(frames: Frame[], before: Frame[]): ComparedFrame[] {
  let isSameCall = true;
  return frames.map((frame, depth) => {
    isSameCall &&= before[depth]?.name === frame.name;
    const earlier = isSameCall ? before[depth]?.variables : undefined;
    const variables = frame.variables.map(({ name, value }) => {
      const was = earlier?.find((each) => each.name === name)?.value;
      return { name, value, was, isChanged: was !== value };
    });
    return { ...frame, variables };
  });
}

/** In a printed list: a string, or a list with none inside it. */
const ROW = /'[^'\n]*'|"[^"\n]*"|\[[^[\]\n]*\]/g;
const LEAST_SIDE = 3;

/** A look or a grid gets a line for each row, so that its columns line up. Nothing else changes. */
export function layOut(value: string): string {
  const rows = value.startsWith("[") ? (value.slice(1).match(ROW) ?? []) : [];
  const [first = ""] = rows;
  const isRow = (row: string): boolean =>
    first.startsWith("[")
      ? row.startsWith("[") && row.split(",").length >= LEAST_SIDE
      : row.length === first.length && row.length >= LEAST_SIDE + 2;
  // JavaScript has a space inside its brackets.
  const open = value.startsWith("[ ") ? "[ " : "[";
  const listed = `${open}${rows.join(", ")}`;
  return rows.length >= LEAST_SIDE && rows.every(isRow) && value.startsWith(listed)
    ? `${open}${rows.join(`,\n${" ".repeat(open.length)}`)}${value.slice(listed.length)}`
    : value;
}
