import { useEffect, useState } from "preact/hooks";
import { type Refused, type Result, refuse } from "../../shared/game/result.ts";

export const NOT_LOADED: Refused = refuse(
  "not_loaded",
  "Part of this page did not load. Check the connection, then try again.",
);

/** The result of `load`, or `undefined` while it runs. It runs again when `key` changes. */
export function useLoaded<Value>(
  load: () => Promise<Result<Value>>,
  key: string,
): Result<Value> | undefined {
  const [loaded, setLoaded] = useState<{ key: string; result: Result<Value> }>();
  useEffect(() => {
    let wanted = true;
    load()
      .catch(() => NOT_LOADED)
      .then((result) => wanted && setLoaded({ key, result }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.result : undefined;
}
