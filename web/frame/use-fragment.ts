import { useEffect } from "preact/hooks";
import { useCounter } from "./use-counter.ts";

/** The address's fragment, which can change with no new page. */
export function useFragment(): string {
  const [, reread] = useCounter();
  useEffect(() => {
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, []);
  return location.hash;
}
