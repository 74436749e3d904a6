import { goal, gold, look, move, pickup } from "./parlour.mjs";

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
let here = "0,0"; // Where you are, counted from your start
const tiles = {}; // What is at each place that you have seen

function remember(rows) {
  const [x, y] = numbersIn(here);
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 5; column++) {
      const tile = rows[row][column];
      // This writes as if you were always at "0,0".
      const place = placeAt(column - 2, row - 2);
      if (tile !== "X") tiles[place] = tile; // An X is out of sight.
    }
  }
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

// The shortest route to each place, the nearest first.
function findRoutes() {
  const routes = { [here]: "" };
  const queue = [here];
  for (const place of queue) {
    for (const way in STEPS) {
      const neighbour = beside(place, way);
      if (isOpen(neighbour) && !(neighbour in routes)) {
        routes[neighbour] = routes[place] + way;
        queue.push(neighbour);
      }
    }
  }
  return routes;
}

// The route to the nearest such tile, or "" if there is none.
function routeTo(wanted, routes) {
  for (const place in routes) {
    if (tiles[place] === wanted) return routes[place];
  }
  return "";
}

// The route to the nearest edge of what you have seen.
function routeToUnseen(routes) {
  for (const place in routes) {
    for (const way in STEPS) {
      if (!(beside(place, way) in tiles)) return routes[place];
    }
  }
  return "";
}

while (true) {
  remember(look());
  const wanted = gold() < goal() ? "G" : "E";
  if (wanted === "G" && tiles[here] === "G") {
    pickup();
  } else {
    const routes = findRoutes();
    const route = routeTo(wanted, routes) || routeToUnseen(routes);
    const way = route ? route[0] : "N";
    if (move(way)) {
      // You have moved, so change here.
    }
  }
}
