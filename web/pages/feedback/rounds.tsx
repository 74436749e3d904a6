import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Experiment } from "#shared/lab/experiment.ts";
import type { ShownRound } from "#shared/lab/rubric/feedback.ts";
import { ValueChoices } from "../../ui/choices.tsx";
import { Card } from "../../ui/controls.tsx";
import { RowReplay } from "../lab/worst-round.tsx";
import { Printed } from "./part.tsx";

export function Rounds(props: { rounds: ShownRound[]; experiment: Experiment }): VNode {
  const { rounds, experiment } = props;
  const [round, setRound] = useState(rounds[0]);
  return (
    <Card title="Your bot’s worst round" kind="stack">
      {rounds.length > 1 && (
        <ValueChoices
          legend="Of the maps for"
          values={rounds}
          value={round}
          labelOf={(each) => each?.title ?? ""}
          onChoose={setRound}
        />
      )}
      {round && <Round key={round.title} round={round} experiment={experiment} />}
    </Card>
  );
}

/** It opens at its end, where a traceback is. Winding it back takes the later prints away. */
function Round({ round, experiment }: { round: ShownRound; experiment: Experiment }): VNode {
  const { row, evidence } = round;
  const [count, setCount] = useState(row.actions.length);
  const prints = row.output?.prints ?? [];
  return (
    <>
      <p>
        Map {row.run + 1}: {evidence}
      </p>
      <div class="round">
        <div class="stack">
          <RowReplay {...{ experiment, row, count }} onSeek={setCount} />
        </div>
        <div class="prints">
          <small>
            {prints.length
              ? "What your bot had printed to stderr by this step"
              : "Your bot printed nothing to stderr in this round."}
          </small>
          {prints.length > 0 && (
            <Printed label="Your bot’s prints">
              {prints.flatMap(({ after, text }) => (after <= count ? text : [])).join("")}
            </Printed>
          )}
        </div>
      </div>
    </>
  );
}
