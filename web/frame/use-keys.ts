import { useLayoutEffect } from "preact/hooks";

/**
 * Lets a board be played from anywhere on its page. `onKey` gets each key that is not meant for
 * a field, a dialog, a control or the browser, and says whether it used it.
 */
export function useKeys(onKey: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const owners =
        key === " " || key === "Enter"
          ? "input, textarea, dialog, button, a"
          : "input, textarea, dialog";
      if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(owners)))
        return;
      if (onKey(key.toLowerCase())) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
