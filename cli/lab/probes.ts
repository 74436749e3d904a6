import { VARIANTS } from "#shared/dungeon/variants.ts";
import { type Experiment, type Row, type Slot, slotsOf } from "#shared/lab/experiment.ts";
import { wasSilentFromStart } from "../program/program.ts";

/** The fewest rounds that a program is judged on. The surer or dearer a failure, the fewer. */
const SILENT_ROUNDS = 2;
const HUNG_ROUNDS = 6;
const HUNG_RUNS_ON_A_MAP = 3;
const STUCK_ROUNDS = 20;

/** A few rounds that speak for many. A program that is broken in all of them is spared the rest. */
export interface Probe {
  sample: Slot[];
  /** The rounds that it speaks for. */
  covers: Slot[];
  isBroken(row: Row): boolean;
  /** Follows "since it". */
  reason: string;
}

const hasHung = ({ result }: Row): boolean => result === "timed_out";

const first = (
  covers: Slot[],
  count: number,
  isBroken: Probe["isBroken"],
  did: string,
  where = "",
): Probe => ({
  sample: covers.slice(0, count),
  covers,
  isBroken,
  reason: `${did} in each of its first ${count} rounds${where}`,
});

const runsOnAMap = ({ scenarios }: Experiment): number =>
  Math.max(HUNG_RUNS_ON_A_MAP, Math.ceil(HUNG_ROUNDS / scenarios.length));

/** For each map, whether a program hangs on it. */
export function probesOfMaps(experiment: Experiment): Probe[] {
  const all = slotsOf(experiment);
  return experiment.scenarios.map((_, map) => {
    const covers = all.filter(({ scenario }) => scenario === map);
    return first(covers, runsOnAMap(experiment), hasHung, "timed out", " on that map");
  });
}

/**
 * The probes, in the order that they are judged; those of one stage are played together.
 * They name their rounds beforehand, so no verdict depends on which round happens to end first.
 */
export function stagesOf(experiment: Experiment): Probe[][] {
  const maps = experiment.scenarios.length;
  const all = slotsOf(experiment).sort((a, b) => a.run - b.run);
  // A program that has been told nothing cannot know the map, so there is no need to try each.
  const isToldFirst = VARIANTS[experiment.variant].dialect.hasNotices;
  return [
    [
      first(
        all,
        Math.max(SILENT_ROUNDS, isToldFirst ? maps : 0),
        wasSilentFromStart,
        "wrote nothing",
      ),
    ],
    [first(all, Math.max(HUNG_ROUNDS, maps), hasHung, "timed out")],
    probesOfMaps(experiment),
    [
      first(
        all,
        Math.max(STUCK_ROUNDS, maps * runsOnAMap(experiment)),
        (row) => hasHung(row) || row.brokeLimit === true,
        "looped or broke a limit",
      ),
    ],
  ];
}
