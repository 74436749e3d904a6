#!/usr/bin/env node
// Only the flags are declared here. Each command's code loads when it runs, so --help is quick.
import { Argument, Command, CommanderError, Option } from "commander";
import { CHECKED_VARIANTS } from "#shared/check/report.ts";
import { MAP_STYLES } from "#shared/dungeon/generate/styles.ts";
import { DIALECT_NAMES } from "#shared/dungeon/protocol/dialects.ts";
import { LIMITS, SERVER_LIMITS } from "#shared/limits.ts";
import { version } from "../package.json";
import {
  botFlag,
  commandFlag,
  debuggingFlags,
  firstFlag,
  gameFlags,
  hostAndPortFlag,
  keepDaysFlag,
  listenFlags,
  listFlag,
  playerFlags,
  pointFlag,
  programLimitFlags,
  roleOption,
  rulesOption,
  seedOption,
  sizeFlag,
  speedFlag,
  variantOption,
  wholeFlag,
} from "./flags.ts";
import { exitAfter, UsageError } from "./terminal/exit.ts";
import { print } from "./terminal/output.ts";
import { noteRepeatedFlags, noteUnusedFlags } from "./unused-flags.ts";

const LOOSE_WORDS =
  'A value follows its flag, in quotes if it has spaces: --map cave.txt --exec "python3 bot.py"\n';

const CHECK_HELP = `
In the command or in an answer, these stand for a map that the check has written:
  {map}              its path
  {name}             its name without .txt, in the game's own folder of maps
  {number}           its number in the game's menu of that folder
  {width}, {height}  its size

For example: parlour check dungeon --exec "java Main" --send Y --send "{map}"`;

const parlour = new Command("parlour")
  .description("Pebbles, Sticks and the Dungeon of Dooom, in a terminal and at a link.")
  .version(version)
  .showHelpAfterError("Add --help to see what the command takes.")
  .configureOutput({
    writeOut: (text) => print(text.replace(/\n$/, "")),
    outputError: (text, write) =>
      write(text.includes("too many arguments") ? text + LOOSE_WORDS : text),
  })
  .hook("preAction", (_, command) => noteUnusedFlags(command))
  .exitOverride();

parlour
  .command("init")
  .description("write a bot that already plays, for you to improve")
  .addArgument(new Argument("<LANGUAGE>").choices(["python", "java", "javascript"]))
  .argument("[DIR]", "the folder to write it in", ".")
  .addOption(rulesOption().default("dungeon"))
  .addOption(variantOption())
  .action(async (language, folder, flags) =>
    (await import("./commands/init.ts")).init(language, folder, flags),
  );

const play = parlour.command("play").description("play sticks, pebbles or the dungeon here");

for (const [rules, ending] of [
  ["sticks", "loses"],
  ["pebbles", "wins"],
] as const) {
  const command = play
    .command(rules)
    .description(`take turns to take ${rules}; the last one ${ending}`)
    .option("--count <N>", "the size of the heap", wholeFlag(1, LIMITS.heap))
    .option("--max-take <K>", "the most that one move may take", wholeFlag(1, LIMITS.heap))
    .option(
      "--players <A,B>",
      "two of human, random, perfect, learner and program (default: human,random)",
    )
    .option("--first <WHO>", "who opens: 1, 2 or random", firstFlag)
    .option("--hints", "allow hints between two people; against a bot they are always allowed");
  playerFlags(debuggingFlags(command)).action(async (flags) =>
    (await import("./commands/play-heap.ts")).playHeap(rules, flags),
  );
}

playerFlags(
  debuggingFlags(
    play
      .command("dungeon")
      .description("referee the dungeon: commands on stdin, replies on stdout")
      .option("--map <FILE|ID>", "a map file, a bundled map's id, random or daily")
      .addOption(variantOption())
      .option("--against <A,B>", "house bots that play too, such as hunter,clever", listFlag)
      .addOption(roleOption())
      .option("--start <X,Y>", "where to start, counted from 0 at the top left", pointFlag)
      .option("--reveal", "draw the whole map after each change")
      .option(
        "--speed <N>",
        "moves a second when watching a bot; 0 for no watching",
        speedFlag,
        10,
      ),
  ),
).action(async (flags) => (await import("./commands/play-dungeon.ts")).playDungeon(flags));

gameFlags(
  parlour
    .command("bot")
    .description("run a house bot as a program, on stdin and stdout, or let it play your own game")
    .argument(
      "<NAME>",
      "random, clever, explorer, hunter or stalker; for a heap random, perfect or learner",
      botFlag,
    )
    .addOption(rulesOption())
    .addOption(variantOption().default(undefined))
    .addOption(roleOption().conflicts(["exec", "connect"]))
    .option("--exec <COMMAND>", "start this game, and play it", commandFlag)
    .addOption(
      new Option("--connect <HOST:PORT>", "play the game that listens there")
        .argParser(hostAndPortFlag)
        .conflicts("exec"),
    )
    .option("--trace", "show every line to and from the game")
    .option(
      "--max-commands <N>",
      "commands in a round of it",
      wholeFlag(1, LIMITS.actionsPerRound),
      10_000,
    ),
).action(async (name, flags) => (await import("./commands/bot.ts")).runHouseBot(name, flags));

gameFlags(
  parlour
    .command("check")
    .description("judge your own game, rule by rule")
    .command("dungeon")
    .description("play your own Dungeon of Dooom, and judge it rule by rule")
    .requiredOption(
      "--exec <COMMAND>",
      "starts the game; {map} stands for a map's path",
      commandFlag,
    )
    .addOption(
      new Option("--variant <V>", "its rules (default: as its replies suggest)").choices(
        CHECKED_VARIANTS,
      ),
    )
    .option("--map <FILE>", "the map that it plays, if it can load only its own")
    .option("--json", "print the report as JSON"),
)
  .addHelpText("after", CHECK_HELP)
  .action(async (flags) => (await import("./commands/check.ts")).check(flags));

const map = parlour.command("map").description("check map files, or generate one");

map
  .command("generate")
  .description("print a map that can be won")
  .addOption(new Option("--style <STYLE>", "what it is like").choices(MAP_STYLES).default("rooms"))
  .option("--size <WxH>", "its width and height (default: 40x20)", sizeFlag)
  .option(
    "--gold <N>",
    "the gold on it (default: one for every 100 tiles)",
    wholeFlag(0, LIMITS.mapSide ** 2),
  )
  .option(
    "--win <N>",
    "the gold needed (default: two thirds of it)",
    wholeFlag(0, LIMITS.mapSide ** 2),
  )
  .addOption(seedOption())
  .action(async (flags) => (await import("./commands/map.ts")).generate(flags));

map
  .command("check")
  .description("say whether each file is a playable map, and if not, why")
  .argument("<FILE...>")
  .option("--json", "one line of JSON for each file")
  .option("--strict", "also fail whatever is not in the plain format")
  .action(async (files, flags) => (await import("./commands/map.ts")).checkMaps(files, flags));

const lab = parlour.command("lab").description("compare bots and programs over the same rounds");

for (const rules of ["dungeon", "sticks", "pebbles"] as const) {
  const command = lab
    .command(rules)
    .description(`compare players at ${rules === "dungeon" ? "the dungeon" : rules}`)
    .option("--bots <A,B>", "the house bots to measure", listFlag)
    .option(
      "--exec <COMMAND>",
      "a program to measure; give it again for another",
      (text, earlier: string[] = []) => [...earlier, commandFlag(text)],
    )
    .option("--roster <FILE>", "a class's programs: a CSV of name, folder and command")
    .option("--fresh", "do not carry on from an interrupted run of the roster")
    .option("--against <A,B>", "the house bots that each player meets in every round", listFlag);
  if (rules === "dungeon") {
    command
      .option(
        "--maps <MAP...>",
        "files, bundled maps, or rooms, maze or caves[:WxH] for a fresh map each run",
      )
      .addOption(variantOption())
      .addOption(roleOption());
  } else {
    command
      .option("--count <N>", "the size of the heap", wholeFlag(1, LIMITS.heap))
      .option("--max-take <K>", "the most that one move may take", wholeFlag(1, LIMITS.heap));
  }
  command
    .option(
      "--runs <N>",
      "rounds for each player on each map",
      wholeFlag(1, LIMITS.labRounds),
      rules === "dungeon" ? 30 : 100,
    )
    .option(
      "--max-moves <N>",
      "the actions that a player may try in a round",
      wholeFlag(1, LIMITS.actionsPerRound),
    )
    .option("--jobs <N>", "rounds at once (default: one for each core)", wholeFlag(1, 256))
    .addOption(seedOption())
    .addOption(new Option("--json", "print everything as JSON").conflicts("csv"))
    .option("--csv", "print a row for each round")
    .option("--html <FILE>", "also write a report that opens in any browser");
  programLimitFlags(command).action(async (flags) =>
    (await import("./commands/lab.ts")).lab(rules, flags),
  );
}

const mark = parlour
  .command("mark")
  .description("build, check and measure a class's work, and write its marks and feedback")
  .requiredOption("--roster <FILE>", "a CSV with a row for each student")
  .requiredOption("--out <DIR>", "where the marks and the pages go")
  .option("--submissions <ZIP|DIR>", "everyone's work, as the learning platform gives it")
  .addOption(
    new Option(
      "--variant <V>",
      "the class's rules (default: as each game suggests, and classic for bots)",
    ).choices(CHECKED_VARIANTS),
  )
  .addOption(
    new Option("--bot-variant <V>", "the bots' rules, if not the games'").choices(CHECKED_VARIANTS),
  )
  .option("--weights <FILE>", "changes to the course's marks, such as cleverness = 40")
  .addOption(seedOption())
  .option("--jobs <N>", "programs at once (default: one for each core)", wholeFlag(1, 256))
  .option("--fresh", "mark everything again, even work that has not changed")
  .optionsGroup("For rows that do not say:")
  .option("--build <COMMAND>", "builds the work (default: javac, for Java)", commandFlag)
  .option("--game <COMMAND|FILE>", "runs the game, or none (default: its main)", commandFlag)
  .option(
    "--send <LINE>",
    "answers an opening question of the game; give it again for the next",
    (text, earlier: string[] = []) => [...earlier, text],
  )
  .option("--map <FILE>", "the map in the work, for a game that can only load its own")
  .option("--bot <COMMAND|FILE>", "runs the bot, or none (default: its main)", commandFlag);
programLimitFlags(mark)
  .option("--build-timeout <SECONDS>", "time for each build command", wholeFlag(1, 86_400), 60)
  .option("--round-timeout <SECONDS>", "a bot's time for a whole round", wholeFlag(1, 86_400), 10)
  .action(async (flags) => (await import("./commands/mark.ts")).mark(flags));

playerFlags(
  parlour
    .command("join")
    .description("take a seat in the game at a link")
    .argument("<URL>", "the game's link")
    .option("--name <NAME>", "the name on the seat")
    .option("--code <CODE>", "take over the seat that this one-time code was made for")
    .option("--rematch", "stay, and agree to every new round"),
).action(async (link, flags) => (await import("./commands/join.ts")).join(link, flags));

listenFlags(parlour.command("bridge"), 40_004)
  .description("give each TCP client a seat in the dungeon at a link")
  .argument("<URL>", "the game's link")
  .addOption(
    new Option("--dialect <NAME>", "speak as the server that the clients were written for").choices(
      DIALECT_NAMES,
    ),
  )
  .action(async (link, flags) => (await import("./commands/bridge.ts")).bridge(link, flags));

parlour
  .command("replay")
  .description("step through a finished round; in a pipe, print its steps and its end")
  .argument("<FILE|URL>", "a saved replay, or a game's or replay's link")
  .option("--seat <N>", "show only what this seat knew", wholeFlag(1, LIMITS.players))
  .option("--step <N>", "stop after this many steps", wholeFlag(0, Number.MAX_SAFE_INTEGER))
  .option("--speed <N>", "steps a second at a terminal", speedFlag, 5)
  .action(async (source, flags) => (await import("./commands/replay.ts")).replay(source, flags));

listenFlags(parlour.command("serve"), 8787)
  .description("run the whole site on this computer")
  .option("--data <DIR>", "where games are kept (default: your user's data folder)")
  .option("--no-chat", "turn chat off in every game")
  .option(
    "--keep-days <N>",
    'days that an idle game is kept, or "forever"',
    keepDaysFlag,
    String(SERVER_LIMITS.keepDays),
  )
  .action(async (flags) => (await import("./commands/serve.ts")).serve(flags));

noteRepeatedFlags(
  parlour,
  (command, flag) => flag === "send" || (command.parent === lab && flag === "exec"),
);

void exitAfter(async () => {
  try {
    await parlour.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has already said what is wrong.
    if (error.exitCode !== 0) throw new UsageError("");
  }
});
