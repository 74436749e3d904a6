import { useEffect, useReducer } from "preact/hooks";

/** The address's fragment, which can change with no new page. */
export function useFragment(): string {
  const [, reread] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => {
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, []);
  return location.hash;
}
