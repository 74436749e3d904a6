import "./learn.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { unwrap } from "#shared/game/result.ts";
import type { Bot } from "#shared/game/rules.ts";
import { pebbles, sticks } from "#shared/heap/definition.ts";
import { LARGEST_HEAP, Learner } from "#shared/heap/learner.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import type { Heap } from "#shared/heap/view.ts";
import { LocalSession } from "#shared/session/local-session.ts";
import type { Session } from "#shared/session/session.ts";
import { pebblesListing, sticksListing } from "../../games/heap/listing.tsx";
import { pebblesUi, sticksUi } from "../../games/heap/ui.tsx";
import { GameScreen } from "../../play/game-screen.tsx";
import { againstBot } from "../../play/game-ui.ts";
import { useGame } from "../../play/screen-session.ts";
import { ValueChoices } from "../../ui/choices.tsx";
import { Button } from "../../ui/controls.tsx";
import { chosenHeap, learnerFor, saveChosenHeap, saveLearner } from "./saved.ts";
import { Training } from "./training.tsx";

const ENDINGS = [false, true];
const SIZES = [10, 15, 21, LARGEST_HEAP];
const MAX_TAKES = [2, 3, 4, 5];
const HEAPS: Heap[] = ENDINGS.flatMap((lastWins) =>
  SIZES.flatMap((remaining) => MAX_TAKES.map((maxTake) => ({ lastWins, remaining, maxTake }))),
);
const USUAL_HEAP: Heap = { remaining: 21, maxTake: 3, lastWins: false };

const LEARNER_SEAT = 1;

/** A game between the visitor and the learner, which learns from its rounds too. */
function gameAgainst(learner: Learner): Session<HeapShapes> {
  const { remaining: count, maxTake, lastWins } = learner.largest;
  const bot: Bot<HeapShapes> = {
    name: "Learner",
    choose: ({ remaining }, random) => ({ type: "take", count: learner.draw(remaining, random) }),
  };
  const definition = { ...(lastWins ? pebbles : sticks), bots: new Map([["learner", bot]]) };
  const request = { options: { count, maxTake, first: 0 }, seats: againstBot("learner") };
  const session = unwrap(LocalSession.start(definition, request));
  session.subscribe(() => {
    const { outcome, view } = session.game;
    if (outcome?.reason !== "took_last") return;
    let left = count;
    const draws = view.moves.flatMap((move) => {
      left -= move.count;
      return move.seat === LEARNER_SEAT ? { remaining: left + move.count, count: move.count } : [];
    });
    learner.learn(draws, outcome.winners.includes(LEARNER_SEAT));
    saveLearner(learner);
  });
  return session;
}

export default function LearnPage(): VNode {
  const [learner, setLearner] = useState(() => learnerFor(chosenHeap(HEAPS) ?? USUAL_HEAP));
  const session = useMemo(() => gameAgainst(learner), [learner]);
  const { view } = useGame(session);
  const heap = learner.largest;
  const opens = view.opener === LEARNER_SEAT;

  function changeHeap(changes: Partial<Heap>): void {
    saveChosenHeap({ ...heap, ...changes });
    setLearner(learnerFor({ ...heap, ...changes }));
  }

  function forget(): void {
    const fresh = new Learner(heap);
    saveLearner(fresh);
    setLearner(fresh);
  }

  const intro = (
    <p class="lead">
      It has a hat of beads for each heap, and moves by drawing one. After a win, each bead that it
      drew gets a twin; after a loss, they are thrown away. Nobody tells it the trick.
    </p>
  );
  const cards = (
    <>
      <Training learner={learner} inUse={view.remaining} onForget={forget} />
      <section class="card">
        <div class="row of-fields">
          <ValueChoices
            legend="Game"
            values={ENDINGS}
            value={heap.lastWins}
            labelOf={(lastWins) => (lastWins ? "Pebbles" : "Sticks")}
            onChoose={(lastWins) => changeHeap({ lastWins })}
          />
          <ValueChoices
            legend={`Heap (it has at most ${LARGEST_HEAP} hats)`}
            values={SIZES}
            value={heap.remaining}
            onChoose={(remaining) => changeHeap({ remaining })}
          />
          <ValueChoices
            legend="Most per move"
            values={MAX_TAKES}
            value={heap.maxTake}
            onChoose={(maxTake) => changeHeap({ maxTake })}
          />
        </div>
        <Button
          text={opens ? "Open yourself" : "Let it open"}
          onClick={() =>
            session.act({ type: "restart", options: { first: opens ? 0 : LEARNER_SEAT } })
          }
        />
      </section>
    </>
  );
  const [listing, ui] = heap.lastWins ? [pebblesListing, pebblesUi] : [sticksListing, sticksUi];
  const page = { title: "The learning bot", intro, cards, class: "learn" };
  // It answers at once, since teaching it by hand takes many quick rounds.
  return (
    <GameScreen
      listing={listing}
      ui={{ ...ui, interludes: undefined }}
      source={session}
      page={page}
    />
  );
}
