import type { RemoteSeat } from "../../shared/api/remote-seat.ts";
import { makeGoal, makeNotices, parseCommand } from "../../shared/dungeon/protocol.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { ARENA } from "../../shared/dungeon/variants.ts";
import type { Place } from "../../shared/game/place.ts";
import { oneLine } from "../../shared/text.ts";
import type { Channel } from "../io/channel.ts";
import { type Answer, answerArena, answerClassic, answerTalk, isTalking } from "./answers.ts";
import { echo, type Talk, talkAt } from "./talk.ts";

type DungeonPlace = Place<DungeonShapes>;

/** Speaks the text protocol with one player, for one round and the wait before it. */
export class Referee {
  private readonly talk: Talk;
  /** A line that was asked for during the wait, and is left for the round to answer. */
  private unanswered: Promise<string | undefined> | undefined;
  /** The notices that wait for a reply to go first. */
  private held: string[] | undefined;
  private toldGoal: number | undefined;
  private stopListening: (() => void) | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly remote?: RemoteSeat<DungeonShapes>,
  ) {
    this.talk = remote ? talkAt(remote) : echo();
  }

  /** While an arena waits to begin, its players can already give their names and shout. */
  async waitFor<Value>(round: Promise<Value>): Promise<Value> {
    const { remote, channel } = this;
    if (!remote) return round;
    const isArena = (): boolean => remote.live.game.options.variant === "arena";
    const stopGreeting = remote.watch(() => isArena() && this.greet(remote.live.game.view));
    const begun = round.then(() => undefined);
    channel.expectLine?.(false);
    while (isArena()) {
      this.unanswered = channel.read();
      const line = await Promise.race([begun, this.unanswered]);
      const command = parseCommand(line ?? "", "arena");
      if (!command.ok || !isTalking(command.value)) break;
      this.unanswered = undefined;
      await this.reply(answerTalk, this.talk, command.value);
    }
    await begun;
    stopGreeting();
    return round;
  }

  /** Answers commands until the place is over, and is then true. False if the lines run out first. */
  async run(place: DungeonPlace, afterAction?: () => Promise<void> | void): Promise<boolean> {
    const { channel } = this;
    const variant = place.view.arena ? "arena" : "classic";
    void place.ended?.then(() => channel.interrupt());
    if (variant === "arena") this.sendNotices(place);
    else {
      this.close();
      channel.expectLine?.(true);
    }

    while (!place.isOver) {
      const line = await (this.unanswered ?? channel.read());
      this.unanswered = undefined;
      if (line === undefined) break;
      const parsed = parseCommand(line, variant);
      if (!parsed.ok) {
        channel.reject(parsed.error.message);
        continue;
      }
      const command = parsed.value;
      if (command.type === "quit") {
        // Nothing but the last line answers it.
        this.held = [];
        await place.resign();
        break;
      }
      const { hasActed } = await (variant === "classic"
        ? this.reply(answerClassic, place, command)
        : isTalking(command)
          ? this.reply(answerTalk, this.talk, command)
          : this.reply(answerArena, place, command));
      if (hasActed) await afterAction?.();
    }
    this.close();
    return place.isOver;
  }

  /** Stops passing on what others shout. */
  close(): void {
    this.stopListening?.();
  }

  private async reply<To, Command>(
    answer: (to: To, command: Command) => Promise<Answer>,
    to: To,
    command: Command,
  ): Promise<Answer> {
    this.held = [];
    const answered = await answer(to, command);
    const lines = answered.reply === undefined ? this.held : [answered.reply, ...this.held];
    this.held = undefined;
    if (lines.length) this.channel.write(lines.join("\n"), answered.why);
    return answered;
  }

  private notify(notice: string): void {
    if (this.held) this.held.push(notice);
    else this.channel.notify(notice);
  }

  /** The goal is told again if the host has chosen another map since. */
  private greet(view: DungeonView): void {
    if (this.toldGoal !== view.goal) this.notify(makeGoal(view));
    this.toldGoal = view.goal;
    this.stopListening ??= this.talk.listen(({ name, text }) =>
      this.notify(`FROM ${oneLine(name)}\nMESSAGE ${oneLine(text)}`),
    );
  }

  private sendNotices(place: DungeonPlace): void {
    const { view } = place;
    // What a client assumes at the start. One that comes back in mid-round hears the difference.
    const arena = view.arena && { ...view.arena, health: ARENA.health, points: 0 };
    let told: DungeonView = { ...view, gold: 0, arena };
    const tell = (latest: DungeonView): void => {
      for (const notice of makeNotices(told, latest)) this.notify(notice);
      told = latest;
      this.channel.expectLine?.(Boolean(latest.arena?.points));
    };
    this.greet(view);
    if (!place.isOver) tell(view);
    place.follow(tell);
  }
}
