import { look, move, pickup } from "./parlour.mjs";

// One item of a list, by chance.
function choice(list) {
  return list[Math.floor(Math.random() * list.length)];
}

while (true) {
  const rows = look();
  if (rows[2][2] === "G") pickup();

  const ways = [];
  if (rows[1][2] !== "#") ways.push("N");
  if (rows[2][3] !== "#") ways.push("E");
  if (rows[3][2] !== "#") ways.push("S");
  if (rows[2][1] !== "#") ways.push("W");

  // This always takes the first way in the list.
  move(ways[0]);
}
