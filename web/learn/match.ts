import { newSecret } from "../../shared/api/secret.ts";
import { LocalPlace } from "../../shared/game/place.ts";
import { Round } from "../../shared/game/round.ts";
import type { Bot, Seat } from "../../shared/game/rules.ts";
import type { GameView } from "../../shared/game/view.ts";
import type { Draw, Learner } from "../../shared/heap/learner.ts";
import { type HeapShapes, heapRules } from "../../shared/heap/rules.ts";
import type { HeapOptions, Take } from "../../shared/heap/schemas.ts";
import { PEBBLES, STICKS } from "../../shared/heap/view.ts";
import { asGame } from "../frame/local-game.ts";

const LEARNER_SEAT = 1;

/** A round between the visitor and the learner, which learns from this one too. */
export class Match {
  readonly id = newSecret();
  private readonly draws: Draw[] = [];
  private readonly options: HeapOptions;
  private readonly place: LocalPlace<HeapShapes>;

  constructor(
    private readonly learner: Learner,
    readonly first: Seat,
  ) {
    const { remaining: count, maxTake, lastWins } = learner.largest;
    this.options = { count, maxTake, first };
    const bot: Bot<HeapShapes> = {
      name: "Learner",
      choose: ({ remaining }, random) => {
        const count = learner.draw(remaining, random);
        this.draws.push({ remaining, count });
        return { type: "take", count };
      },
    };
    const setup = { options: this.options, lineup: ["human", "bot"] as const, seed: this.id };
    this.place = new LocalPlace(Round.begin(heapRules(lastWins ? PEBBLES : STICKS), setup), [bot]);
    this.learnIfOver();
  }

  get game(): GameView<HeapShapes> {
    const { round, outcome } = this.place;
    return asGame(round, 0, {
      rules: "",
      options: this.options,
      seats: [
        { kind: "human", name: "You" },
        { kind: "bot", name: "Learner" },
      ],
      outcome,
    });
  }

  play(take: Take): void {
    if (this.place.play(take).ok) this.learnIfOver();
  }

  private learnIfOver(): void {
    const { outcome } = this.place;
    if (outcome) this.learner.learn(this.draws, outcome.winners.includes(LEARNER_SEAT));
  }
}
