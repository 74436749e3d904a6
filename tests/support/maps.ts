/** A square hall with every tile open, and a coin in each row. Nobody wins it by accident. */
export function hall(side) {
  const row = (y) => `${".".repeat(side - 2)}G${y === 0 ? "E" : "."}`;
  return `win ${side}\n${Array.from({ length: side }, (_, y) => row(y)).join("\n")}`;
}
