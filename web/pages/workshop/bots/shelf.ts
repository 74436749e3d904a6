import { type Signal, signal } from "@preact/signals";
import * as z from "zod";
import { randomHex } from "#shared/api/secret.ts";
import { readForTab, writeForTab } from "../../../browser/kept.ts";
import { keyFor } from "../../../browser/storage.ts";
import { isAsLinked, type NewBot, placeOf, type SavedBot, savedBot } from "./bot.ts";

// Each bot has a key of its own in localStorage, so tabs that edit different bots never meet.
// A worker can open IndexedDB and the caches, so a stranger's code could read whatever was kept there.
const PREFIX = keyFor("bot.");
const VERSION = 1;
const TAB_KEY = "workshop.bots";

const storedBot = savedBot.extend({ version: z.literal(VERSION) });

const tabState = z.object({
  version: z.literal(VERSION),
  /** The id of the bot that is open at each place. */
  open: z.record(z.string(), z.string()),
  /** Those that storage has refused so far, each with the stored code that it was made from. */
  unsaved: z.array(z.object({ bot: savedBot, base: z.string().optional() })),
  deleted: z.array(savedBot),
});
type TabState = z.infer<typeof tabState>;

function parseJson<Value>(schema: z.ZodType<Value>, json?: string | null): Value | undefined {
  try {
    return schema.parse(JSON.parse(json ?? ""));
  } catch {
    return undefined;
  }
}

/** Where bots are kept. Any of these may throw. */
interface Store extends Pick<Storage, "getItem" | "setItem" | "removeItem"> {
  keys(): string[];
}

const LOCAL: Store = {
  keys: () => Object.keys(localStorage),
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

function readStored(storage: Store): SavedBot[] {
  try {
    return storage
      .keys()
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => {
        const bot = parseJson(storedBot, storage.getItem(key));
        return bot ? [{ ...bot, id: key.slice(PREFIX.length) }] : [];
      });
  } catch {
    return [];
  }
}

/** Says whether the browser had room. What another tab has stored since `base` becomes a bot of its own. */
function store(storage: Store, bot: SavedBot, base: string | undefined): boolean {
  const toJson = (each: SavedBot): string => JSON.stringify({ ...each, version: VERSION });
  const spareKey = PREFIX + randomHex(6);
  try {
    const json = storage.getItem(PREFIX + bot.id);
    const theirs = parseJson(storedBot, json);
    if (json && !(theirs && [base, bot.code].includes(theirs.code)))
      storage.setItem(spareKey, theirs ? toJson(renamed(theirs)) : json);
    try {
      storage.setItem(PREFIX + bot.id, toJson(bot));
      return true;
    } catch {
      storage.removeItem(spareKey);
      return false;
    }
  } catch {
    return false;
  }
}

const latestFirst = (a: SavedBot, b: SavedBot): number => b.changed - a.changed;

const renamed = (bot: SavedBot): SavedBot => ({ ...bot, name: `${bot.name} (other tab)` });

export function isSameCode(one: NewBot, other: NewBot): boolean {
  return one.code === other.code && !one.link === !other.link && one.origin === other.origin;
}

/** All of this browser's bots, as one tab sees them. Only typing ever replaces a bot's code. */
export class Shelf {
  /** The one that was changed last is first. */
  readonly bots: Signal<SavedBot[]> = signal([]);
  readonly tab: Signal<TabState> = signal({ version: VERSION, open: {}, unsaved: [], deleted: [] });

  constructor(
    private readonly forTab = { read: readForTab, write: writeForTab },
    private readonly storage = LOCAL,
  ) {
    this.wake();
  }

  /** One that has none of this browser's bots, and keeps nothing. */
  static scratch(): Shelf {
    const values = new Map<string, string>();
    return new Shelf(
      { read: () => undefined, write: () => undefined },
      {
        keys: () => [...values.keys()],
        getItem: (key) => values.get(key) ?? null,
        setItem: (key, value) => values.set(key, value),
        removeItem: (key) => values.delete(key),
      },
    );
  }

  /** A page that Back returns to has heard of nothing since it was left. */
  wake(): void {
    this.tab.value = parseJson(tabState, this.forTab.read(TAB_KEY)) ?? this.tab.value;
    this.refresh();
  }

  /** Takes in what other tabs have done, and tries again to store what was refused. */
  refresh(): void {
    const unsaved = this.tab.value.unsaved.filter(
      ({ bot, base }) => !store(this.storage, bot, base),
    );
    if (unsaved.length < this.tab.value.unsaved.length) this.keep({ unsaved });
    const own = unsaved.map(({ bot }) => bot);
    const stored = readStored(this.storage).filter(({ id }) => !own.some((bot) => bot.id === id));
    this.bots.value = [...own, ...stored].sort(latestFirst);
  }

  /** The bot to show at the starter's place. The starter itself is stored only once it is changed. */
  botFor(starter: NewBot): SavedBot {
    const place = placeOf(starter);
    const opened = this.tab.value.open[place];
    const here = this.botsAt(starter);
    const isInUse = (bot: SavedBot): boolean => bot.link !== "unrun" || !isAsLinked(bot);
    const shown = here.find(({ id }) => id === opened);
    const latest = shown || opened === place ? undefined : here.find(isInUse);
    return shown ?? latest ?? { ...starter, id: place, changed: 0 };
  }

  /** What the user has written at the starter's place: the bot that is open there, or else the latest. */
  writtenFor(starter: NewBot): SavedBot | undefined {
    return [this.botFor(starter), ...this.botsAt(starter)].find(
      (bot) => bot.code !== starter.code && !isAsLinked(bot),
    );
  }

  /** The latest bot that came in the same link, and has been changed since. */
  editedCopyOf(linked: NewBot): SavedBot | undefined {
    this.refresh();
    return this.botsAt(linked).find((bot) => bot.origin === linked.origin && !isAsLinked(bot));
  }

  open(bot: SavedBot): void {
    const { open } = this.tab.value;
    if (open[placeOf(bot)] !== bot.id) this.keep({ open: { ...open, [placeOf(bot)]: bot.id } });
  }

  change(bot: SavedBot, change: Partial<Pick<NewBot, "code" | "name" | "link">>): void {
    // An edit was made to the code that this tab shows. All else applies to the latest there is.
    if (change.code === undefined) this.refresh();
    const known = this.bots.value.find(({ id }) => id === bot.id);
    this.save({ ...(known ?? bot), ...change }, known?.code);
  }

  add(bot: NewBot): void {
    this.save({ ...bot, id: randomHex(6) }, undefined);
  }

  /** Like `add`, but code that is at that place already is only opened. */
  bring(bot: NewBot): void {
    this.refresh();
    const same = this.botsAt(bot).find((each) => isSameCode(each, bot));
    if (same) this.change(same, { link: bot.link });
    else this.add({ ...bot, name: this.freeName(bot) });
  }

  /** "My bot", or "My bot 2" if that is taken in its language. */
  freeName({ name, language }: NewBot): string {
    const taken = this.bots.value.filter((bot) => bot.language === language).map((bot) => bot.name);
    let free = name;
    for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
    return free;
  }

  /** It can be restored until the tab is closed. */
  delete(bot: SavedBot): void {
    this.remove(bot, true);
  }

  /** For a copy that nobody has typed in. */
  discard(bot: SavedBot): void {
    this.remove(bot, false);
  }

  private remove({ id }: SavedBot, canRestore: boolean): void {
    const { unsaved, deleted, open } = this.tab.value;
    const own = unsaved.find(({ bot }) => bot.id === id);
    const stored = readStored(this.storage).find((bot) => bot.id === id);
    // Beside an unsaved bot, the stored one is either its older self or another tab's work.
    const isTheirs = own && stored?.code !== own.base;
    const gone = own?.bot ?? stored;
    this.keep({
      unsaved: unsaved.filter((each) => each !== own),
      deleted: gone && canRestore ? [...deleted, gone] : deleted,
      open: Object.fromEntries(Object.entries(open).filter(([, each]) => each !== id)),
    });
    if (stored && !isTheirs) this.storage.removeItem(PREFIX + id);
    this.refresh();
  }

  /** Says whether another tab has deleted the bot. If so, this tab can restore it too. */
  hasLost(bot: SavedBot): boolean {
    if (!bot.changed || this.bots.value.some(({ id }) => id === bot.id)) return false;
    this.keep({ deleted: [...this.tab.value.deleted, bot] });
    return true;
  }

  /** It comes back as it was, unless another bot has taken its id. */
  restore(bot: SavedBot): void {
    this.refresh();
    const holder = this.bots.value.find(({ id }) => id === bot.id);
    if (!holder) this.save(bot, undefined, bot.changed);
    else if (holder.code === bot.code) this.open(holder);
    else this.add(bot);
    const isOther = ({ id, code }: SavedBot): boolean => id !== bot.id || code !== bot.code;
    this.keep({ deleted: this.tab.value.deleted.filter(isOther) });
  }

  private botsAt(place: NewBot): SavedBot[] {
    return this.bots.value.filter((bot) => placeOf(bot) === placeOf(place));
  }

  private save(
    fields: Omit<SavedBot, "changed">,
    base: string | undefined,
    changed = Date.now(),
  ): void {
    const bot = { ...fields, changed };
    const { unsaved } = this.tab.value;
    const earlier = unsaved.find((each) => each.bot.id === bot.id);
    const others = unsaved.filter((each) => each !== earlier);
    const from = earlier ? earlier.base : base;
    if (!store(this.storage, bot, from)) this.keep({ unsaved: [...others, { bot, base: from }] });
    else if (earlier) this.keep({ unsaved: others });
    this.open(bot);
    this.bots.value = [bot, ...this.bots.value.filter(({ id }) => id !== bot.id)].sort(latestFirst);
  }

  private keep(change: Partial<TabState>): void {
    this.tab.value = { ...this.tab.value, ...change };
    this.forTab.write(TAB_KEY, JSON.stringify(this.tab.value));
  }
}
