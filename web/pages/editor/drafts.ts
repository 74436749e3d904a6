import { keyFor, read, write } from "../../browser/storage.ts";

/** A map that was drawn in this browser: its text after each step, oldest first. */
export type Draft = readonly string[];

const KEY = "maps";
/** For the earlier steps of all drafts together. A draft's last step is kept until it is deleted. */
export const MOST_EARLIER_CHARACTERS = 500_000;

/** The first release kept bare texts: a list of those set aside, and the one in the editor. */
const OLD_LIST_KEY = "drafts";
const OLD_TEXT_KEY = "draft";

function listAt(key: string): unknown[] {
  try {
    const list: unknown = JSON.parse(read(key) ?? "[]");
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

/** The one that was changed last is last. */
export function readDrafts(): Draft[] {
  const old = new Set([...listAt(OLD_LIST_KEY), read(OLD_TEXT_KEY) ?? ""].reverse());
  return [...listAt(KEY), ...[...old].reverse()]
    .map((draft) => [draft].flat().map(String))
    .filter((draft) => draft.some((text) => text.trim()));
}

/**
 * Stores `next` in place of `before`, and says whether the browser had room. Only a draft with no step
 * beyond theirs makes way, so one that another tab has drawn on meanwhile stays beside it.
 */
export function replaceDraft(before: Draft, next: Draft): boolean {
  const known = new Set([...before, ...next]);
  const others = readDrafts().filter((draft) => draft.some((text) => !known.has(text)));
  return writeDrafts([...others, next]);
}

export function deleteDraft(draft: Draft): void {
  writeDrafts(readDrafts().filter((each) => each.at(-1) !== draft.at(-1)));
}

function writeDrafts(drafts: Draft[]): boolean {
  try {
    // Not by `write`: the copy that it falls back on would go stale, and then replace other tabs' work.
    localStorage.setItem(keyFor(KEY), JSON.stringify(withinLimit(drafts)));
  } catch {
    return false;
  }
  for (const key of [OLD_LIST_KEY, OLD_TEXT_KEY]) if (read(key)) write(key, "");
  return true;
}

/** Drops earlier steps, the oldest first. */
function withinLimit(drafts: Draft[]): Draft[] {
  const earlier = drafts.flatMap((draft) => draft.slice(0, -1));
  let excess = earlier.reduce((total, text) => total + text.length, -MOST_EARLIER_CHARACTERS);
  return drafts.map((draft) => {
    let first = 0;
    while (excess > 0 && first < draft.length - 1) excess -= draft[first++]?.length ?? 0;
    return draft.slice(first);
  });
}
