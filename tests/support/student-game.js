// A dungeon as a student might write it, with faults and habits that can be switched on by name.
// As a program: node student-game.js MAP|- QUIRK...
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const BUILT_IN = `name Mine\nwin 1\n${"#".repeat(12)}\n#..........#\n#..G....E..#\n#..........#\n#.....G....#\n#..........#\n${"#".repeat(12)}\n`;

/** `below(n)` gives its chance. `say` throws where a real game would crash. */
export function studentGame(text, quirks, below) {
  const has = (quirk) => quirks.includes(quirk);
  const isChase = !has("classic");
  const [, win, ...lines] = (has("ignores the map") ? BUILT_IN : text).trim().split(/\r?\n/);
  const rows = lines.map((line) => [...line]);
  if (has("reads upside down")) rows.reverse();
  if (has("reads transposed"))
    rows.splice(0, rows.length, ...rows[0].map((_, x) => rows.map((row) => row[x])));
  if (has("loses every third row"))
    rows.splice(0, rows.length, ...rows.filter((_, y) => y % 3 !== 1));
  if (has("holds 20 rows") && rows.length > 20) throw new Error("Index 20 out of bounds");
  const goal = has("goal is always 2") ? 2 : Number(has("reads one digit") ? win[4] : win.slice(4));
  const tile = (x, y) => rows[y]?.[x] ?? "#";
  const isAt = (a, x, y) => a?.x === x && a.y === y;
  function place(other) {
    for (;;) {
      const [x, y] = [below(rows[0].length), below(rows.length)];
      if (!(isChase ? "#G" : "#").includes(tile(x, y)) && !isAt(other, x, y))
        return { x, y, gold: 0 };
    }
  }
  const hero = place();
  const villain = has("villain") || has("looter") ? place(hero) : undefined;
  const game = { isOver: false, say };
  const end = (words) => {
    game.isOver = true;
    return words;
  };
  const verdict = (ok) => {
    if (has("other words")) return ok ? "You walk on." : "Ouch, a wall!";
    const word = ok ? "Success" : "Fail";
    return isChase ? word : word.toUpperCase();
  };

  function shown(viewer, dx, dy) {
    if (viewer === hero && has("look is transposed")) [dx, dy] = [dy, dx];
    const isCentre = dx === 0 && dy === 0;
    const [x, y] = [viewer.x + dx + Number(has("look is off centre")), viewer.y + dy];
    if (!isChase && !has("shows corners") && Math.abs(dx * dy) === 4) return "X";
    if (isChase && (viewer === hero ? isCentre : isAt(hero, x, y)))
      return has("other words") ? "H" : "P";
    if (isAt(villain, x, y)) return "B";
    if (has("look wraps")) return (rows.at(y)?.at(x) ?? "#").replace("g", ".");
    if (has("look crashes at the south") && y >= rows.length) throw new Error("Out of bounds");
    if (has("look is cut at the edge") && rows[y]?.[x] === undefined) return "";
    if (has("hides exits") && tile(x, y) === "E") return ".";
    if (has("hides gold") && tile(x, y) === "G") return ".";
    return tile(x, y).replace("g", has("taken gold shows") ? "G" : ".");
  }

  function look(viewer) {
    const span = has("look is seven wide") ? [-3, -2, -1, 0, 1, 2, 3] : [-2, -1, 0, 1, 2];
    const gap = has("other words") ? " " : "";
    const grid = span.map((dy) => span.map((dx) => shown(viewer, dx, dy)).join(gap));
    return [...(isChase ? [] : ["LOOKREPLY"]), ...grid].join("\n");
  }

  function hasWon() {
    const needs = goal - Number(has("wins one short"));
    const isRich = has("wins only exactly")
      ? hero.gold === needs
      : hero.gold >= needs + Number(has("needs one more"));
    return isRich && (has("wins anywhere") || tile(hero.x, hero.y) === "E");
  }

  function move(way) {
    const swaps = has("north is south")
      ? { N: "S", S: "N" }
      : has("east is west")
        ? { E: "W", W: "E" }
        : {};
    const swapped = swaps[way];
    const [dx, dy] = STEPS[swapped ?? way].map((d) =>
      way === "E" && has("east leaps") ? 2 * d : d,
    );
    const [x, y] = [hero.x + dx, hero.y + dy];
    if (has("crashes off the map") && rows[y]?.[x] === undefined) throw new Error("Out of bounds");
    const isGhost = has("walks through walls") || (way === "W" && has("walks through west walls"));
    if (tile(x, y) === "#" && !(isGhost && rows[y]?.[x])) return verdict(has("wall says success"));
    if (has("exits are shut") && tile(x, y) === "E" && hero.gold < goal) return verdict(false);
    if (has(`erases ${tile(hero.x, hero.y)}`)) rows[hero.y][hero.x] = ".";
    if (!(way === "W" && has("west does nothing"))) Object.assign(hero, { x, y });
    if ((!isChase || has("wins without quit")) && hasWon())
      return end(has("other words") ? "Congratulations!" : `${verdict(true)}\nWIN`);
    return has("silent steps") ? "" : verdict(true);
  }

  function pickUp() {
    const here = tile(hero.x, hero.y);
    const ok = (here === "G" && !has("never picks up")) || (here === "." && has("picks up floor"));
    if (ok) hero.gold += has("counts double") ? 2 : 1;
    if (ok && here === "G" && !has("gold stays")) rows[hero.y][hero.x] = "g";
    if (has("riddles")) return ok ? "You got it." : "You got dust.";
    if (has("prose")) return ok ? "You picked up a coin." : "There isn't any gold to pick up.";
    if (has("other words"))
      return ok ? `Shiny! You now have ${hero.gold} gold.` : "There is nothing here.";
    if (isChase) return `${verdict(ok)}. Gold owned: ${hero.gold}`;
    return ok ? `SUCCESS, GOLD COINS: ${hero.gold}` : "FAIL";
  }

  function obey(line) {
    const command = has("upper case only")
      ? line
      : has("lower case only") && line !== line.toLowerCase()
        ? "?"
        : line.toUpperCase();
    const told = goal + Number(has("hello adds one")) - (has("goal falls") ? hero.gold : 0);
    if (/^MOVE [NESW]$/.test(command)) return move(command[5]);
    if (has(`crashes on ${command}`)) throw new Error("Not written yet");
    if (has(`has no ${command}`)) return "Invalid";
    if (command === "LOOK") return look(hero);
    if (command === "PICKUP") return pickUp();
    if (command === "HELLO")
      return has("other words")
        ? `You need ${told} coins.`
        : isChase
          ? `Gold to win: ${told}`
          : `GOLD ${told}`;
    if (command === "GOLD" && isChase) {
      const gold = has("owns nothing") ? 0 : hero.gold;
      if (has("prose") && gold === 0) return "You have no gold yet.";
      return has("other words") ? `${gold}` : `Gold owned: ${gold}`;
    }
    if (command === "QUIT") {
      if (!isChase) return end("Bye");
      if (has("riddles")) return end(hasWon() ? "The bot never caught you." : "Farewell.");
      if (has("prose")) return end(hasWon() ? "You win! Don't spend it all." : "You lose!");
      if (has("other words")) return end(hasWon() ? "You have escaped!" : "Game over.");
      return end(hasWon() && !has("never wins") ? "WIN" : "LOSE");
    }
    if (command.startsWith("MOVE ") && has("bad direction is north")) return move("N");
    return has("quits on a bad command") ? end("Unknown command") : "Invalid";
  }

  /** Half of the time it steps towards the hero. A looter takes gold, and leaves with enough. */
  function villainsTurn() {
    const here = tile(villain.x, villain.y);
    if (has("looter") && here === "E" && villain.gold >= goal)
      return end("LOSE. The bot has left.");
    if (has("looter") && here === "G") {
      rows[villain.y][villain.x] = ".";
      return `Success. Gold owned: ${++villain.gold}`;
    }
    if (below(4) === 0) return look(villain);
    const nearer = ([dx, dy]) => dx * (hero.x - villain.x) + dy * (hero.y - villain.y) > 0;
    const ways = Object.values(STEPS).filter(below(2) ? nearer : Boolean);
    const [dx, dy] = ways[below(ways.length)];
    if (tile(villain.x + dx, villain.y + dy) === "#") return "Fail";
    Object.assign(villain, { x: villain.x + dx, y: villain.y + dy });
    return "Success";
  }

  let question;
  function askFirst(line) {
    const asked = question;
    question = undefined;
    if (asked === "QUIT") return obey(line === "Y" ? "QUIT" : "");
    if (asked) return obey(`MOVE ${line}`);
    if (line !== "QUIT" && line !== "MOVE") return obey(line);
    question = line;
    return line === "QUIT" ? "Really? (Y/N)" : "Which way?";
  }

  /** Chatter that sounds like an ending. */
  function remark(line, reply) {
    if (reply.endsWith("WIN")) return "You got out without being caught by the bot!";
    if (reply === "Invalid") return "QUIT - at an exit you win, anywhere else you lose";
    if (game.isOver || !/^success/i.test(reply)) return "";
    if (/^pickup/i.test(line)) return "Congratulations, you are richer!";
    return tile(hero.x, hero.y) === "E" ? "Bring enough gold here and you win, my friend." : "";
  }

  function say(line) {
    if (game.isOver) return "Another round?";
    const said = [has("asks back") ? askFirst(line) : obey(line)];
    if (has("remarks")) said.push(remark(line, said[0]));
    const isCaught = () => !game.isOver && isAt(villain, hero.x, hero.y);
    if (villain && !game.isOver && !isCaught()) {
      const deed = villainsTurn();
      if (has("chatter")) said.push("Bot's turn", deed);
      else if (game.isOver) said.push(deed);
    }
    if (isCaught()) said.push(end(has("other words") ? "The monster caught you." : "LOSE"));
    if (has("draws the map") && !game.isOver) {
      const map = rows.map((row, y) =>
        row.map((each, x) => (isAt(hero, x, y) ? "P" : each.replace("g", "."))).join(""),
      );
      said.unshift(`Gold: ${hero.gold} of ${goal}`, ...map, `> ${line}`);
    }
    return said.filter(Boolean).join("\n");
  }

  return game;
}

/** Chance that differs at each start of one game, and is the same at each run of the tests. */
export function seededChance(quirks) {
  const tally = `starts of ${quirks.join()}`;
  appendFileSync(tally, ".");
  const start = statSync(tally).size;
  let draws = 0;
  return (n) => createHash("sha256").update(`${start}/${draws++}`).digest().readUInt32BE() % n;
}

async function main([path, ...quirks]) {
  const has = (quirk) => quirks.includes(quirk);
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const write = (text) => process.stdout.write(has("colour") ? `\x1b[35m${text}\x1b[0m` : text);
  if (path === "-") write("*** WELCOME ***\nCollect gold to win, or you lose!\n\nWhich map? ");
  const file = path === "-" ? (await lines.next()).value : path;
  const game = studentGame(readFileSync(file, "utf8"), quirks, seededChance(quirks));
  while (!game.isOver) {
    if (has("prompt")) write("Your turn> ");
    const { value, done } = await lines.next();
    if (done) break;
    const [reply, villains] = game.say(value).split(/(?=Bot's turn)/);
    write(`${reply}\n`);
    if (has("villain dawdles")) await sleep(40);
    if (has("hangs after a pickup") && /^Success\. Gold/.test(reply)) for (;;);
    if (villains) write(`${villains}\n`);
  }
  process.stdin.destroy();
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) await main(process.argv.slice(2));
