import { steps } from "../support/actions.ts";

/** From the top left, to and fro along every fourth row, which brings every tile into sight. */
export function sweep(side) {
  const [east, west] = ["E", "W"].map((way) => way.repeat(side - 1));
  const rows = Array(side / 8).fill(`${east}SSSS${west}`);
  return steps(`${rows.join("SSSS")}SS${east}`);
}

/** Sends `actions` in runs of `size`, as fast as a seat may. `send` gives the body of the answer. */
export async function sendAll(actions, size, send) {
  for (let done = 0; done < actions.length; ) {
    const answer = await send(actions.slice(done, done + size));
    const refusal = answer.error ?? answer.refused;
    if (refusal && !refusal.retryMs) throw new Error(refusal.message);
    if (refusal) await new Promise((resolve) => setTimeout(resolve, refusal.retryMs));
    done += answer.accepted ?? 0;
  }
}
