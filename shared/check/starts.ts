// Keeps count of the starts that came to nothing. A game may fail at random as it places its
// players, so no map is given up, or blamed, until it has been tried several times.
import { counted } from "../text.ts";
import type { Finding, Transcript } from "./judge/round.ts";
import type { MapName } from "./maps.ts";
import type { Trouble } from "./report.ts";

/** The failures in a row after which a map is given up. */
const TRIES: Record<Trouble["cause"], number> = {
  cannot_run: 1,
  flooded: 1,
  stuck: 2,
  crashed: 4,
  timed_out: 7,
};

interface Failure {
  transcript: Transcript;
  trouble: Trouble;
}

export class Starts {
  count = 0;
  private readonly failures: Failure[] = [];
  private readonly loaded = new Set<MapName>();
  private readonly inARow = new Map<MapName, Failure[]>();

  succeed(map: MapName): void {
    this.count++;
    this.loaded.add(map);
    this.inARow.delete(map);
  }

  fail(failure: Failure): void {
    const { mapName } = failure.transcript;
    this.count++;
    this.failures.push(failure);
    this.inARow.set(mapName, [...(this.inARow.get(mapName) ?? []), failure]);
  }

  get played(): number {
    return this.count - this.failures.length;
  }

  /** Why a map has been given up, if it has. */
  troubleWith(map: MapName): Trouble | undefined {
    const failures = this.inARow.get(map) ?? [];
    const trouble = failures[0]?.trouble;
    if (!trouble) return undefined;
    // Only a game that prints something, and then keeps busy, may have been unlucky.
    const turns = failures[0]?.transcript.turns ?? [];
    const isUnlucky = turns.some(({ printed }) => printed[0]) && turns.at(-1)?.stop;
    const isHopeless = !isUnlucky && !this.played && trouble.cause !== "crashed";
    return failures.length >= (isHopeless ? 1 : TRIES[trouble.cause]) ? trouble : undefined;
  }

  /** Against each map that a game would never load, if it loaded the usual size every time. */
  faults(map: MapName): Finding[] {
    const isSound = !this.failures.some(({ transcript }) => this.loaded.has(transcript.mapName));
    if (!isSound || this.loaded.has(map) || !this.troubleWith(map)) return [];
    return (this.inARow.get(map) ?? []).map(({ transcript, trouble }) => ({
      test: `tiles ${map}`,
      verdict: "fail",
      why: `The game loads a map of the course's usual size, but not this one. ${trouble.message}`,
      expected: "a round on this map",
      transcript,
      turns: transcript.turns.length,
    }));
  }

  notes(): string[] {
    const flukes = this.failures.filter(({ transcript }) => this.loaded.has(transcript.mapName));
    if (!flukes[0]) return [];
    const share = `${flukes.length} of its ${counted(this.count, "start")}`;
    return [
      `The game failed ${share}, on maps that it played at other times. ${flukes[0].trouble.message}`,
    ];
  }
}
