import "./learn.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { newSecret } from "#shared/api/secret.ts";
import { randomStream } from "#shared/game/random.ts";
import { unwrap } from "#shared/game/result.ts";
import type { Bot } from "#shared/game/rules.ts";
import { pebbles, sticks } from "#shared/heap/definition.ts";
import { LARGEST_HEAP, Learner, TRAINING_ROUNDS } from "#shared/heap/learner.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import type { Heap } from "#shared/heap/view.ts";
import { LocalSession } from "#shared/session/local-session.ts";
import type { Session } from "#shared/session/session.ts";
import { counted } from "#shared/text.ts";
import { useInterval, useRedraw } from "../../browser/hooks.ts";
import { pebblesListing, sticksListing } from "../../games/heap/listing.tsx";
import { pebblesUi, sticksUi } from "../../games/heap/ui.tsx";
import { GameScreen } from "../../play/game-screen.tsx";
import { againstBot } from "../../play/game-ui.ts";
import { useGame } from "../../play/screen-session.ts";
import { ValueChoices } from "../../ui/choices.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { Hats, scoreOf } from "./hats.tsx";

const FRAME_MS = 50;
/** Training speeds up as it goes, since most is learnt in the first few hundred rounds. */
const GROWTH_A_FRAME = 0.03;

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
  });
  return session;
}

export default function LearnPage(): VNode {
  const [learner, setLearner] = useState(
    () => new Learner({ remaining: 21, maxTake: 3, lastWins: false }),
  );
  const session = useMemo(() => gameAgainst(learner), [learner]);
  const { view } = useGame(session);
  const heap = learner.largest;
  const startAfresh = (changes: Partial<Heap>): void =>
    setLearner(new Learner({ ...heap, ...changes }));
  const opens = view.opener === LEARNER_SEAT;

  const intro = (
    <p class="lead">
      It has a hat of beads for each heap, and moves by drawing one. After a win, each bead that it
      drew gets a twin; after a loss, they are thrown away. Nobody tells it the trick.
    </p>
  );
  const cards = (
    <>
      <Training learner={learner} inUse={view.remaining} onForget={() => startAfresh({})} />
      <section class="card">
        <div class="row of-fields">
          <ValueChoices
            legend="Game"
            values={[false, true]}
            value={heap.lastWins}
            labelOf={(lastWins) => (lastWins ? "Pebbles" : "Sticks")}
            onChoose={(lastWins) => startAfresh({ lastWins })}
          />
          <ValueChoices
            legend={`Heap (it has at most ${LARGEST_HEAP} hats)`}
            values={[10, 15, 21, LARGEST_HEAP]}
            value={heap.remaining}
            onChoose={(remaining) => startAfresh({ remaining })}
          />
          <ValueChoices
            legend="Most per move"
            values={[2, 3, 4, 5]}
            value={heap.maxTake}
            onChoose={(maxTake) => startAfresh({ maxTake })}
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
  const page = { title: "The learner", intro, cards, class: "learn" };
  return <GameScreen listing={listing} ui={ui} source={session} page={page} />;
}

function Training(props: { learner: Learner; inUse: number; onForget(): void }): VNode {
  const { learner, inUse, onForget } = props;
  const random = useMemo(() => randomStream(newSecret(), "training"), []);
  const [trained, setTrained] = useState<Learner>();
  const redraw = useRedraw();
  const isTraining = trained === learner;

  function practise(rounds: number): void {
    for (let round = 0; round < rounds; round++) learner.practise(random);
    redraw();
  }

  useInterval(isTraining && FRAME_MS, () => {
    const left = TRAINING_ROUNDS - (learner.rounds % TRAINING_ROUNDS);
    practise(Math.min(Math.ceil((learner.rounds + 1) * GROWTH_A_FRAME), left));
    if (learner.rounds % TRAINING_ROUNDS === 0) setTrained(undefined);
  });

  const { right, won } = scoreOf(learner);
  return (
    <Card title="Its hats">
      <div class="row even">
        <Button
          text={isTraining ? "Pause" : "Train"}
          isPrimary
          onClick={() => setTrained(isTraining ? undefined : learner)}
        />
        <Button text="One round" onClick={() => practise(1)} />
        <Button text="Forget" onClick={onForget} />
      </div>
      <p class="learnt" role={isTraining ? undefined : "status"}>
        After {counted(learner.rounds, "round")} against itself, it favours the winning move in{" "}
        <strong>
          {right} of {won}
        </strong>{" "}
        won heaps.
      </p>
      <Hats learner={learner} inUse={inUse} />
    </Card>
  );
}
