import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** For a component that shows something which changes in place. */
export function useRedraw(): () => void {
  const [, setMark] = useState({});
  return () => setMark({});
}

/** Calls the latest `tick` every `ms`, unless that is false. */
export function useInterval(ms: number | false, tick: () => unknown): void {
  const latest = useRef(tick);
  latest.current = tick;
  useLayoutEffect(() => {
    const timer = ms ? setInterval(() => latest.current(), ms) : undefined;
    return () => clearInterval(timer);
  }, [ms]);
}

/** The document's `visibilitychange` bubbles up to the window. */
declare global {
  interface WindowEventMap {
    visibilitychange: Event;
  }
}

/** Listens to the window while the component is on the page. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  });
}

/** The address's fragment, which can change with no new page. */
export function useFragment(): string {
  useWindowEvent("hashchange", useRedraw());
  return location.hash;
}
