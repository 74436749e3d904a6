// A move's round trip, with nothing else going on.
import { BEHIND_THE_ROUTER, CONTENDERS } from "./contenders.js";
import { printTable } from "./figures.js";
import { measure } from "./heats.js";

printTable("A move's round trip by socket", await measure(CONTENDERS, "bySocket"));
const { Parlour, floor } = CONTENDERS;
printTable(
  "A move's round trip by HTTP",
  await measure({ Parlour, floor, ...BEHIND_THE_ROUTER }, "byHttp"),
);
