import type { Challenge } from "./view.ts";

// What the server and the pages both ask of a challenge, whether stored or shown.

/** A lesson or a bot is handed in. The other kinds are played on the server. */
export function takesCode({ kind }: Pick<Challenge, "kind">): boolean {
  return kind === "lesson" || kind === "bot";
}

export function isPlaying({ playing }: Challenge, member: number | null): boolean {
  return member !== null && playing.includes(member);
}

export function pairOf(
  { pairs }: Pick<Challenge, "pairs">,
  member: number,
): (number | null)[] | undefined {
  return pairs?.find((pair) => pair.includes(member));
}

/** `null` is a house bot. Nothing, for somebody who is in no pair. */
export function opponentOf(
  challenge: Pick<Challenge, "pairs">,
  member: number,
): number | null | undefined {
  return pairOf(challenge, member)?.find((each) => each !== member);
}
