// What the lessons of Sticks and Pebbles say. Each has the id of the heap level that judges it.
import type { Teaching } from "./lesson.ts";

const FINISHES = `With 3 left, and up to 3 a move:
Pebbles  take 3, so the last is yours
Sticks   take 2, so the last is theirs`;

const PAIRS = `They take   1  2  3
You take    3  2  1
Together    4  4  4`;

const legal: Teaching = {
  goal: "Play a whole round, with no take that breaks the rules. You need not win.",
  example: { python: "while True:\n    take(2)", javascript: "while (true) {\n  take(2);\n}" },
  explanation: [
    "Two players take turns at a heap. `take(2)` takes two, and waits for your rival. The loop does that again and again, and stops by itself when the round is over.",
    "But two is not always allowed. You must take at least 1, and no more than `most()`, which differs from heap to heap. Write a loop whose take is always allowed.",
  ],
  hints: [
    "Copy the example to the end of the program, and press Check to see where it goes wrong.",
    "Which take is allowed, however small the heap or the limit?",
  ],
  praise: "It plays by the rules, on any heap.",
};

const finish: Teaching = {
  buildsOn: "legal",
  goal: "Whenever one take would win, make it, in Pebbles and in Sticks.",
  example: FINISHES,
  explanation: [
    "Taking the last one wins in Pebbles, and loses in Sticks. `last_wins()`/`lastWins()` is true in Pebbles, and `remaining()` is the size of the heap.",
    "Work out the take that would finish the round. If it is allowed, make it. Run plays Pebbles, and the check plays both games.",
  ],
  hints: [
    "In Pebbles you want to take `remaining()`. In Sticks you want to take one less.",
    "Put that number in a variable. Use it only if it is at least 1, and no more than `most()`.",
  ],
  praise: "It never lets a win slip at the end.",
};

const pattern: Teaching = {
  goal: "Beat the house bot Perfect whenever that can be done, with any heap and any limit.",
  example: PAIRS,
  explanation: [
    "With up to 3 a move, you can always bring your rival's take and yours to 4. In Sticks, leaving 1 wins. So leaving 5 wins too, since next time you can leave 1. What comes after 5? And what if the limit is not 3?",
    "`%` gives a remainder: `14 % 4` is 2, because 14 is 2 more than a multiple of 4. Use it to find the winning take from any heap.",
  ],
  hints: [
    "With up to 3 a move, leave 1, 5, 9, 13 and so on in Sticks. In Pebbles, leave 0, 4, 8, 12.",
    "The 4 is really `most() + 1`. Your take is whatever is spare, after as many of those as will fit.",
    "Only the line that sets `spare` has to change. Put what it has in brackets, and add `% (most() + 1)`.",
  ],
  praise: "Nobody can play these games better than your bot now does.",
};

const team: Teaching = {
  goal: "Write Greedy, who always takes as many as it may, and let it take turns with Thinker.",
  example: {
    python: "class Timid:\n    def choose(self, left, limit, is_pebbles):\n        return 1",
    javascript: "class Timid {\n  choose(left, limit, isPebbles) {\n    return 1;\n  }\n}",
  },
  explanation: [
    "Timid is a player. So is anything else that has a `choose`, which is told about the heap and gives back a take. A promise like that is called an interface.",
    "The loop at the bottom calls `player.choose`, and never asks who the player is. So a new kind of player needs no change to the game. That is called polymorphism, and it is how Parlour seats people, house bots and your program alike.",
  ],
  hints: [
    "Copy Timid, and name it `Greedy`. Which of the things that it is told is the most that it may take?",
    "A class is only a plan. Make a player from it, and put that in the list: `[Thinker(), Greedy()]`/`[new Thinker(), new Greedy()]`.",
  ],
  praise: "Two players, one interface, and a game that did not have to change.",
};

export const HEAP_TEACHING = { legal, finish, pattern, team };
