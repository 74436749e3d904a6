import { useLayoutEffect } from "preact/hooks";
import { focusHome, returnFocus } from "./focus.ts";
import { useWindowEvent } from "./hooks.ts";
import { Preference } from "./storage.ts";

export interface Shortcut {
  /** Such as "E", "Space", "Shift+ArrowUp" and "Ctrl+Z". */
  keys: string[];
  /** Absent for keys that are answered but not listed. */
  does?: string;
  /** Absent for keys that a control handles by itself, and that are only to be listed. */
  run?(key: string, isHeld: boolean): unknown;
}

/** Speech input types letters, so they can be kept to when the board has the focus. */
export const LETTERS_ANYWHERE = new Preference("letters", true);

/** Those of the page as it is now. */
export const shortcutsInUse = new Set<Shortcut[]>();

function nameOf(event: KeyboardEvent): string {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const name = key === " " ? "Space" : key.length > 1 ? key : key.toUpperCase();
  if (event.getModifierState("AltGraph")) return name;
  const isChord = ctrlKey || metaKey;
  const isShifted = shiftKey && (isChord || name.length > 1);
  return `${altKey ? "Alt+" : ""}${isChord ? "Ctrl+" : ""}${isShifted ? "Shift+" : ""}${name}`;
}

/** The elements that have their own use for a key. */
function ownersOf(key: string): string {
  const ofAll = '[type="text"]:not([readonly]), textarea, dialog';
  const ofArrows = '[type="radio"], [type="range"], [tabindex="0"]:not([data-home])';
  if (/Space|Enter/.test(key)) return `${ofAll}, button, a, summary, input:not([type="range"])`;
  return /Arrow|Home|End/.test(key) ? `${ofAll}, ${ofArrows}` : ofAll;
}

/** After a click on a control that would keep the arrows and Space, a page that uses them gets them back. */
export function returnKeys(click: MouseEvent): void {
  if ([...shortcutsInUse].flat().some(({ keys, run }) => run && keys.includes("Space")))
    returnFocus(click);
}

/** Lets a board be played from anywhere on its page, and lists its keys under "?". */
export function useKeys(shortcuts: Shortcut[]): void {
  useWindowEvent("keydown", (event) => {
    // A browser's autofill sends key events that have no key.
    const key = event.key ? nameOf(event) : "";
    const isIn = (selector: string): unknown => document.activeElement?.closest(selector);
    const run = shortcuts.find(({ keys }) => keys.includes(key))?.run;
    if (!run || event.defaultPrevented || isIn(ownersOf(key))) return;
    if (key.length === 1 && !LETTERS_ANYWHERE.isOn && !isIn("[data-home]")) return;
    event.preventDefault();
    // The player is back at the board, so a button beside it must not get the next Space.
    if (key !== "?" && document.querySelector("[data-home]") && !isIn(".take")) focusHome();
    run(key, event.repeat);
  });
  useLayoutEffect(() => {
    shortcutsInUse.add(shortcuts);
    return () => shortcutsInUse.delete(shortcuts);
  });
}
