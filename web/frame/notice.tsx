import type { VNode } from "preact";

/** Why something was refused, beside its cause. Always there, so that a screen reader hears it. */
export function Notice({ message, id }: { message?: string | null; id?: string }): VNode {
  return (
    <p class="notice" role="alert" id={id}>
      {message}
    </p>
  );
}
