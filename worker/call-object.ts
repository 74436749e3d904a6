import { isMarked } from "./refusals.ts";

/** The longest pause before each retry. */
const BACKOFF_MS = [50, 200, 800];

/**
 * Calls a Durable Object. Where Cloudflare says that a failure may pass, and the call does no harm
 * if the first try did get through, it is tried again.
 */
export async function callObject<Stub, Answer>(
  objects: { getByName(name: string): Stub },
  name: string,
  call: (object: Stub) => Answer,
  isSafeToRepeat = true,
): Promise<Awaited<Answer>> {
  for (let tries = 0; ; tries++) {
    try {
      // A stub that has failed may stay broken, so each try takes its own.
      return await call(objects.getByName(name));
    } catch (crash) {
      const pause = BACKOFF_MS[tries];
      const mayPass = isMarked(crash, "retryable") && !isMarked(crash, "overloaded");
      if (!isSafeToRepeat || !mayPass || pause === undefined) throw crash;
      await scheduler.wait(pause * (0.5 + Math.random() / 2));
    }
  }
}
