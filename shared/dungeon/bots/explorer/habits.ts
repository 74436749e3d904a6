import { type Chart, DARK, OPEN, SOLID } from "./chart.ts";

const KINDS = 3;
/** Imagined steps that are counted in with the real ones, so that a few looks prove nothing. */
const [PRIOR_OPEN, PRIOR_SOLID, PRIOR_PATTERN] = [8, 2, 3];
/** Each tile of an unbroken wall along the edge of all known floor makes it likelier to be the map's edge. */
const EDGE_EVIDENCE = 0.14;
/** On a larger map, a long wall is far likelier to be a room's. */
const MOST_FLOOR_FOR_EDGES = 500;

/**
 * What this map's walls tend to do, learnt from the part that has been seen: whether a step from open
 * floor meets a wall, given the two tiles on each side of that step.
 */
export class Habits {
  /** The floor that can be walked to, nearest first. */
  readonly floor: number[];
  /** The share of steps from floor that are onto floor. */
  readonly openness: number;

  private readonly tallies = new Int32Array(KINDS ** 3);
  /** By the tile beside the step's end and the one beside its start: how they change the odds. */
  private readonly evidence: number[] = [];
  /** For each way: the last row or column with known floor, and the chance of any beyond it. */
  private readonly edges: { line: number; chance: number }[];

  constructor(
    private readonly chart: Chart,
    boldness: number,
  ) {
    this.floor = this.walkFloor();
    const open = this.tally(DARK, DARK, OPEN) + PRIOR_OPEN;
    const solid = this.tally(DARK, DARK, SOLID) + PRIOR_SOLID;
    this.openness = open / (open + solid);
    for (let pattern = 0; pattern < KINDS ** 2; pattern++) {
      const seen = (kind: number): number =>
        this.tally(Math.floor(pattern / KINDS), pattern % KINDS, kind);
      const odds =
        (seen(OPEN) + PRIOR_PATTERN * this.openness) /
        (seen(SOLID) + PRIOR_PATTERN * (1 - this.openness));
      this.evidence.push(((odds * solid) / open) ** boldness);
    }
    const isLarge = chart.isPart || this.floor.length > MOST_FLOOR_FOR_EDGES;
    this.edges = isLarge ? [] : this.findEdges();
  }

  /** The chance that the dark tile one step from `from` is open, unless it is off the map. */
  chanceOpen(from: number, way: number): number {
    const side = this.chart.sideways(way);
    const to = from + (this.chart.strides[way] ?? 0);
    const weight =
      this.openness *
      (this.evidence[this.patternAt(from + side, to + side)] ?? 1) *
      (this.evidence[this.patternAt(from - side, to - side)] ?? 1);
    return weight / (weight + 1 - this.openness);
  }

  /** The chance that a step from `from` stays within the outer wall. */
  chanceOnMap(from: number, way: number): number {
    const { width } = this.chart;
    const edge = this.edges[way];
    return edge?.line === (way % 2 === 1 ? from % width : Math.floor(from / width))
      ? edge.chance
      : 1;
  }

  private patternAt(besideStart: number, besideEnd: number): number {
    const { cells } = this.chart;
    return (cells[besideEnd] ?? DARK) * KINDS + (cells[besideStart] ?? DARK);
  }

  private walkFloor(): number[] {
    const { chart, tallies } = this;
    const { cells, strides, here } = chart;
    const isReached = new Uint8Array(cells.length);
    isReached[here] = 1;
    const floor = [here];
    for (const from of floor) {
      for (let way = 0; way < strides.length; way++) {
        const to = from + (strides[way] ?? 0);
        const kind = cells[to] ?? DARK;
        if (kind === DARK) continue;
        const side = chart.sideways(way);
        const left = this.patternAt(from + side, to + side) * KINDS + kind;
        const right = this.patternAt(from - side, to - side) * KINDS + kind;
        tallies[left] = (tallies[left] ?? 0) + 1;
        tallies[right] = (tallies[right] ?? 0) + 1;
        if (kind !== OPEN || isReached[to]) continue;
        isReached[to] = 1;
        floor.push(to);
      }
    }
    return floor;
  }

  /** The steps onto `kind` with these tiles beside them. A dark one stands for any. */
  private tally(besideEnd: number, besideStart: number, kind: number): number {
    let total = 0;
    for (let end = 0; end < KINDS; end++) {
      for (let start = 0; start < KINDS; start++) {
        const fits =
          (besideEnd === DARK || end === besideEnd) &&
          (besideStart === DARK || start === besideStart);
        if (fits) total += this.tallies[(end * KINDS + start) * KINDS + kind] ?? 0;
      }
    }
    return total;
  }

  private findEdges(): Habits["edges"] {
    const { cells, width, height } = this.chart;
    let [north, east, south, west] = [height, 0, 0, width];
    for (const index of this.floor) {
      const x = index % width;
      const y = (index - x) / width;
      north = Math.min(north, y);
      east = Math.max(east, x);
      south = Math.max(south, y);
      west = Math.min(west, x);
    }
    const edge = (
      line: number,
      first: number,
      stride: number,
      length: number,
    ): Habits["edges"][0] => {
      let walls = 0;
      for (let step = 0; step < length; step++)
        walls += Number(cells[first + step * stride] === SOLID);
      return { line, chance: Math.exp(-EDGE_EVIDENCE * walls) };
    };
    const [across, down] = [east - west + 1, south - north + 1];
    return [
      edge(north, (north - 1) * width + west, 1, across),
      edge(east, north * width + east + 1, width, down),
      edge(south, (south + 1) * width + west, 1, across),
      edge(west, north * width + west - 1, width, down),
    ];
  }
}
