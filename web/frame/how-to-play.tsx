import type { VNode } from "preact";

export function HowToPlay({ lines }: { lines: string[] }): VNode {
  return (
    <section class="card">
      <h2>How to play</h2>
      <ul class="how-to-play">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
