import { goal, gold, look, move, pickup } from "./parlour.mjs";

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
let here = "0,0"; // Where you are, counted from your start
const tiles = {}; // What is at each place that you have seen

// The order in which to fetch the coins.
function bestOrder(coins, wayOut) {
  let best = coins; // They come nearest first.
  for (const order of permutations(coins)) {
    // Keep this order if it is shorter than the best.
  }
  return best;
}

// The steps from the first of these places to the last.
function lengthOf(trip) {
  let steps = 0;
  for (let index = 1; index < trip.length; index++) {
    const [x, y] = numbersIn(trip[index - 1]);
    const [nextX, nextY] = numbersIn(trip[index]);
    steps += Math.abs(nextX - x) + Math.abs(nextY - y);
  }
  return steps;
}

// Every order that a list can be put in.
function permutations(list) {
  if (list.length === 0) return [[]];
  const orders = [];
  for (const first of list) {
    const others = list.filter((item) => item !== first);
    for (const rest of permutations(others)) {
      orders.push([first, ...rest]);
    }
  }
  return orders;
}

function remember(rows) {
  const [x, y] = numbersIn(here);
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 5; column++) {
      const place = placeAt(x + column - 2, y + row - 2);
      if (rows[row][column] !== "X") tiles[place] = rows[row][column];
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

// The route to the nearest edge of what you have seen.
function routeToUnseen(routes) {
  for (const place in routes) {
    for (const way in STEPS) {
      if (!(beside(place, way) in tiles)) return routes[place];
    }
  }
  return "";
}

function chooseRoute() {
  const routes = findRoutes();
  const places = Object.keys(routes);
  const exits = places.filter((place) => tiles[place] === "E");
  let coins = places.filter((place) => tiles[place] === "G");
  // Five coins have 120 orders, but ten have over three million.
  coins = coins.slice(0, Math.min(5, goal() - gold()));
  if (coins[0] && exits[0]) return routes[bestOrder(coins, exits[0])[0]];
  if (coins[0]) return routes[coins[0]];
  if (exits[0] && gold() >= goal()) return routes[exits[0]];
  return routeToUnseen(routes).slice(0, 1);
}

remember(look());
while (true) {
  for (const way of chooseRoute()) {
    if (move(way)) here = beside(here, way);
    remember(look());
  }
  if (tiles[here] === "G" && gold() < goal()) pickup();
  remember(look());
}
