import { look, move } from "./parlour.mjs";

while (true) {
  const rows = look();
  if (rows[1][2] !== "#") {
    move("N");
  } else {
    // This goes east without looking there first.
    move("E");
  }
}
