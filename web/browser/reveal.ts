import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Scrolls an element into view for each new `cause`. A file may be dropped anywhere on a page, far
 * from where the answer to it shows.
 */
export function useReveal(cause: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (cause) element.current?.scrollIntoView({ block: "nearest" });
  }, [cause]);
  return element;
}
