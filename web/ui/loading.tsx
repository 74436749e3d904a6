import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import lazy from "preact-iso/lazy";
import { ok, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { Notice } from "./notice.tsx";
import { UnopenedPage } from "./page.tsx";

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

/** A part of a page whose code is fetched when it is first shown. A failure shows in its place. */
export function deferred<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const loaded = useLoaded(() => load().then(ok), "");
    if (!loaded) return null;
    return loaded.ok ? <loaded.value {...props} /> : <Notice message={loaded.error.message} />;
  };
}

/** A page whose code is fetched when it is first visited. */
export function lazyPage(load: () => Promise<{ default: FunctionComponent }>): FunctionComponent {
  return lazy(() => load().catch(() => ({ default: () => <UnopenedPage refused={NOT_LOADED} /> })));
}

/** The event that Vite sends when a script cannot be fetched. */
export const LOAD_FAILED = "vite:preloadError";

/**
 * A deploy takes away the scripts that an open page has yet to fetch. When one fails to load and the
 * site has indeed changed, the page loads itself anew. Its game is on the server, and its seat is kept.
 */
export function renewAfterDeploys(): void {
  addEventListener(LOAD_FAILED, async () => {
    const own = document.querySelector("script")?.getAttribute("src") ?? "";
    const latest = await fetch("/", { cache: "no-store" })
      .then((response) => response.text())
      .catch(() => "");
    if (latest.includes('src="/assets/') && !latest.includes(own)) location.reload();
  });
}
