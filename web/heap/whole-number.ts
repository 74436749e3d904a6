/** A whole number as people type it, "1,000" and "1 000" included. */
export function readWholeNumber(text: string): number | undefined {
  const trimmed = text.trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(trimmed)
    ? Number(trimmed.replace(/\D/g, ""))
    : undefined;
}
