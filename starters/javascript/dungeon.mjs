// A bot for the dungeon. It plays classic, the arena and the chase. Make it cleverer!
import { endTurn, goal, gold, leave, look, move, pickup } from "./parlour.mjs";

// How a step changes x and y.
const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

// Where the bot is, counted from its start, and how often it has stepped on each place.
let x = 0;
let y = 0;
const visits = {};

function tileBeside(rows, direction) {
  const [dx, dy] = STEPS[direction];
  const middle = Math.floor(rows.length / 2);
  return rows[middle + dy][middle + dx];
}

// How good a step looks. The highest score is taken.
function score(rows, direction) {
  const tile = tileBeside(rows, direction);
  if (tile === "#") return -2000000; // A wall
  if (tile === "P" || tile === "B") return -1000000; // Another player
  if (tile === "G" || (tile === "E" && gold() >= goal())) return 1;
  const [dx, dy] = STEPS[direction];
  return -(visits[`${x + dx},${y + dy}`] ?? 0);
}

// The program ends by itself when the round does.
while (true) {
  const rows = look();
  let best = "N";
  for (const direction in STEPS) {
    if (score(rows, direction) > score(rows, best)) best = direction;
  }

  if (move(best)) {
    x += STEPS[best][0];
    y += STEPS[best][1];
    visits[`${x},${y}`] = (visits[`${x},${y}`] ?? 0) + 1;
    const tile = tileBeside(rows, best);
    if (tile === "G" && pickup()) console.log("Gold:", gold());
    if (tile === "E" && gold() >= goal()) leave();
  } else {
    endTurn();
  }
}
