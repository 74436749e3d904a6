import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import type { Result } from "#shared/game/result.ts";
import { STARTERS } from "#shared/starters.ts";
import type { Lesson } from "#shared/workshop/lessons/lesson.ts";
import { LESSONS } from "#shared/workshop/lessons/lessons.ts";
import type { DungeonOrder, PlayOrder, RoundOrder, TrialOrder } from "#shared/workshop/order.ts";
import type { Source, WorkshopLanguage } from "#shared/workshop/record.ts";
import { WORKSHOP_LANGUAGES } from "#shared/workshop/record.ts";
import { familyOf, type NewBot, type SavedBot } from "./bots/bot.ts";
import { isSameCode, Shelf } from "./bots/shelf.ts";
import type { LineMark } from "./editor/line-mark.ts";
import { savePass } from "./lessons/progress.ts";
import { recall, remember } from "./remembered.ts";
import type { Run } from "./runner/run.ts";
import { runner } from "./runner/runner.ts";
import {
  asPlayOrder,
  checkSetting,
  isDisplaced,
  makeSetting,
  settingFor,
  settingFrom,
  usualDungeon,
} from "./setting/setting.ts";

/** What has just come of a button, a file or a link. */
export interface News {
  message: string;
  isRefusal?: boolean;
  /** A button beside it. */
  action?: { text: string; does(): void };
}

function recallDungeon(): DungeonOrder {
  const order = settingFrom(recall("dungeon"));
  return order.rules === "dungeon" ? order : usualDungeon();
}

function starterOf(lesson: Lesson, language: WorkshopLanguage): NewBot {
  const { title, rules, starters, id } = lesson;
  return { name: title, language, family: familyOf(rules), code: starters[language], lesson: id };
}

const lessonOf = (id: string | undefined): Lesson | undefined =>
  LESSONS.find((each) => each.id === id);

/** What the page shows, and what its buttons do. */
export class Workshop {
  readonly shelf: Shelf;
  readonly language: Signal<WorkshopLanguage> = signal(
    WORKSHOP_LANGUAGES.find((each) => each === recall("language")) ?? "python",
  );
  /** The game outside the lessons. A lesson takes only its seed. */
  readonly setting: Signal<PlayOrder> = signal(settingFrom(recall("setting")));
  /** The latest game in the dungeon, which waits while the setting is a heap. */
  readonly dungeon: Signal<DungeonOrder> = signal(recallDungeon());
  /** A map that is not bundled, whose place was taken by the game of a link or a zip. */
  readonly oldMap: Signal<DungeonMap | undefined> = signal();
  /** It follows the page's address. */
  readonly lesson: Signal<Lesson | undefined> = signal();
  readonly news: Signal<News | undefined> = signal();
  readonly run: Signal<Run | undefined> = signal();
  /** The round of a check or a measurement that is shown in place of the usual one. */
  readonly trial: Signal<TrialOrder | undefined> = signal();
  /** The step at which the debugger is to wait, if the run was opened to show one. */
  readonly stopAt: Signal<number | undefined> = signal();
  readonly mark: Signal<LineMark | undefined> = signal();
  /** Measure is shown in place of the debugger. */
  readonly isMeasuring: Signal<boolean> = signal(false);
  /** The latest check that passed. */
  readonly pass: Signal<{ lesson: string; source: Source } | undefined> = signal();

  readonly order: ReadonlySignal<RoundOrder> = computed(
    () => this.lesson.value?.practice(this.setting.value.seed) ?? this.setting.value,
  );
  /** The same game as `parlour play` can be asked for it. */
  readonly playOrder: ReadonlySignal<PlayOrder> = computed(() => {
    return asPlayOrder(this.order.value, this.setting.value.seed);
  });
  readonly starter: ReadonlySignal<NewBot> = computed(() => {
    const [language, lesson] = [this.language.value, this.lesson.value];
    if (lesson) return starterOf(lesson, language);
    const family = familyOf(this.setting.value.rules);
    const name = family === "heap" ? "My heap bot" : "My bot";
    return { name, language, family, code: STARTERS[language].bots[family] };
  });
  readonly bot: ReadonlySignal<SavedBot> = computed(() => this.shelf.botFor(this.starter.value));
  /** The answer to the lesson that this one builds on, until this one's starter is changed. */
  readonly earlierAnswer: ReadonlySignal<SavedBot | undefined> = computed(() => {
    const earlier = lessonOf(this.lesson.value?.buildsOn);
    if (!earlier || this.bot.value.code !== this.starter.value.code) return undefined;
    return this.shelf.writtenFor(starterOf(earlier, this.language.value));
  });

  /**
   * `goTo` changes the page's address to a lesson's, or to none. A workshop that `isScratch` is for
   * somebody else's code: it has none of this browser's bots, and remembers no bot, choice or pass.
   */
  constructor(
    lesson: Lesson | undefined,
    readonly goTo: (lesson: string | undefined, replaces?: boolean) => void,
    readonly isScratch = false,
  ) {
    this.shelf = isScratch ? Shelf.scratch() : new Shelf();
    this.lesson.value = lesson;
  }

  /** Gives what to call when the page is left. */
  begin(): () => void {
    const id = computed(() => this.bot.value.id);
    const keep = this.isScratch ? (): void => undefined : remember;
    const ends = [
      effect(() => keep("language", this.language.value)),
      this.setting.subscribe((order) => {
        const json = JSON.stringify(makeSetting(order));
        keep("setting", json);
        if (order.rules !== "dungeon") return;
        keep("dungeon", json);
        this.dungeon.value = order;
      }),
      // Once a bot is shown it stays, whatever another tab adds.
      id.subscribe(() => this.shelf.open(this.bot.value)),
      id.subscribe(() => {
        this.clear();
        this.news.value = undefined;
      }),
      this.order.subscribe(() => this.clear()),
    ];
    return () => {
      for (const end of ends) end();
      runner.stop();
    };
  }

  /** Takes in what other tabs have done, by `hear`. */
  follow(hear: () => void): void {
    const before = this.bot.value;
    hear();
    if (!this.shelf.hasLost(before)) return;
    const does = (): void => {
      this.shelf.restore(before);
      this.turnTo(before);
    };
    const message = `“${before.name}” was deleted in another tab.`;
    this.news.value = { message, action: { text: "Bring it back", does } };
  }

  /** What the Run button does. While a trial is shown, it plays that round again. */
  play(stopAt?: number): void {
    const bot = this.bot.value;
    const { language, code } = bot;
    if (bot.link === "unrun") this.shelf.change(bot, { link: "run" });
    batch(() => {
      this.news.value = undefined;
      this.isMeasuring.value = false;
      this.stopAt.value = stopAt;
      this.run.value = runner.run({ language, code }, this.trial.value ?? this.order.value, bot.id);
    });
  }

  notePass(lesson: Lesson, source: Source): void {
    if (!this.isScratch) savePass(lesson);
    this.pass.value = { lesson: lesson.id, source };
  }

  openTrial(trial: TrialOrder, step?: number): void {
    batch(() => {
      this.trial.value = trial;
      this.play(step);
    });
  }

  /** Back to the usual round, before any run. */
  clear(): void {
    runner.stop();
    batch(() => {
      this.trial.value = undefined;
      this.run.value = undefined;
    });
  }

  edit(code: string): void {
    this.shelf.change(this.bot.value, { code });
    runner.prepare(this.language.value);
  }

  /** Shows a bot that is on the shelf, in its own language and game. */
  open(bot: SavedBot): void {
    batch(() => {
      this.shelf.open(bot);
      this.turnTo(bot);
    });
  }

  /** Shows code from a file or a link as a bot of its own, in the game that came with it. */
  bring(bot: NewBot, setting?: PlayOrder): void {
    batch(() => {
      if (setting) this.takeSetting(setting, bot);
      this.shelf.bring(bot);
      this.turnTo(bot);
    });
  }

  /** A class comes back to its work by the link that it was handed. */
  openLink(linked: NewBot, setting: PlayOrder): void {
    const copy = this.shelf.editedCopyOf(linked);
    batch(() => {
      this.takeSetting(setting, linked);
      if (copy) this.shelf.open(copy);
      else this.shelf.bring(linked);
      this.turnTo(linked, true);
    });
    if (!copy) return;
    const does = (): void => this.putHere(linked, "This is the link's own code.");
    const message = "You have opened this link before. This is your copy, with your changes.";
    this.news.value = { message, action: { text: "Open the link's code", does } };
  }

  addBot(): void {
    const starter = this.starter.value;
    this.shelf.add({ ...starter, name: this.shelf.freeName(starter) });
  }

  reset(): void {
    this.putHere(this.starter.value, "This is the starter again.");
  }

  /** Goes on from another bot's code, at this lesson or outside the lessons. */
  copyHere({ name, language, code, link, origin }: SavedBot): void {
    const copy = { ...this.starter.value, language, code, link, origin };
    this.putHere(copy, `This is a copy of “${name}”.`);
  }

  takeMap(map: Result<DungeonMap>): void {
    const now = this.setting.value;
    const game = now.rules === "dungeon" ? now : usualDungeon(undefined, now.seed);
    const setting = map.ok ? checkSetting({ ...game, map: map.value }) : map;
    if (!setting.ok) {
      this.refuse(`That map cannot be used. ${setting.error.message}`);
      return;
    }
    batch(() => {
      this.setting.value = setting.value;
      this.oldMap.value = undefined;
      this.news.value = undefined;
      this.enter(undefined);
    });
  }

  refuse(message: string): void {
    this.news.value = { message, isRefusal: true };
  }

  /** The bot that was here stays on the shelf. */
  putHere(bot: NewBot, message: string): void {
    const before = this.bot.value;
    // A second press must leave the first one's Undo.
    if (before.language === bot.language && isSameCode(before, bot)) return;
    const known = this.shelf.bots.value.map(({ id }) => id);
    this.bring(bot);
    const brought = this.bot.value;
    const does = (): void =>
      batch(() => {
        const now = this.bot.value;
        if (!known.includes(now.id) && now.code === brought.code) this.shelf.discard(now);
        // As the latest, it is what a new tab shows.
        if (before.changed) this.shelf.change(before, {});
        this.open(before);
      });
    const isOwn = before.changed && before.code !== this.starter.value.code;
    const kept = isOwn ? ` Your code is kept as “${before.name}”.` : "";
    this.news.value = { message: message + kept, action: { text: "Undo", does } };
  }

  private takeSetting(setting: PlayOrder, { lesson }: NewBot): void {
    // A lesson has its own game.
    if (lesson) {
      this.setting.value = { ...this.setting.value, seed: setting.seed };
      return;
    }
    const { map } = this.dungeon.value;
    if (isDisplaced(map, setting)) this.oldMap.value = map;
    this.setting.value = setting;
  }

  private turnTo({ language, family, lesson }: NewBot, replaces = false): void {
    this.language.value = language;
    this.news.value = undefined;
    if (!lesson) this.setting.value = settingFor(family, this.setting.value, this.dungeon.value);
    this.enter(lesson, replaces);
  }

  /** Does not wait for the address, since the bot would change again then, and its news be lost. */
  private enter(lesson: string | undefined, replaces = false): void {
    if (lesson === this.lesson.value?.id) return;
    this.lesson.value = lessonOf(lesson);
    this.goTo(lesson, replaces);
  }
}
