import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface LogProps {
  label: string;
  kind: string;
  /** When this changes, the log scrolls to its end. */
  latest: unknown;
  isSilent?: boolean;
  children: ComponentChildren;
}

/** Lines that are added at the bottom. */
export function Log({ label, kind, latest, isSilent, children }: LogProps): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [latest]);
  return (
    <div
      ref={log}
      class={kind}
      role="log"
      aria-label={label}
      aria-live={isSilent ? "off" : "polite"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
    >
      {children}
    </div>
  );
}
