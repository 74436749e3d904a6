import "../frame/game.css";
import "./learn.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { newSecret } from "../../shared/api/secret.ts";
import { randomStream } from "../../shared/game/random.ts";
import { ok } from "../../shared/game/result.ts";
import { LARGEST_HEAP, Learner, TRAINING_ROUNDS } from "../../shared/heap/learner.ts";
import { type Heap, opponentOf } from "../../shared/heap/view.ts";
import { counted } from "../../shared/text.ts";
import { Choices } from "../frame/choices.tsx";
import { useCounter } from "../frame/use-counter.ts";
import { useTitle } from "../frame/use-title.ts";
import { HeapBoard } from "../heap/board.tsx";
import { Hats, scoreOf } from "./hats.tsx";
import { Match } from "./match.ts";

const ENDINGS = [
  { label: "Sticks", lastWins: false },
  { label: "Pebbles", lastWins: true },
];
const HEAPS = [10, 15, 21, LARGEST_HEAP].map((remaining) => ({
  label: String(remaining),
  remaining,
}));
const TAKES = [2, 3, 4, 5].map((maxTake) => ({ label: String(maxTake), maxTake }));

const FRAME_MS = 50;
/** Training speeds up as it goes, since most is learnt in the first few hundred rounds. */
const GROWTH_A_FRAME = 0.03;

export function LearnPage(): VNode {
  const [heap, setHeap] = useState<Heap>({ remaining: 21, maxTake: 3, lastWins: false });
  const [lives, forget] = useCounter();
  useTitle("The learner");
  return (
    <main class="learn">
      <h1>The learner</h1>
      <p class="lead">
        It has a hat of beads for each heap, and moves by drawing one. After a win, each bead that
        it drew gets a twin; after a loss, they are thrown away. Nobody tells it the trick.
      </p>
      <div class="learn-rules">
        <Choices
          legend="Game"
          choices={ENDINGS}
          chosen={ENDINGS.find(({ lastWins }) => lastWins === heap.lastWins)}
          onChoose={({ lastWins }) => setHeap({ ...heap, lastWins })}
        />
        <Choices
          legend={`Heap (it has at most ${LARGEST_HEAP} hats)`}
          choices={HEAPS}
          chosen={HEAPS.find(({ remaining }) => remaining === heap.remaining)}
          onChoose={({ remaining }) => setHeap({ ...heap, remaining })}
        />
        <Choices
          legend="Most per move"
          choices={TAKES}
          chosen={TAKES.find(({ maxTake }) => maxTake === heap.maxTake)}
          onChoose={({ maxTake }) => setHeap({ ...heap, maxTake })}
        />
      </div>
      <Classroom key={JSON.stringify([heap, lives])} heap={heap} onForget={() => forget()} />
    </main>
  );
}

function Classroom({ heap, onForget }: { heap: Heap; onForget(): void }): VNode {
  const learner = useMemo(() => new Learner(heap), []);
  const random = useMemo(() => randomStream(newSecret(), "training"), []);
  const [match, setMatch] = useState(() => new Match(learner, 0));
  const [isTraining, setTraining] = useState(false);
  const [, redraw] = useCounter();

  function practise(rounds: number): void {
    for (let round = 0; round < rounds; round++) learner.practise(random);
    redraw();
  }

  useEffect(() => {
    if (!isTraining) return undefined;
    const goal = (Math.floor(learner.rounds / TRAINING_ROUNDS) + 1) * TRAINING_ROUNDS;
    const timer = setInterval(() => {
      practise(Math.min(Math.ceil((learner.rounds + 1) * GROWTH_A_FRAME), goal - learner.rounds));
      if (learner.rounds >= goal) setTraining(false);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [isTraining]);

  const { game } = match;
  const { right, won } = scoreOf(learner);
  const verdict = game.outcome?.winners[0] === 0 ? "You win!" : "The learner wins";
  return (
    <div class="classroom">
      <section class="card stack">
        <h2>Its hats</h2>
        <div class="row">
          <button type="button" class="button primary" onClick={() => setTraining(!isTraining)}>
            {isTraining ? "Pause" : "Train"}
          </button>
          <button type="button" class="button" onClick={() => practise(1)}>
            One round
          </button>
          <button type="button" class="button" onClick={onForget}>
            Forget
          </button>
        </div>
        <p class="learnt" role={isTraining ? undefined : "status"}>
          After {counted(learner.rounds, "round")} against itself, it favours the winning move in{" "}
          <strong>
            {right} of {won}
          </strong>{" "}
          won heaps.
        </p>
        <Hats learner={learner} inUse={game.view.remaining} />
      </section>
      <section class="stack">
        <div class={game.outcome ? "status won" : "status yours"}>
          <strong role="status">{game.outcome ? verdict : "Play it: your turn"}</strong>
          <button
            type="button"
            class="button"
            onClick={() => setMatch(new Match(learner, opponentOf(match.first)))}
          >
            {match.first === 0 ? "Let it open" : "Open yourself"}
          </button>
        </div>
        <HeapBoard
          key={match.id}
          game={game}
          nameOf={(seat) => game.seats[seat]?.name ?? ""}
          notice={null}
          act={async (action) => {
            if (action.type === "take") match.play(action);
            else setMatch(new Match(learner, opponentOf(match.first)));
            redraw();
            return ok(match.game);
          }}
        />
      </section>
    </div>
  );
}
