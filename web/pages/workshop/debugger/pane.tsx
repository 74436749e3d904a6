import type { ComponentChildren, Ref, VNode } from "preact";

interface PaneProps {
  title: string;
  kind: string;
  /** Beside the title. */
  extra?: ComponentChildren;
  scroller?: Ref<HTMLElement>;
  children: ComponentChildren;
}

/** A box that keeps its size from step to step, and scrolls what does not fit. */
export function Pane({ title, kind, extra, scroller, children }: PaneProps): VNode {
  return (
    <div class={`debugger-pane ${kind}-pane`}>
      <div class="pane-title">
        <strong aria-hidden="true">{title}</strong>
        {extra}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus */}
      <section ref={scroller} tabIndex={0} aria-label={title}>
        {children}
      </section>
    </div>
  );
}
