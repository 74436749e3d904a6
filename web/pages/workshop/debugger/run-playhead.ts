import { useLayoutEffect, useState } from "preact/hooks";
import { useKeys } from "../../../browser/keys.ts";
import { type Playhead, usePlayhead } from "../../../play/replay/playhead.ts";
import { commandsOf } from "../../../play/replay/replay-controls.tsx";
import type { Run } from "../runner/run.ts";
import type { Timeline } from "./timeline.ts";

/** Each new run shows its first step as soon as it has one, and plays on from there. */
export function useRunPlayhead(
  { steps, length }: Timeline,
  run: Run | undefined,
  stopAt?: number,
): Playhead {
  const [sought, setSought] = useState({ run, count: stopAt ?? 1 });
  const playhead = usePlayhead({
    count: Math.min(sought.run === run ? sought.count : (stopAt ?? 1), length),
    length,
    onSeek: (count) => setSought({ run, count }),
    isGrowing: length === steps,
    usualSpeed: steps <= 12 ? 3 : steps <= 400 ? 10 : 30,
  });
  useLayoutEffect(() => {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    playhead.setPlaying(run !== undefined && !isStill && !stopAt);
  }, [run]);
  return playhead;
}

/** The replay's keys, but only while the focus is in the debugger, since the page has an editor too. */
export function useOwnKeys(playhead: Playhead): (event: KeyboardEvent) => void {
  const commands = commandsOf(playhead);
  useKeys(commands.map(({ keys, does }) => ({ keys, does: `In the debugger: ${does}` })));
  return (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    const command = commands.find(({ keys }) => keys[0] === (key === " " ? "Space" : key));
    const owners = key === " " ? "button, summary, input, [tabindex='0']" : "input, [tabindex='0']";
    const isOwned = target instanceof Element && target.closest(owners);
    if (!command || isOwned || altKey || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    command.run();
  };
}
