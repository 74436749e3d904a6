import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ok, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { Button } from "./controls.tsx";
import { Modal } from "./modal.tsx";
import { Notice } from "./notice.tsx";
import { UnopenedPage } from "./page.tsx";

const ASK_AGAIN_MS = 2000;
const LONGEST_ASK_MS = 10_000;

const notLoaded = (next: string): Refused =>
  refuse("not_loaded", `Part of this page did not load. ${next}`);
const AWAITED = notLoaded("It will when the connection is back.");
/** Many browsers never ask again for a script that has failed, until the page is loaded anew. */
export const NOT_LOADED: Refused = notLoaded("Reload the page to try again.");

/** The signal says when the result is no longer wanted. */
type Load<Value> = (signal: AbortSignal) => Promise<Result<Value>>;

/**
 * Whether the site can be reached. A deploy takes away the scripts that an open page has yet to fetch,
 * so if the site has changed, the page loads itself anew. Its game is on the server, and its seat is kept.
 */
async function siteAnswers(): Promise<boolean> {
  const own = document.querySelector("script")?.getAttribute("src") ?? "";
  const latest = await fetch("/", {
    cache: "no-store",
    signal: AbortSignal.timeout(LONGEST_ASK_MS),
  })
    .then((response) => response.text())
    .catch(() => "");
  const answers = latest.includes('src="/assets/');
  if (answers && !latest.includes(own)) location.reload();
  return answers;
}

export function renewAfterDeploys(): void {
  // Vite sends this when a script cannot be fetched.
  addEventListener("vite:preloadError", siteAnswers);
}

/** Shows each result of `load`. It tries again for as long as the connection may be to blame. */
async function keepLoading<Value>(
  load: Load<Value>,
  show: (result: Result<Value>) => unknown,
  signal: AbortSignal,
): Promise<void> {
  for (let isRetry = false; !signal.aborted; isRetry = true) {
    const result = await load(signal).catch(() => AWAITED);
    show(result);
    if (result.ok || (result !== AWAITED && result.error.code !== "unreachable")) return;
    let answers = await siteAnswers();
    if (answers && isRetry) {
      if (result === AWAITED) show(NOT_LOADED);
      return;
    }
    while (!answers && !signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      answers = await siteAnswers();
    }
  }
}

/**
 * The result of `load`, or `undefined` while it first runs. It runs again when `key` changes, and
 * after a failure when the connection is back.
 */
export function useLoaded<Value>(load: Load<Value>, key: string): Result<Value> | undefined {
  const [loaded, setLoaded] = useState<{ key: string; result: Result<Value> }>();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    void keepLoading(load, (result) => signal.aborted || setLoaded({ key, result }), signal);
    return () => leaving.abort();
  }, [key]);
  return loaded?.key === key ? loaded.result : undefined;
}

interface UnloadedProps {
  refused: Refused | undefined;
  /** Only a dialog has this. */
  onClose?(): void;
}

/** In place of a part that did not load. For a dialog it is a dialog, so that it is seen. */
export function Unloaded({ refused, onClose }: UnloadedProps): VNode | null {
  if (!refused) return null;
  const notice = <Notice message={refused.error.message} />;
  const reload = refused === NOT_LOADED && (
    <Button text="Reload" onClick={() => location.reload()} />
  );
  return onClose ? (
    <Modal title="This did not open" onClose={onClose}>
      {(close) => (
        <div class="stack">
          {notice}
          <div class="settings-foot row">
            {reload}
            <Button text="Close" onClick={close} />
          </div>
        </div>
      )}
    </Modal>
  ) : (
    <div class="row">
      {notice}
      {reload}
    </div>
  );
}

/** A part of a page whose code is fetched when it is first shown. Until then `StandIn` shows. */
export function deferred<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  StandIn: FunctionComponent<UnloadedProps> = Unloaded,
): FunctionComponent<Props> {
  let Part: FunctionComponent<Props> | undefined;

  async function loadPart(): Promise<Result<unknown>> {
    // A try that is sure to fail is not made, since the browser may remember it.
    if (!Part && !navigator.onLine && !(await siteAnswers())) return AWAITED;
    Part ??= await load();
    return ok(Part);
  }

  return (props) => {
    const loaded = useLoaded(loadPart, "");
    return Part ? (
      <Part {...props} />
    ) : (
      <StandIn {...props} refused={loaded?.ok ? undefined : loaded} />
    );
  };
}

/** A page whose code is fetched when it is first visited. */
export function lazyPage(load: () => Promise<{ default: FunctionComponent }>): FunctionComponent {
  return deferred(async () => (await load()).default, UnopenedPage);
}
