import { type ReadonlySignal, signal } from "@preact/signals";
import { read, write } from "./storage.ts";

/** A switch that belongs to this browser, and not to a game. */
export interface Preference {
  isOn: ReadonlySignal<boolean>;
  toggle(): void;
}

export function preference(name: string, usual: boolean): Preference {
  const isOn = signal((read(name) ?? String(usual)) === "true");
  return {
    isOn,
    toggle(): void {
      isOn.value = !isOn.value;
      write(name, String(isOn.value));
    },
  };
}
