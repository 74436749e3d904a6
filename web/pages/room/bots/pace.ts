import type { HandIn } from "#shared/room/view.ts";

type Bot = Pick<HandIn, "member" | "language">;

/** Times each bot of a run, to tell how long the rest will take. */
export class Pace {
  private bots: Bot[] = [];
  private readonly began = new Map<number, number>();
  private readonly took = new Map<number, number>();

  /** `lanes` bots play at once. */
  constructor(private readonly lanes: number) {}

  expect(bots: Bot[]): void {
    this.bots = bots;
  }

  begin({ member }: Bot, now: number): void {
    this.began.set(member, now);
  }

  end({ member }: Bot, now: number): void {
    this.took.set(member, now - (this.began.get(member) ?? now));
  }

  /** Nothing until a bot in each language has been timed, since Python takes far longer to start. */
  msLeft(now: number): number | undefined {
    const left = this.bots
      .filter(({ member }) => !this.took.has(member))
      .map(({ member, language }) => {
        const spent = now - (this.began.get(member) ?? now);
        return Math.max(this.meanMs(language) - spent, 0);
      });
    if (left.length === 0 || left.some(Number.isNaN)) return undefined;
    return Math.max(left.reduce((sum, ms) => sum + ms) / this.lanes, ...left);
  }

  private meanMs(language: Bot["language"]): number {
    const times = this.bots.flatMap((bot) =>
      bot.language === language ? (this.took.get(bot.member) ?? []) : [],
    );
    return times.reduce((sum, ms) => sum + ms, 0) / times.length;
  }
}
