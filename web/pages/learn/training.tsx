import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { newSecret } from "#shared/api/secret.ts";
import { randomStream } from "#shared/game/random.ts";
import { type Learner, TRAINING_ROUNDS } from "#shared/heap/learner.ts";
import { counted } from "#shared/text.ts";
import { useInterval, useRedraw } from "../../browser/hooks.ts";
import { Button, Card } from "../../ui/controls.tsx";
import { Hats, scoreOf } from "./hats.tsx";
import { saveLearner } from "./saved.ts";

const FRAME_MS = 50;
/** Training speeds up as it goes, since most is learnt in the first few hundred rounds. */
const GROWTH_A_FRAME = 0.03;

export function Training(props: { learner: Learner; inUse: number; onForget(): void }): VNode {
  const { learner, inUse, onForget } = props;
  const random = useMemo(() => randomStream(newSecret(), "training"), []);
  const [trained, setTrained] = useState<Learner>();
  const redraw = useRedraw();
  const isTraining = trained === learner;

  function practise(rounds: number): void {
    for (let round = 0; round < rounds; round++) learner.practise(random);
    saveLearner(learner);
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
