import { useLayoutEffect } from "preact/hooks";

const TAKES_ALL_KEYS = 'input:not([readonly], [type="checkbox"]), textarea, dialog';

/**
 * Lets a board be played from anywhere on its page. `onKey` gets each key that is not meant for
 * a field, a dialog, a control or the browser, and says whether it used it.
 */
export function useKeys(onKey: (key: string, isHeld: boolean) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const { key, repeat, ctrlKey, metaKey, altKey } = event;
      const target = event.target instanceof HTMLElement ? event.target : null;
      const owners =
        key === " " || key === "Enter"
          ? `${TAKES_ALL_KEYS}, button, a, summary, input`
          : TAKES_ALL_KEYS;
      if (ctrlKey || metaKey || altKey || target?.closest(owners)) return;
      if (!onKey(key.toLowerCase(), repeat)) return;
      event.preventDefault();
      // The player is back at the board, so a button beside it must not get the next Space.
      if (target?.closest("aside, .status")) target.blur();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
