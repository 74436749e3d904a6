import type { ComponentChildren, VNode } from "preact";

interface PlayfieldProps {
  label: string;
  /** Read after the label, when the focus arrives. */
  hint: string;
  children: ComponentChildren;
}

/** A picture that is worked by keys. Its role makes a screen reader pass them through. */
export function Playfield({ label, hint, children }: PlayfieldProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys, so it takes the focus
    <div role="application" tabIndex={0} aria-label={label} aria-description={hint} data-home>
      {children}
    </div>
  );
}
