import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import type { Result } from "#shared/game/result.ts";
import { STARTERS } from "#shared/starters.ts";
import type { Lesson } from "#shared/workshop/lessons/lesson.ts";
import type { PlayOrder, RoundOrder, TrialOrder } from "#shared/workshop/order.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { familyOf, LANGUAGES, type NewBot, type SavedBot } from "./bots/bot.ts";
import { Shelf } from "./bots/shelf.ts";
import type { LineMark } from "./editor/line-mark.ts";
import { recall, remember } from "./remembered.ts";
import type { Run } from "./runner/run.ts";
import { runner } from "./runner/runner.ts";
import {
  asPlayOrder,
  checkSetting,
  makeSetting,
  settingFor,
  settingFrom,
  usualDungeon,
} from "./setting/setting.ts";

/** What has just come of a button, a file or a link. */
export interface News {
  message: string;
  isRefusal?: boolean;
  undo?(): void;
}

/** What the page shows, and what its buttons do. */
export class Workshop {
  readonly shelf = new Shelf();
  readonly language: Signal<WorkshopLanguage> = signal(
    LANGUAGES.find((each) => each === recall("language")) ?? "python",
  );
  /** The game outside the lessons. A lesson takes only its seed. */
  readonly setting: Signal<PlayOrder> = signal(settingFrom(recall("setting")));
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

  readonly order: ReadonlySignal<RoundOrder> = computed(
    () => this.lesson.value?.practice(this.setting.value.seed) ?? this.setting.value,
  );
  /** The same game as `parlour play` can be asked for it. */
  readonly playOrder: ReadonlySignal<PlayOrder> = computed(() => {
    return asPlayOrder(this.order.value, this.setting.value.seed);
  });
  readonly starter: ReadonlySignal<NewBot> = computed(() => {
    const [language, lesson] = [this.language.value, this.lesson.value];
    const family = familyOf(lesson?.rules ?? this.setting.value.rules);
    if (lesson)
      return {
        name: lesson.title,
        language,
        family,
        code: lesson.starters[language],
        lesson: lesson.id,
      };
    const name = family === "heap" ? "My heap bot" : "My bot";
    return { name, language, family, code: STARTERS[language].bots[family] };
  });
  readonly bot: ReadonlySignal<SavedBot> = computed(() => this.shelf.botFor(this.starter.value));

  /** `goTo` changes the page's address to a lesson's, or to none. */
  constructor(
    lesson: Lesson | undefined,
    readonly goTo: (lesson: string | undefined, replaces?: boolean) => void,
  ) {
    this.lesson.value = lesson;
  }

  /** Gives what to call when the page is left. */
  begin(): () => void {
    const id = computed(() => this.bot.value.id);
    const ends = [
      effect(() => remember("language", this.language.value)),
      effect(() => remember("setting", JSON.stringify(makeSetting(this.setting.value)))),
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

  /** Shows code from a file or a link as a bot of its own. */
  bring(bot: NewBot, setting?: PlayOrder): void {
    batch(() => {
      // A lesson has its own game.
      if (setting)
        this.setting.value = bot.lesson ? { ...this.setting.value, seed: setting.seed } : setting;
      this.shelf.bring(bot);
      this.turnTo(bot, Boolean(setting));
    });
  }

  addBot(): void {
    const starter = this.starter.value;
    this.shelf.add({ ...starter, name: this.shelf.freeName(starter) });
  }

  reset(): void {
    this.putHere(this.starter.value, "This is the starter again.");
  }

  /** Goes on from another bot's code, at this lesson or outside the lessons. */
  copyHere({ name, language, code, link }: SavedBot): void {
    this.putHere({ ...this.starter.value, language, code, link }, `This is a copy of “${name}”.`);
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
      this.news.value = undefined;
    });
    if (this.lesson.value) this.goTo(undefined);
  }

  refuse(message: string): void {
    this.news.value = { message, isRefusal: true };
  }

  /** The bot that was here stays on the shelf. */
  private putHere(bot: NewBot, message: string): void {
    const before = this.bot.value;
    this.bring(bot);
    if (!before.changed || before.id === this.bot.value.id) return;
    const undo = (): void => this.open(before);
    this.news.value = { message: `${message} Your code is kept as “${before.name}”.`, undo };
  }

  private turnTo({ language, family, lesson }: NewBot, replaces = false): void {
    this.language.value = language;
    this.news.value = undefined;
    if (!lesson) this.setting.value = settingFor(family, this.setting.value);
    if (lesson !== this.lesson.value?.id) this.goTo(lesson, replaces);
  }
}
