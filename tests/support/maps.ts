import { steps } from "./actions.ts";

/** A square hall with every tile open, and a coin in each row. Nobody wins it by accident. */
export function hall(side) {
  const row = (y) => `${".".repeat(side - 2)}G${y === 0 ? "E" : "."}`;
  return `win ${side}\n${Array.from({ length: side }, (_, y) => row(y)).join("\n")}`;
}

/** From the top left, to and fro along every fourth row, which brings every tile into sight. */
export function sweep(side) {
  const [east, west] = ["E", "W"].map((way) => way.repeat(side - 1));
  return steps(
    Array(side / 8)
      .fill(`${east}SSSS${west}`)
      .join("SSSS"),
  );
}
