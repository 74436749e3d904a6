import { goal, gold, look, move, pickup } from "./parlour.mjs";

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const here = "0,0"; // A place is "x,y", counted from you.
const tiles = {}; // What is at each place in sight

// The shortest route to each place, such as "SEEN".
function findRoutes() {
  const routes = { [here]: "" };
  const queue = [here];
  // The queue may grow as this goes on.
  for (const place of queue) {
    for (const way in STEPS) {
      const neighbour = beside(place, way);
      // If the neighbour is open and has no route yet,
      // give it one, and add it to the queue.
    }
  }
  return routes;
}

// A place is text, such as "2,-1", so that it can be a key.
function placeAt(x, y) {
  return `${x},${y}`;
}

function numbersIn(place) {
  return place.split(",").map(Number);
}

// The place that is one step from this one.
function beside(place, way) {
  const [x, y] = numbersIn(place);
  const [dx, dy] = STEPS[way];
  return placeAt(x + dx, y + dy);
}

function isOpen(place) {
  return place in tiles && tiles[place] !== "#";
}

// The route to the nearest such tile, or "" if there is none.
function routeTo(wanted, routes) {
  for (const place in routes) {
    if (tiles[place] === wanted) return routes[place];
  }
  return "";
}

while (true) {
  const rows = look();
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 5; column++) {
      tiles[placeAt(column - 2, row - 2)] = rows[row][column];
    }
  }

  const wanted = gold() < goal() ? "G" : "E";
  const route = routeTo(wanted, findRoutes());
  if (wanted === "G" && tiles[here] === "G") {
    pickup();
  } else if (route) {
    move(route[0]);
  } else {
    const ways = [..."NESW"].filter((way) => isOpen(beside(here, way)));
    const byChance = Math.floor(Math.random() * ways.length);
    move(ways[byChance]);
  }
}
