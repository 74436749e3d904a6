// The package's own types would bring all of Node's into the site's. web/tsconfig.json points here.
export function stringify(
  rows: object[],
  options: Record<"header" | "quoted" | "escape_formulas" | "bom", boolean>,
): string;
