import { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

/** Plain unless the stream is a terminal whose user has not asked for no colour. */
export function styled(
  style: Style,
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  const wanted = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? styleText(style, text, { stream }) : text;
}
