import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Playback } from "#shared/game/replay/playback.ts";
import { ok, unwrap } from "#shared/game/result.ts";
import type { Experiment, Row } from "#shared/lab/experiment.ts";
import { Trial } from "#shared/lab/trial.ts";
import { wordRound } from "#shared/lab/wording.ts";
import { definitionOf } from "#shared/registry.ts";
import { listingOf } from "../../games/registry.ts";
import { boardAt, ReplayBoard } from "../../play/replay/replay-board.tsx";
import { NOT_LOADED, Unloaded, useLoaded } from "../../ui/loading.tsx";

interface RoundProps {
  experiment: Experiment;
  row: Row;
}

export function WorstRound({ experiment, row }: RoundProps): VNode {
  const [count, setCount] = useState(0);
  return (
    <>
      <p>{wordRound(experiment, row)}</p>
      <RowReplay {...{ experiment, row, count }} onSeek={setCount} />
    </>
  );
}

/** A row's round, after `count` steps. */
export function RowReplay(
  props: RoundProps & { count: number; onSeek(count: number): void },
): VNode {
  const { experiment, row, count, onSeek } = props;
  const { rules } = experiment;
  const ui = useLoaded(async () => (await listingOf(rules)?.load().then(ok)) ?? NOT_LOADED, rules);
  const playback = useMemo(
    () => unwrap(Playback.of(definitionOf(rules), Trial.replay(experiment, row))),
    [],
  );
  return ui?.ok ? (
    <ReplayBoard
      playback={playback}
      ui={ui.value}
      board={boardAt(playback, count, null)}
      onSeek={onSeek}
    />
  ) : (
    <Unloaded refused={ui} />
  );
}
