import { look, move } from "./parlour.mjs";

while (true) {
  const rows = look();
  if (rows[1][2] !== "#") {
    move("N");
  } else {
    // This does not look east first.
    move("E");
  }
}
