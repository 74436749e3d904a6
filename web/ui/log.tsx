import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "#shared/text.ts";
import { Card } from "./controls.tsx";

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

interface HistoryProps {
  title: string;
  /** List items, the newest first. */
  lines: VNode[];
  /** With those that are too old to be kept. */
  total: number;
}

/** What has happened in the round. */
export function HistoryCard({ title, lines, total }: HistoryProps): VNode {
  return (
    <Card title={title}>
      {lines.length ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        <ol class="moves" aria-label={`${title}, newest first`} tabIndex={0}>
          {lines}
        </ol>
      ) : (
        <small>Nothing yet.</small>
      )}
      {total > lines.length && (
        <small>
          The latest {lines.length} of {grouped(total)}.
        </small>
      )}
    </Card>
  );
}
