/** For where a click changes what is under the pointer, so that a second would press something else. */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
