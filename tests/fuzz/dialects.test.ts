import fc from "fast-check";
import { expect, vi } from "vitest";
import { converse } from "../../cli/games/dungeon/converse.ts";
import { speakDungeon } from "../../cli/games/dungeon/speak.ts";
import { ProgramPlayer } from "../../cli/games/heap/program-player.ts";
import { speakHeap } from "../../cli/games/heap/speak.ts";
import { clever, dungeonBots } from "../../shared/dungeon/bots/house-bots.ts";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { makeCommand, parseCommand } from "../../shared/dungeon/protocol/commands.ts";
import { parseReplyLine } from "../../shared/dungeon/protocol/parse-reply.ts";
import { dungeonRules } from "../../shared/dungeon/rules/rules.ts";
import { VARIANTS } from "../../shared/dungeon/variants.ts";
import { randomStream } from "../../shared/game/random.ts";
import { heapBots } from "../../shared/heap/bots.ts";
import { parseTurn } from "../../shared/heap/protocol.ts";
import { heapView } from "../../shared/heap/schemas.ts";
import { checkTake } from "../../shared/heap/view.ts";
import { LIMITS } from "../../shared/limits.ts";
import { RoundSession } from "../../shared/session/round-session.ts";
import { NODE, useCommand } from "../support/command.ts";
import { damagedBytes, damagedText, expectRefusal, fuzz, mostly, ONE_LINE } from "./fuzz.ts";

// The bots' ends use stdin and stdout. In this process they get through far more than a child can.
const stdio = vi.hoisted(() => ({ unread: [], printed: [] }));
vi.mock("../../cli/terminal/keyboard.ts", () => ({
  keyboard: () => ({ read: async () => stdio.unread.shift() }),
}));
vi.mock("../../cli/terminal/output.ts", () => ({ print: (line) => stdio.printed.push(line) }));

async function saidTo(lines, speak) {
  Object.assign(stdio, { unread: [...lines], printed: [] });
  await speak(randomStream("fuzz", "bot"));
  return stdio.printed;
}

const { pipe, run, write } = useCommand();

const many = (item, maxLength) =>
  fc.array(item, { minLength: maxLength >> 1, maxLength, size: "max" });
const linesOf = (text) => text.split(/\r\n|\n|\r/);
const someDamaged = (valid, weight) => mostly(valid, damagedText(valid), weight);
/** What a child is sent: each line ends in its own way, and a few are not even UTF-8. */
const streamOf = (line, most) =>
  many(
    fc.tuple(
      mostly(line.map(Buffer.from), damagedBytes(line.map(Buffer.from)), 20),
      fc.constantFrom("\n", "\r\n", "\r").map(Buffer.from),
    ),
    most,
  ).map((parts) => Buffer.concat(parts.flat()));
const CHILD = { runs: 3, shrinks: false };

const toEachSide = (verb) => [..."NESW"].map((side) => `${verb} ${side}`);
const CLASSIC = ["HELLO", "LOOK", "PICKUP", "move  n", ...toEachSide("MOVE")];
const COMMANDS = {
  classic: CLASSIC,
  arena: [
    ...CLASSIC,
    ...toEachSide("ATTACK"),
    "GIFT N",
    "APGET",
    "ENDTURN",
    "HELLO Ada",
    "SHOUT Hi all",
    "SETPLAYERPOS 1 1",
  ],
  chase: [...CLASSIC, "GOLD"],
};
const REPLY =
  /^(SUCCESS(, GOLD COINS: \d+)?|FAIL( .+)?|(Success|Fail)(\. .+)?|Gold (to win|owned): \d+|(GOLD|AP) \d+|LOOKREPLY|[#.GEXPBSALH]{5,7}|(HELLO|FROM|MESSAGE) .+|(START|END)TURN|CHANGE|(HIT|TREASURE)MOD [+-]\d+|WIN|LOSE)$/;

function checkReplies(text, met) {
  for (const line of linesOf(text.replace(/\n$/, ""))) {
    expect(line).toMatch(ONE_LINE);
    expect(line).toMatch(REPLY);
    met(/^fail/i.test(line) ? "refused" : "accepted");
  }
}

const look = (side) =>
  fc
    .array(fc.constantFrom(..."........####XGEPBSALH"), {
      minLength: side ** 2,
      maxLength: side ** 2,
    })
    .map((tiles) =>
      ["LOOKREPLY", ...tiles.join("").match(new RegExp(`.{${side}}`, "g"))].join("\n"),
    );
const verdict = mostly(
  fc.constant("SUCCESS"),
  fc.constantFrom("FAIL", "SUCCESS, GOLD COINS: 1", "FAIL The attack missed."),
);
const notice = fc.constantFrom(
  "CHANGE",
  "HITMOD -1",
  "HITMOD +1",
  "TREASUREMOD +2",
  "TREASUREMOD -1",
  "GOLD 1",
  "ENDTURN\nSTARTTURN",
);
const points = fc.nat(6).map((left) => `AP ${left}`);
/** What a referee says about one action. Its looks need not agree with one another. */
const EXCHANGES = {
  classic: fc.tuple(mostly(look(5), look(7), 20), verdict),
  arena: fc.tuple(mostly(look(5), look(7)), points, verdict, notice),
  chase: fc.tuple(
    mostly(look(5), look(7), 20),
    fc.constantFrom("Success", "Fail", "Success. Gold owned: 1", "Fail. Gold owned: 0"),
  ),
};

function checkCommands(lines, variant, met) {
  for (const line of lines) {
    expect(parseCommand(line, VARIANTS[variant].dialect).error).toBeUndefined();
    met(line.split(" ")[0]);
  }
}

for (const variant of ["classic", "arena", "chase"]) {
  const valid = fc.constantFrom(...COMMANDS[variant]);
  const command = someDamaged(valid, 1);
  const exchange = someDamaged(
    EXCHANGES[variant].map((parts) => parts.join("\n")),
    3,
  );
  const greeting = "GOLD 2\nSTARTTURN\n";
  const verbs = ["LOOK", "MOVE", "PICKUP", ...(variant === "arena" ? ["APGET", "ENDTURN"] : [])];

  fuzz(
    `${variant}: a line is refused, or is a command that reads back as itself`,
    { input: damagedText(mostly(valid, fc.constant("QUIT"), 20), COMMANDS.arena), runs: 2000 },
    (line, met) => {
      const parsed = parseCommand(line, VARIANTS[variant].dialect);
      met(parsed.ok ? "accepted" : "refused");
      if (!parsed.ok) return expectRefusal(parsed.error);
      expect(makeCommand(parsed.value)).toMatch(ONE_LINE);
      expect(parseCommand(makeCommand(parsed.value), VARIANTS[variant].dialect)).toEqual(parsed);
    },
  );

  fuzz(
    `${variant}: the referee answers every line within the protocol`,
    { input: fc.tuple(many(command, 60), fc.nat()), runs: 40 },
    async ([lines, seed], met) => {
      const map = bundledMaps.get("pit");
      const options = { variant, pace: "turns", mapId: null, map, start: null, first: 0 };
      const setup = { options, lineup: ["human", "bot"], seed: `${seed}` };
      const unread = [...lines];
      let isAnswered = true;
      const hear = (text) => {
        isAnswered = true;
        checkReplies(text, met);
      };
      const channel = {
        async read() {
          expect(isAnswered).toBe(true);
          isAnswered = false;
          return unread.shift();
        },
        write: hear,
        notify: hear,
        reject: (_, reply) => hear(reply),
        interrupt() {},
      };
      await converse(channel, { session: new RoundSession(dungeonRules, setup, [clever]) });
    },
  );

  fuzz(
    `${variant}: parlour play takes any bytes`,
    { ...CHILD, input: streamOf(command, 300) },
    async (bytes, met) => {
      const { status, stdout, stderr } = await pipe(
        bytes,
        `play dungeon --variant ${variant} --map library --seed 1`,
      );
      expect(status, stderr).toBe(0);
      checkReplies(stdout, met);
    },
  );

  fuzz(
    `${variant}: whatever a bot hears, it sends only commands`,
    {
      input: fc.tuple(
        fc.constantFrom(...dungeonBots.keys()),
        someDamaged(fc.constant(greeting)),
        many(exchange, 20),
      ),
      runs: 150,
      expected: verbs,
    },
    async ([bot, hello, exchanges], met) => {
      const said = await saidTo(linesOf([hello, ...exchanges].join("\n")), (random) =>
        speakDungeon(dungeonBots.get(bot).choose, random, variant),
      );
      checkCommands(said, variant, met);
    },
  );

  fuzz(
    `${variant}: parlour bot takes any bytes`,
    {
      ...CHILD,
      input: fc.tuple(fc.constantFrom(...dungeonBots.keys()), streamOf(exchange, 100)),
      expected: ["LOOK", "MOVE"],
    },
    async ([bot, bytes], met) => {
      const input = Buffer.concat([Buffer.from(greeting), bytes]);
      const { status, stdout, stderr } = await pipe(
        input,
        `bot ${bot} --variant ${variant} --seed 1`,
      );
      expect([status, stderr]).toEqual([0, ""]);
      checkCommands(linesOf(stdout.trimEnd()), variant, met);
    },
  );
}

fuzz(
  "a referee's line is passed over, or gives what a view can hold",
  {
    input: damagedText(
      fc.oneof(verdict, notice, points, fc.constantFrom("X#.GX", "XX.P.XX", "WIN")),
    ),
    runs: 2000,
  },
  (line, met) => {
    const reply = parseReplyLine(line);
    met(reply ? "accepted" : "refused");
    expect(reply?.number ?? 0).toSatisfy(Number.isSafeInteger);
    expect(reply?.tiles?.length ?? 5).toBeOneOf([5, 7]);
  },
);

const size = fc.constantFrom(1, 3, 21, LIMITS.heap, 2 * LIMITS.heap);
const turn = someDamaged(
  fc
    .tuple(fc.constantFrom("TURN", "turn"), size, size, fc.constantFrom("sticks", "Pebbles"))
    .map((words) => words.join(" ")),
  1,
);
const heapAnswer = someDamaged(fc.constantFrom("1", "2", " 3 ", "0", "1,000"), 1);

fuzz(
  "heap: a line is passed over, or gets a legal take",
  // The learner trains afresh for each most per move, which is too slow to do here.
  { input: fc.tuple(turn, fc.constantFrom("random", "perfect")), runs: 2000 },
  async ([line, bot], met) => {
    const heap = parseTurn(line);
    met(heap ? "accepted" : "refused");
    const said = await saidTo([line], (random) => speakHeap(heapBots.get(bot).choose, random));
    expect(said.map((count) => checkTake(heapView.parse(heap), Number(count)).ok)).toEqual(
      heap ? [true] : [],
    );
  },
);

fuzz(
  "heap: a program's line is a take, or is told why not",
  { input: heapAnswer, runs: 1000 },
  async (line, met) => {
    const heap = parseTurn("TURN 21 3 sticks");
    const unread = [line];
    const whys = [];
    const tell = (why) => whys.push(why);
    const player = new ProgramPlayer("Ada", () => ({
      read: async () => unread.shift(),
      write() {},
      reject: tell,
      refuse: tell,
    }));
    const choice = await player.choose(heap);
    const taken = choice.type === "take" && checkTake(heap, choice.count);
    if (taken.error) player.tryAgain(taken.error);
    met(taken.ok ? "accepted" : "refused");
    expect(whys).toEqual(taken.ok ? [] : [expect.stringMatching(ONE_LINE)]);
  },
);

fuzz(
  "heap: parlour bot takes any bytes",
  { ...CHILD, input: fc.tuple(fc.constantFrom(...heapBots.keys()), streamOf(turn, 60)) },
  async ([bot, bytes], met) => {
    const { status, stdout, stderr } = await pipe(bytes, `bot ${bot} --rules sticks --seed 1`);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^([1-9]\d*\n)+$/);
    met("accepted");
    if (linesOf(stdout).length < linesOf(String(bytes)).length) met("refused");
  },
);

write("recite.js", 'process.stdout.write(require("fs").readFileSync("lines"));');

fuzz(
  "heap: parlour play takes any bytes from a program, or from a person",
  {
    ...CHILD,
    runs: 2,
    input: streamOf(mostly(heapAnswer, someDamaged(fc.constantFrom("hint", "take 2"))), 200),
  },
  async (bytes, met) => {
    const words = "play sticks --count 5000 --max-take 3 --seed 1";
    write("lines", bytes);
    const program = await run(`${words} --trace --max-line 5000 --exec`, `${NODE} recite.js`);
    const person = await pipe(bytes, `${words} --players human,perfect`);
    for (const { status, stdout, stderr } of [program, person]) {
      expect(status, stderr).toBe(0);
      expect((stdout + stderr).replaceAll("\n", " ")).toMatch(ONE_LINE);
    }
    if (/^> TURN 4/m.test(program.stderr)) met("accepted");
    if (/^> FAIL/m.test(program.stderr)) met("refused");
  },
);
