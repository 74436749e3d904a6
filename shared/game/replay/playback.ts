import { grouped } from "../../text.ts";
import type { Definition } from "../definition.ts";
import { ok, type Result, refuse, unwrap } from "../result.ts";
import { Round, type Step } from "../round.ts";
import type { Shapes, Viewer } from "../rules.ts";
import { withEarlier } from "../seats.ts";
import type { GameView } from "../view.ts";
import type { Handover, Replay } from "./replay.ts";
import { type SeatedPlayer, viewOfRound } from "./round-view.ts";

/** With this many, going back in the longest round retakes a few thousand steps at most. */
const BOOKMARKS = 64;
const SHORTEST_STRIDE = 100;

/** A replay that can be wound to any step. */
export class Playback<T extends Shapes = Shapes> {
  /** The round's state at every `stride` steps, as JSON. */
  private bookmarks: string[] = [];
  private stride: number;
  /** Those of seats that were still playing. Whoever sits down in any other has no part in the round. */
  private readonly handovers: Handover[] = [];
  private round: Round<T>;

  private constructor(
    readonly definition: Definition<T>,
    readonly replay: Replay<T>,
  ) {
    this.stride = Math.max(Math.ceil(this.length / BOOKMARKS), SHORTEST_STRIDE);
    this.round = Round.begin(definition.rules, replay);
    this.layBookmark();
  }

  /** Of a round in this process, which may go on adding to `replay.steps`. Nothing is checked. */
  static following<T extends Shapes>(definition: Definition<T>, replay: Replay<T>): Playback<T> {
    return new Playback(definition, replay);
  }

  /** Refused unless the rules accept every step, and come to the outcome that is claimed. */
  static of<T extends Shapes>(definition: Definition<T>, replay: Replay<T>): Result<Playback<T>> {
    const playback = new Playback(definition, replay);
    const { round } = playback;
    const waiting = (replay.handovers ?? []).toReversed();
    const takeHandovers = (): void => {
      for (let next = waiting.at(-1); next?.after === round.state.steps; next = waiting.at(-1)) {
        if (round.state.playing[next.seat]) playback.handovers.push(next);
        waiting.pop();
      }
    };
    for (const [index, step] of replay.steps.entries()) {
      takeHandovers();
      const taken = round.take(step);
      if (!taken.ok) {
        const why = `step ${grouped(index + 1)} is against the rules. ${taken.error.message}`;
        return refuse("bad_replay", why);
      }
      playback.layBookmark();
    }
    takeHandovers();
    if (waiting.length > 0) return refuse("bad_replay", "its handovers do not fit its steps.");
    return round.leadsTo(replay.outcome)
      ? ok(playback)
      : refuse("bad_replay", "its steps do not lead to its outcome.");
  }

  get length(): number {
    return this.replay.steps.length;
  }

  /** The round after `count` steps, through a seat's eyes or with `null` from overhead. */
  viewAfter(count: number, viewer: Viewer): GameView<T> {
    const { replay, definition, length } = this;
    return viewOfRound(this.windTo(count), viewer, {
      options: definition.rules.show(replay.options),
      players: this.playersAfter(count),
      chat: [],
      outcome: count === length ? replay.outcome : null,
    });
  }

  /** Who held each seat once `count` steps had been taken. */
  playersAfter(count: number): SeatedPlayer[] {
    const players: SeatedPlayer[] = [...this.replay.seats];
    for (const { after, seat, player } of this.handovers) {
      if (after > count) break;
      const { name = "", bot, earlier } = players[seat] ?? {};
      const isNewName = bot === player.bot;
      players[seat] = {
        ...player,
        earlier: isNewName ? earlier : withEarlier(earlier, name, after),
      };
    }
    return players;
  }

  private windTo(count: number): Round<T> {
    const { steps } = this.round.state;
    const nearest = Math.min(Math.floor(count / this.stride), this.bookmarks.length - 1);
    const bookmark = this.bookmarks[nearest];
    if (bookmark && (count < steps || nearest * this.stride - steps > SHORTEST_STRIDE)) {
      this.round = new Round(this.definition.rules, JSON.parse(bookmark));
    }
    for (const step of this.replay.steps.slice(this.round.state.steps, count)) {
      unwrap(this.round.take(step));
      this.layBookmark();
    }
    return this.round;
  }

  /** If the next one is due. A replay that has outgrown its stride keeps every other one. */
  private layBookmark(): void {
    if (this.round.state.steps !== this.bookmarks.length * this.stride) return;
    if (this.bookmarks.push(JSON.stringify(this.round.state)) <= 2 * BOOKMARKS) return;
    this.bookmarks = this.bookmarks.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }

  /** The last of the first `count` steps, and any handover that followed it, in words. */
  caption(count: number): string {
    const before = this.playersAfter(count - 1);
    const handovers = this.playersAfter(count).flatMap(({ name, bot }, seat) => {
      const former = before[seat];
      if (former?.bot !== bot) return `${name} takes over from ${former?.name}.`;
      return former?.name === name ? [] : `${former?.name} is now ${name}.`;
    });
    const step = this.replay.steps[count - 1];
    const deed = step ? this.wordStep(step, count, before[step.seat]?.name) : "The round begins.";
    return [deed, ...handovers].join(" ");
  }

  private wordStep(step: Step<T>, count: number, name = ""): string {
    switch (step.type) {
      case "play":
        return `${name} ${this.definition.wordAction(step.action, this.windTo(count).view(step.seat))}.`;
      case "pass":
        return `${name} ${step.cause === "timed_out" ? "runs out of time" : "forfeits the turn"}.`;
      case "resign":
        return `${name} gives up.`;
    }
  }
}
