import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { ok, type Refusal } from "../../shared/game/result.ts";
import { LoadingPage, RefusalPage } from "./message-page.tsx";
import { Notice } from "./notice.tsx";
import { useLoaded } from "./use-loaded.ts";

type Load<Props> = () => Promise<FunctionComponent<Props>>;

function deferredWith<Props extends object>(
  load: Load<Props>,
  meanwhile: ComponentChildren,
  onFailure: (refusal: Refusal) => VNode,
): FunctionComponent<Props> {
  return (props) => {
    const loaded = useLoaded(() => load().then(ok), "");
    if (!loaded) return meanwhile;
    return loaded.ok ? <loaded.value {...props} /> : onFailure(loaded.error);
  };
}

/** A part of a page whose code is fetched when it is first shown. */
export function deferred<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  return deferredWith(load, null, ({ message }) => <Notice message={message} />);
}

export function deferredPage(load: Load<object>): FunctionComponent {
  return deferredWith(load, <LoadingPage />, (refusal) => <RefusalPage refusal={refusal} />);
}
