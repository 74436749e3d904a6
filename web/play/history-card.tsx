import type { VNode } from "preact";

/** What has happened in the round. Its lines are list items, the newest first. */
export function HistoryCard({ title, lines }: { title: string; lines: VNode[] }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {lines.length ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        <ol class="moves" aria-label={`${title}, newest first`} tabIndex={0}>
          {lines}
        </ol>
      ) : (
        <small>Nothing yet.</small>
      )}
    </section>
  );
}
