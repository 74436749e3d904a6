import { goal, gold, look, move, pickup } from "./parlour.mjs";

function chooseWay(rows, wanted) {
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 5; column++) {
      if (rows[row][column] === wanted) {
        if (row < 2) return "N";
        // What about the other ways?
      }
    }
  }
  return anyWay(rows);
}

// A way with no wall, by chance.
function anyWay(rows) {
  const ways = [];
  if (rows[1][2] !== "#") ways.push("N");
  if (rows[2][3] !== "#") ways.push("E");
  if (rows[3][2] !== "#") ways.push("S");
  if (rows[2][1] !== "#") ways.push("W");
  return ways[Math.floor(Math.random() * ways.length)];
}

while (true) {
  const rows = look();
  if (rows[2][2] === "G" && gold() < goal()) {
    pickup();
  } else {
    // Once you have enough gold, want the exit.
    let wanted = "G";
    move(chooseWay(rows, wanted));
  }
}
