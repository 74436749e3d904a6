import { useEffect, useState } from "preact/hooks";

/** The address's fragment, which can change with no new page. */
export function useFragment(): string {
  const [, redraw] = useState({});
  useEffect(() => {
    const reread = (): void => redraw({});
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, []);
  return location.hash;
}
