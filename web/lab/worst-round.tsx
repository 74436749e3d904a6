import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Playback } from "../../shared/game/playback.ts";
import { ok, unwrap } from "../../shared/game/result.ts";
import type { Experiment, Row } from "../../shared/lab/experiment.ts";
import { Trial } from "../../shared/lab/trial.ts";
import { wordResult } from "../../shared/lab/wording.ts";
import { definitionOf } from "../../shared/registry.ts";
import { counted } from "../../shared/text.ts";
import { NOT_LOADED, useLoaded } from "../frame/use-loaded.ts";
import { listingOf } from "../registry.ts";
import { momentOf, Stage } from "../replay/stage.tsx";

export function WorstRound({ experiment, row }: { experiment: Experiment; row: Row }): VNode {
  const { rules, scenarios } = experiment;
  const [count, setCount] = useState(0);
  const kit = useLoaded(async () => (await listingOf(rules)?.load().then(ok)) ?? NOT_LOADED, rules);
  const playback = useMemo(
    () => unwrap(Playback.of(definitionOf(rules), Trial.replay(experiment, row))),
    [],
  );
  const { dungeon, note } = row;
  return (
    <>
      <p>
        On {scenarios[row.scenario]?.label}, run {row.run + 1}, after {counted(row.moves, "move")}:
        it {note || wordResult(row.result)}.
        {dungeon && ` The best route has ${dungeon.isBestExact ? "" : "at least "}${dungeon.best}.`}
      </p>
      {kit?.ok && (
        <Stage
          playback={playback}
          kit={kit.value}
          moment={momentOf(playback, count, null)}
          onSeek={setCount}
        />
      )}
    </>
  );
}
