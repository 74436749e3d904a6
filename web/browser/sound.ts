import { useLayoutEffect, useRef } from "preact/hooks";
import { Preference } from "./storage.ts";
import type { Cue } from "./synth.ts";

export const SOUND = new Preference("sound", false);

export function sound(cue: Cue): void {
  // Silence will do if the synthesiser cannot be fetched.
  if (SOUND.isOn) import("./synth.ts").then(({ play }) => play(cue)).catch(() => undefined);
}

/** Sounds the cue that `cueFor` gives each time that `value` changes. */
export function useSound<Value>(
  value: Value,
  cueFor: (before: Value) => Cue | false | undefined,
): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const cue = last.current !== value && cueFor(last.current);
    if (cue) sound(cue);
    last.current = value;
  }, [value]);
}
