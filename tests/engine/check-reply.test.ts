import fc from "fast-check";
import { expect, test } from "vitest";
import { readReply, routineIn } from "../../shared/check/read/reply.ts";

const read = (sent, text, routine) => readReply({ sent, printed: text.split("\n") }, routine);
const LOOK = ["#####", "#.G..", "#.P.B", "#..E.", "#...."];

test.for([
  ["Success", true],
  ["SUCCESS.", true],
  ["MOVE SUCCESS", true],
  ["Your turn: Success", true],
  ["You walk north.", true],
  ["Fail\nBot's turn\nSuccess", false],
  ["The bot moved successfully\nFAIL!", false],
  ["Move unsuccessful", false],
  ["You can't walk there", false],
  ["> MOVE N\nFAIL", false],
  ["Bot's turn\nFail", undefined],
])("a step answered with %j worked: %s", ([text, succeeded]) => {
  expect(read("MOVE N", text).succeeded).toBe(succeeded);
});

test.for([
  ["QUIT", "What now? WIN", "win"],
  ["MOVE N", "Success\nThe bot got you. LOSE", "lose"],
  ["QUIT", "WIN, congratulations!", "win"],
  ["QUIT", "WIN! You got away from the monster", "win"],
  ["QUIT", "LOSE. The bot collected enough gold and won!", "lose"],
  ["QUIT", "WIN\nYou escaped without being caught by the bot!", "win"],
  ["MOVE N", "Success\nCongratulations, an exit!\nBot's turn\nLOSE", "lose"],
  ["MOVE N", "Congratulations, you win!", "win"],
  ["MOVE N", "Success\nGame is over. The bot has caught you", "lose"],
  ["MOVE N", "Success\nBot's turn\nWIN", "lose"],
  ["PICKUP", "Not enough gold left in the map for WIN. Game Over.", "lose"],
  ["DANCE", "Invalid. QUIT on an exit, or you lose.", undefined],
  ["HELLO", "Gold to win: 2", undefined],
  ["HELLO", "Win condition: 2 gold", undefined],
  ["PICKUP", "Congratulations, you found gold!", undefined],
  ["MOVE N", "Success. You are lost in the dark.", undefined],
  ["MOVE N", "Success\nDon't get caught by the bot!", undefined],
])("%s answered with %j and a stop ends as %s", ([sent, text, ending]) => {
  expect(readReply({ sent, printed: text.split("\n"), stop: "exited" }).ending).toBe(ending);
});

test("only WIN or LOSE ends a round in a game that goes on", () => {
  expect(read("MOVE N", "SUCCESS\nWIN").ending).toBe("win");
  const cheer = read("PICKUP", "Congratulations, you have enough gold!");
  expect(cheer).toMatchObject({ ending: undefined, mayHaveEnded: true });
});

test.for([
  ["HELLO", "Gold Required to Win: 12", [12]],
  ["HELLO", "GOLD: 3", [3]],
  ["GOLD", "4\nBots turn:\nSuccess. Gold owned: 1", [4]],
  ["PICKUP", "SUCCESS\nGOLD COLLECTED: 2", [2]],
  ["PICKUP", "You picked up 1 gold", []],
])("%s answered with %j tells %j", ([sent, text, numbers]) => {
  expect(read(sent, text).numbers).toEqual(numbers);
});

test("a line of scores on every turn is not taken for the reply", () => {
  const routine = routineIn({ sent: "LOOK", printed: ["Gold owned: 0", ...LOOK] });
  expect(read("HELLO", "Gold owned: 1\nGOLD 3", routine).numbers).toEqual([3]);
  expect(read("GOLD", "Gold owned: 1\nGold owned: 1", routine).numbers).toEqual([1]);
});

test.for([
  ["spaced", LOOK.map((row) => [...row].join(" "))],
  ["as arrays", LOOK.map((row) => `[${[...row].join(", ")}]`)],
  ["in a frame", ["+-----+", ...LOOK.map((row) => `|${row}|`), "+-----+"]],
  ["after a prompt", [`Enter command: ${LOOK[0]}`, ...LOOK.slice(1)]],
  ["with H for the hero", LOOK.map((row) => row.replace("P", "H"))],
  ["after the whole map", ["#######", "#..P..#", "#######", ...LOOK]],
  ["before the villain's", [...LOOK, ".....", "..G..", "P.B..", ".E...", "....."]],
  ["too large", [".......", ...LOOK.map((row) => `#${row}.`), "......."]],
])("a look is read %s", ([, lines]) => {
  expect(read("LOOK", lines.join("\n")).look.window).toEqual(LOOK);
});

test("any lines at all can be read, and a look is always five by five", () => {
  const line = fc.oneof(fc.string(), fc.stringMatching(/^[#.GEPBX ]{0,9}$/));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 14 }), (printed) => {
      const { look } = readReply({ sent: "LOOK", printed });
      expect(look?.window.map(({ length }) => length) ?? [5, 5, 5, 5, 5]).toEqual([5, 5, 5, 5, 5]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.for([[LOOK], [["X###X", "#.G..", "#....", "#..E.", "X...X"]]])(
  "a line of # above or below %j is no row of it, though any other is",
  ([look]) => {
    const rowsIn = (...lines) => read("LOOK", lines.flat().join("\n")).look?.rows;
    expect(rowsIn("#####", look)).toEqual(look);
    expect(rowsIn(look, "#####")).toEqual(look);
    expect(rowsIn("#####", look, "#####")).toEqual(look);
    expect(rowsIn(look, "#..G.")).not.toEqual(look);
  },
);
