// What the dungeon's lessons say. Each has the id of the rubric's level that judges it.
import type { Teaching } from "./lesson.ts";

const LOOK = `   0 1 2 3 4
0  X # # # X
1  . . # . .
2  . . . G .
3  . . . . .
4  X . E . X`;

const ROUTES = `NW   N   #
W   you  #    G
SW   S   SE  SEE`;

const PLACES = `You are at            5,1
You see gold at       2,0 from you
So on your map it is  7,1`;

const ORDERS = `G . you G . E

Near one first  1 + 3 + 5 = 9 steps
Far one first   2 + 3 + 2 = 7 steps`;

const step: Teaching = {
  goal: "Make your bot take one step, in any direction.",
  example: { python: 'move("N")', javascript: 'move("N");' },
  explanation: [
    'A bot is a program that plays for you. This line tells it to take one step north, which is up. The other ways are `"E"`, `"S"` and `"W"`.',
    "Add a step to the program, and press Run to watch it. Then press Check, which tries it on maps that you have not seen.",
  ],
  hints: [
    "A line that starts with `#`/`//` is a note for people, and the computer skips it. Write your step on a new line, under the note.",
    "Copy the example exactly, with its brackets and both of its quotes.",
  ],
  praise: "You have written a bot, and it walks.",
  mayEnd: true,
};

const walls: Teaching = {
  goal: "Keep moving in a maze, without one step into a wall.",
  example: LOOK,
  explanation: [
    '`look()` gives five rows like these, with you in the middle. Counting starts at 0, so you are on `rows[2][2]`: the row first, then the column. One step north is `rows[1][2]`. Here that is `"#"`, a wall. You can walk on `"."`, `"G"` and `"E"`, and an `"X"` is out of sight.',
    "`while True`/`while (true)` makes the program look and move, again and again. It checks for a wall before it goes north, but not before it goes east. Give it all four ways, so that it takes the first that is open. If it only paces to and fro, that is fine for now.",
  ],
  hints: [
    "East is in your own row, one column on: `rows[2][3]`. Where are south and west?",
    'Put more choices between the `if` and the `else`. The next one starts `elif rows[2][3] != "#":`/`} else if (rows[2][3] !== "#") {`',
    "South is `rows[3][2]`. If north, east and south are all walls, the `else` can go west.",
  ],
  praise: "Not one bump. Your bot looks before it steps.",
};

const gold: Teaching = {
  buildsOn: "walls",
  goal: "Pick up every piece of gold that you step on.",
  example: {
    python: 'if rows[2][3] == "G":\n    print("Gold to the east!")',
    javascript: 'if (rows[2][3] === "G") {\n  console.log("Gold to the east!");\n}',
  },
  explanation: [
    'In a look, `"G"` is gold. This example notices gold one step away, and says so.',
    "Walking over gold does not collect it. `pickup()` does, and it takes only what is under your feet.",
  ],
  hints: [
    "The tile under you is in the middle of the look.",
    'Straight after the look, ask whether `rows[2][2]` is `"G"`. If it is, call `pickup()`.',
  ],
  praise: "It leaves no gold behind.",
};

const exit: Teaching = {
  goal: "Collect all the gold in a small room, and leave by the exit.",
  example: {
    python: 'coin = choice(["heads", "tails"])',
    javascript: 'const coin = choice(["heads", "tails"]);',
  },
  explanation: [
    "`choice` picks one item of a list by chance, so this line tosses a coin.",
    'You win by stepping on the exit, `"E"`, with enough gold. Run the program first. It lists the open ways, but always takes the first, and so it goes round in a loop. A bot that chooses by chance gets everywhere in the end.',
  ],
  hints: [
    "Only the last `move` has to change.",
    "`ways` is a list, so you can hand it to `choice`. Then hand what you get to `move`.",
  ],
  praise: "It got out. That is all that the course asks of a basic bot.",
};

const sight: Teaching = {
  goal: "Go straight to gold that is in sight, and then straight to the exit.",
  example: {
    python: 'if row < 2:\n    return "N"',
    javascript: 'if (row < 2) return "N";',
  },
  explanation: [
    "You are always at row 2 and column 2. So a thing in a smaller row is north of you, and a step north brings it nearer.",
    "`choose_way`/`chooseWay` finds the row and the column of the tile that you want. Teach it the other three ways. Then change what you want, once `gold()`, which you have, has reached `goal()`, which you need.",
  ],
  hints: [
    "A row above 2 is south. A column above 2 is east, and one below 2 is west.",
    'After `wanted = "G"`, add an `if`. When `gold() >= goal()`, set `wanted` to `"E"`.',
  ],
  praise: "No more wandering: it sees a thing, and goes there.",
};

const detour: Teaching = {
  goal: "Take the shortest way to gold that is behind a wall.",
  example: ROUTES,
  explanation: [
    'Heading straight for this gold would hit the wall. So spread out from where you stand, like water, and give each place its route: the route of the place before it, and one letter more. The gold gets `"SEEN"`.',
    "Places wait their turn in a queue, so the near ones are done first, and the first route to reach a place is the shortest. This is called breadth-first search. Finish it in `find_routes`/`findRoutes`. The rest of the bot is ready.",
  ],
  hints: [
    "You need one `if`, with two lines inside it. It asks two things: `is_open(neighbour)`/`isOpen(neighbour)`, and `neighbour not in routes`/`!(neighbour in routes)`.",
    "The route to `neighbour` is `routes[place] + way`. Keep it in `routes[neighbour]`.",
    "Then `queue.append(neighbour)`/`queue.push(neighbour)`, so that the search goes on from there too.",
  ],
  praise: "That was breadth-first search. It finds the shortest way through any maze.",
};

const memory: Teaching = {
  goal: "Find gold that is far away, and go straight back to the exit that you saw at the start.",
  example: PLACES,
  explanation: [
    "A look moves with you, but a map stays still. To join your looks into a map, count every place from where you started.",
    "This bot already heads for places that it has not seen. But it thinks that it never moves, so each look is drawn over the last. Keep `here` up to date, and add it to each place in `remember`.",
  ],
  hints: [
    "After a move that works, you are at `beside(here, way)`.",
    "In `remember`, `column - 2` is how far east of you a tile is. Add `x` to that, and add `y` to the other number.",
  ],
  praise: "It explores, and never forgets. This is how Clever plays.",
};

const plan: Teaching = {
  goal: "Get out in fewer moves than the house bot Clever, in rooms where all the gold is in sight.",
  example: ORDERS,
  explanation: [
    "Clever always goes to the nearest gold. That can leave it a long way from the exit, as it does here.",
    "A computer can simply try every order. `permutations` lists them, and `length_of`/`lengthOf` counts the steps of a trip. Finish `best_order`/`bestOrder`, so that it keeps the shortest.",
  ],
  hints: [
    "A trip starts where you are, and ends at the exit: `[here, *order, way_out]`/`[here, ...order, wayOut]`.",
    "Make the same trip for `best`, and measure both. If the one for `order` is shorter, set `best = order`.",
  ],
  praise:
    "You beat Clever! In a big dungeon the gold is seldom all in sight, so there you must also explore better than it does. To try, leave the lessons, copy this bot from your list of bots, and press Measure.",
};

export const DUNGEON_TEACHING = { step, walls, gold, exit, sight, detour, memory, plan };
