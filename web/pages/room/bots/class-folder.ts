// All that a class has handed in for one challenge, as a folder that `parlour mark` takes as it is.

import { stringify } from "csv-stringify/browser/esm/sync";
import { seedOfScores } from "#shared/room/bot-race.ts";
import { resultOf } from "#shared/room/standings.ts";
import type { Challenge, HandIn, Member, RoomView } from "#shared/room/view.ts";
import { STARTERS } from "#shared/starters.ts";
import { withoutAccents } from "#shared/text.ts";
import { BOTS_ALONE } from "#shared/workshop/bot-score.ts";
import { LESSONS } from "#shared/workshop/lessons/lessons.ts";
import { WORKSHOP_LANGUAGES } from "#shared/workshop/record.ts";
import { fileStemFor } from "../../../browser/files.ts";
import {
  commandFor,
  downloadZip,
  type Files,
  filesOf,
  within,
} from "../../workshop/bots/folder.ts";
import { asPlayOrder } from "../../workshop/setting/setting.ts";

const LONGEST_STEM = 40;

/** Only such letters as every zip tool and disk leaves alone. */
function plainStem(name: string, fallback: string): string {
  const plain = withoutAccents(name).replace(/[^a-z\d]+/gi, " ");
  return fileStemFor(plain.slice(0, LONGEST_STEM), fallback);
}

/** The number tells apart names that come out alike, and is the same in every download. */
function folderOf({ id, name }: Member): string {
  const number = String(id).padStart(3, "0");
  return `${number}-${plainStem(name, "pupil")}`;
}

function howToMark(seed: string | undefined): string {
  const maps = seed
    ? `With this seed the bots play the maps that they played in the room.
Leave out --seed for fresh maps.\n\n`
    : "";
  return `To mark the bots, open a terminal in this folder and run:

    parlour mark --roster roster.csv --weights weights.toml --out marks${seed ? ` --seed ${seed}` : ""}

${maps}That command is no sandbox. A pupil's program can do whatever you can, so run it
in an account or a container that has nothing to lose.`;
}

function howToWatch(commands: string[]): string {
  return `parlour mark judges dungeon bots, and these play Sticks and Pebbles. To watch one,
open a terminal in its folder and run the line for its language:

    ${commands.join("\n    ")}`;
}

/** Each member has a row in the roster, and a folder if they have handed in. */
export function classFiles({ members }: RoomView, challenge: Challenge, handIns: HandIn[]): Files {
  const files: Files = {};
  const rows = members.map((member) => {
    const handIn = handIns.find((each) => each.member === member.id);
    if (handIn) Object.assign(files, within(folderOf(member), filesOf(handIn)));
    const passed = resultOf(challenge, member.id)?.won ? "yes" : "no";
    return {
      name: member.name,
      submission: handIn ? folderOf(member) : "",
      bot: handIn ? STARTERS[handIn.language].botFile : "",
      handed_in: handIn ? new Date(handIn.at).toISOString() : "",
      ...(challenge.kind === "lesson" && { passed_in_browser: passed }),
    };
  });
  // Quotes keep a name's semicolon from being taken for the separator. Excel needs the mark for accents.
  const roster = stringify(rows, { header: true, quoted: true, escape_formulas: true, bom: true });
  const lesson = LESSONS.find(({ id }) => id === challenge.lesson);
  const heap = lesson && lesson.rules !== "dungeon" && asPlayOrder(lesson.practice("1"), "1");
  const how = heap
    ? howToWatch(WORKSHOP_LANGUAGES.map((language) => commandFor(heap, language)))
    : howToMark(seedOfScores(challenge));
  const weights = Object.entries(BOTS_ALONE).map(([part, marks]) => `${part} = ${marks}\n`);
  return {
    "README.txt": `${how}\n\nTo install parlour, see ${location.origin}/docs/command\n`,
    "roster.csv": roster,
    ...(!heap && { "weights.toml": weights.join("") }),
    ...files,
  };
}

export function downloadClass(view: RoomView, challenge: Challenge, handIns: HandIn[]): void {
  const folder = `hand-ins-${plainStem(challenge.title, challenge.kind)}`;
  downloadZip(folder, classFiles(view, challenge, handIns));
}
