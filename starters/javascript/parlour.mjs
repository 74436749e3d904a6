// Talks to Parlour's referee for your bot. You need not change this file.
// When the round is over, the function that you call next ends your program.
import { readLine, writeLine } from "./lines.mjs";

const ROW = "[#.GEXPBSALH]{5,7}$";

const known = { variant: null, goal: null, gold: 0, health: 3, points: 0, heap: null };

// The dungeon

/** The rows of tiles around you, from north to south. You are in the middle. */
export function look() {
  if (known.variant === null) return begin();
  writeLine("LOOK");
  if (known.variant !== "chase") hear("LOOKREPLY");
  return rowsFrom(hear(ROW));
}

/** Steps "N", "E", "S" or "W". False if something is in the way. */
export function move(direction) {
  return act(`MOVE ${checked(direction)}`);
}

/** Takes what is under you. False if there is nothing to take. */
export function pickup() {
  return act("PICKUP");
}

/** The gold that you have. */
export function gold() {
  return known.gold;
}

/** The gold that you need. In the chase, asking takes a turn the first time. */
export function goal() {
  variant();
  if (known.goal === null) {
    writeLine("HELLO");
    known.goal = numberIn(hear("GOLD"));
  }
  return known.goal;
}

/** Ends a chase: you win if you are on an exit with enough gold. Elsewhere it does nothing. */
export function leave() {
  if (variant() !== "chase") return;
  writeLine("QUIT");
  hear("WIN|LOSE");
}

/** Lets your turn pass. Classic has no way to, so there it does nothing. */
export function endTurn() {
  if (variant() === "arena") {
    writeLine("ENDTURN");
    waitForTurn();
  } else if (variant() === "chase") {
    writeLine("GOLD");
    hear("GOLD");
  }
}

/** Which dungeon this is: "classic", "arena" or "chase". */
export function variant() {
  if (known.variant === null) begin();
  return known.variant;
}

// The arena

/** Strikes at the player beside you. True for a hit. */
export function attack(direction) {
  needArena("attack");
  return act(`ATTACK ${checked(direction)}`);
}

/** Gives one gold to the player beside you. False if you cannot. */
export function gift(direction) {
  needArena("gift");
  return act(`GIFT ${checked(direction)}`);
}

/** Your hit points. */
export function health() {
  needArena("health");
  return known.health;
}

/** The action points that are left in your turn. */
export function points() {
  needArena("points");
  return known.points;
}

// Sticks and Pebbles

/** How many are in the heap. */
export function remaining() {
  return Number(myTurn()[1]);
}

/** The most that you may take now. */
export function most() {
  return Number(myTurn()[2]);
}

/** True in Pebbles, where taking the last one wins. False in Sticks, where it loses. */
export function lastWins() {
  return myTurn()[3] === "pebbles";
}

/** Takes that many from the heap. */
export function take(count) {
  if (!Number.isInteger(count) || count < 1 || count > most())
    throw new Error(`You cannot take ${shown(count)}. Take a whole number from 1 to ${most()}.`);
  writeLine(String(count));
  known.heap = null;
}

// The protocol

/** Each variant answers a first look in its own way, which tells them apart. */
function begin() {
  writeLine("LOOK");
  const line = hear(`LOOKREPLY|GOLD|TURN |${ROW}`);
  if (line.startsWith("TURN "))
    throw new Error("This game is a heap, not a dungeon. Play it with take().");
  if (line.startsWith("GOLD")) {
    known.variant = "arena";
    known.goal = numberIn(line);
    waitForTurn();
    return look();
  }
  known.variant = line === "LOOKREPLY" ? "classic" : "chase";
  return rowsFrom(known.variant === "classic" ? hear(ROW) : line);
}

function rowsFrom(first) {
  const rows = [first];
  while (rows.length < first.length) rows.push(hear(ROW));
  return rows;
}

function act(command) {
  variant();
  writeLine(command);
  const reply = hear("SUCCESS|FAIL");
  const hasWorked = reply.toUpperCase().startsWith("SUCCESS");
  if (known.variant === "arena") waitForTurn();
  else if (command === "PICKUP" && hasWorked) known.gold = numberIn(reply);
  return hasWorked;
}

function waitForTurn() {
  while (true) {
    writeLine("APGET");
    known.points = numberIn(hear("AP "));
    if (known.points > 0) return;
    hear("STARTTURN");
  }
}

function myTurn() {
  if (known.heap === null) {
    const line = known.variant ? "" : hear("TURN |GOLD");
    if (!line.startsWith("TURN"))
      throw new Error("This game is a dungeon, not a heap. Play it with look() and move().");
    known.heap = line.split(" ");
  }
  return known.heap;
}

function checked(direction) {
  const letter = String(direction).toUpperCase();
  if (["N", "E", "S", "W"].includes(letter)) return letter;
  throw new Error(`${shown(direction)} is not a direction. Use "N", "E", "S" or "W".`);
}

function needArena(name) {
  if (variant() !== "arena")
    throw new Error(`${name}() is only for the arena. Play with --variant arena.`);
}

/** The next line that starts like the pattern. The arena's notices are noted on the way. */
function hear(wanted) {
  const pattern = new RegExp(`^(${wanted})`, "i");
  while (true) {
    const line = readLine().trim();
    // No line follows these, so the next read ends the program.
    if (line === "WIN" || line === "LOSE") continue;
    if (pattern.test(line)) return line;
    if (line.startsWith("TREASUREMOD")) known.gold += numberIn(line);
    else if (line.startsWith("HITMOD")) known.health += numberIn(line);
    else if (line.startsWith("GOLD")) known.goal = numberIn(line);
  }
}

function numberIn(line) {
  return Number(line.split(" ").pop());
}

function shown(value) {
  return typeof value === "string" ? `"${value}"` : String(value);
}
