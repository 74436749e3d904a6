// Reads what a student's game meant, past its banners, prompts and chatter, in whatever words.
import type { Exchange } from "../report.ts";
import { type Ending, endingIn, VILLAIN, VILLAIN_WON } from "./ending.ts";
import { type Look, readLook, rowIn } from "./look.ts";

/** An exchange, with the way that the game stopped during it, if it did. */
export interface Turn extends Exchange {
  /** `hung` is a timeout that began before this line was sent. */
  stop?: "exited" | "crashed" | "timed_out" | "hung" | "flooded";
  /** The end of the stderr of a game that has stopped. */
  stderr?: string[];
  /** The game did not stop, but no longer answered LOOK. */
  wasLast?: boolean;
}

export interface Reply {
  /** What was said to the player, less the game's routine and the villain's doings. */
  lines: string[];
  look?: Look;
  /** Whether the game said that the command worked. */
  succeeded?: boolean;
  /** It said so with the word "success" or "fail", which leaves no doubt. */
  isPlain: boolean;
  /** Those on the line that tells an amount of gold. */
  numbers: number[];
  /** Any words but WIN and LOSE count only from a game that then went no further. */
  ending?: Ending["result"];
  /** The ending rests on loose words, so it is no ground for a fault. */
  isEndingGuessed: boolean;
  /** It spoke of an ending, but has not been seen to end. */
  mayHaveEnded: boolean;
}

const OF_VILLAIN = new RegExp(`\\b${VILLAIN}s?\\b`, "i");
const VILLAINS_TURN = new RegExp(`\\b${VILLAIN}\\W?s? (?:turn|go|move)\\b`, "i");
const PLAYERS_TURN = /\b(?:your|(?:player|human|hero)\W?s?) (?:turn|go|move)\b/i;

const PLAIN_VERDICT = /(?:^|[>:$?]\s*)\W*(?:(?:move|pickup)\W+)?(?:(success)|fail)/i;
const REFUSED =
  /\b(?:fail\w*|unsuccess\w*|can\W?t|cannot|(?:could|is|are|was|does|did)\W?n\W?t|no|nope|not|nothing|invalid|unknown|blocked|bump\w*|wall|ouch)\b/i;
const DONE =
  /\b(?:succe\w+|ok|okay|done|moved?|walk\w*|step\w*|picked|pick up|collected|got|took)\b/i;

/** A total, as against "You picked up 1 gold". */
const TOTAL = /\b(?:own|total|have|has|now|carry|hold)|(?:gold|coins?|collected)\s*[:=]?\s*-?\d/i;
const GOAL = /\b(?:win|need|requir|goal|target)/i;
const AMOUNT = /gold|coin|^(?:.*[>:$] ?)?\W*\d+\W*$/i;

export function verbOf(sent: string | null): string {
  const word = sent?.split(" ")[0]?.toLowerCase() ?? "";
  // The check says yes only to a game that asks whether it really means to quit.
  return word === "y" ? "quit" : word;
}

export function isQuit(sent: string | null): boolean {
  return ["quit", "exit"].includes(verbOf(sent));
}

/** Whether a command is a question, which no game could leave without an answer. */
export function isOwed(sent: string | null): boolean {
  return ["look", "hello", "gold"].includes(verbOf(sent));
}

export function asksToConfirm({ printed }: Exchange): boolean {
  return printed.some((line) => /\by(es)?\s*(\/|or)\s*no?\b|\bsure\b/i.test(line));
}

/** `routine` is what the game prints on every turn, from `routineIn`. */
export function readReply(turn: Turn, routine: readonly string[] = []): Reply {
  const { sent, printed, stop, wasLast } = turn;
  const news = without(routine, printed).filter((line) => !isEcho(line, sent));
  const verb = verbOf(sent);
  // A game may tell of the villain's turn first, and then give the reply that it owes.
  const isReplyLast = isOwed(sent) && VILLAINS_TURN.test(news[0] ?? "");
  const own = withoutVillainsTurn(isReplyLast ? news.slice(1) : news);
  const lines = own.filter((line) => !OF_VILLAIN.test(line) || endingIn([line]));
  const words = lines.filter((line) => !rowIn(line));
  const plain = words.map((line) => PLAIN_VERDICT.exec(line)).find(Boolean);
  const ending = isQuit(sent) ? endingIn(news) : endingOf(own, news);
  const hasEnded = ending?.words === "exact" || stop !== undefined || wasLast;
  return {
    lines: words,
    look: verb === "look" ? readLook(lines) : undefined,
    succeeded: plain ? plain[1] !== undefined : verdictIn(words),
    isPlain: Boolean(plain),
    numbers: numbersIn(lines, verb),
    ending: hasEnded ? ending?.result : undefined,
    isEndingGuessed: ending?.words === "loose",
    mayHaveEnded: ending !== undefined && !hasEnded,
  };
}

/** Whether the reply is of the kind that its command asks for, so that no more need be waited for. */
export function isAnswered(exchange: Exchange): boolean {
  const { look, isPlain, numbers, ending } = readReply(exchange);
  if (ending) return true;
  const verb = verbOf(exchange.sent);
  if (verb === "look") return look !== undefined;
  if (verb === "hello" || verb === "gold") return numbers.length > 0;
  if (verb === "move" || verb === "pickup") return isPlain;
  return !isQuit(exchange.sent) && exchange.printed.length > 0;
}

/** What came with a look is no part of any reply: a prompt, a title, a line of scores. */
export function routineIn(look: Exchange): string[] {
  return look.printed
    .filter((line) => !rowIn(line) && !/look/i.test(line) && !OF_VILLAIN.test(line))
    .filter((line) => !PLAIN_VERDICT.test(line) && !PLAYERS_TURN.test(line))
    .map(shapeOf);
}

function shapeOf(line: string): string {
  return line.replace(/\d+/g, "0");
}

/** Each routine line is dropped once, since the reply may be in the very same words. */
function without(routine: readonly string[], lines: readonly string[]): string[] {
  const kept = [...lines];
  for (const shape of routine) {
    const index = kept.findLastIndex((line) => shapeOf(line) === shape);
    if (index >= 0) kept.splice(index, 1);
  }
  return kept;
}

function isEcho(line: string, sent: string | null): boolean {
  return line.replace(/^.*[>:$]\s*/, "").toLowerCase() === sent?.toLowerCase() && !/:$/.test(line);
}

/** Many games print the villain's own replies, under a line that says whose turn it is. */
function withoutVillainsTurn(lines: readonly string[]): string[] {
  let isVillains = false;
  return lines.filter((line) => {
    if (VILLAINS_TURN.test(line)) isVillains = true;
    else if (PLAYERS_TURN.test(line)) isVillains = false;
    return !isVillains;
  });
}

function verdictIn(lines: readonly string[]): boolean | undefined {
  const line = lines.find((each) => REFUSED.test(each) || DONE.test(each));
  return line === undefined ? undefined : !REFUSED.test(line);
}

function numbersIn(lines: readonly string[], verb: string): number[] {
  const numbered = lines.filter((line) => /\d/.test(line));
  const line =
    numbered.find((each) => (verb === "hello" ? GOAL : TOTAL).test(each)) ??
    numbered.find((each) => verb !== "pickup" && AMOUNT.test(each));
  return line?.match(/(?<!\w)-?\d+|\d+/g)?.map(Number) ?? [];
}

/** A round that ends in the villain's turn is none of the player's doing, whatever is said. */
function endingOf(own: readonly string[], all: readonly string[]): Ending | undefined {
  const [ending, anyones] = [endingIn(own), endingIn(all)];
  const isOwn = ending?.words === anyones?.words && !all.some((line) => VILLAIN_WON.test(line));
  return isOwn ? ending : anyones && { ...anyones, result: "lose" };
}
