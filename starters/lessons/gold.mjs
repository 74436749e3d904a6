import { look, move, pickup } from "./parlour.mjs";

while (true) {
  const rows = look();
  // If you stand on gold, pick it up.

  if (rows[1][2] !== "#") {
    move("N");
  } else if (rows[2][3] !== "#") {
    move("E");
  } else if (rows[3][2] !== "#") {
    move("S");
  } else {
    move("W");
  }
}
