/** Best first: a board that can be played, how the game stands, the page's heading. */
const HOMES = ["[data-home]", ".game .status", "h1", "main"];

export function focusHome(): void {
  const home = HOMES.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean);
  if (home && home.tabIndex < 0) home.tabIndex = -1;
  home?.focus({ preventScroll: true });
  // Somebody who uses a finger or a mouse has scrolled to where they want to be.
  if (home?.matches(":focus-visible")) home.scrollIntoView({ block: "nearest" });
}

/** A button that a click has focused would take the Space that is meant for the board. */
export function leaveFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** After a click on a switch beside a board, the next key is meant for the board. */
export function returnFocus({ detail }: MouseEvent): void {
  if (detail > 0) setTimeout(focusHome);
}

/** When whatever has the focus leaves the page, the focus goes home and not to nowhere. */
export function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (focused?.isConnected === false && document.activeElement === document.body) focusHome();
  }).observe(document.body, { childList: true, subtree: true });
}
