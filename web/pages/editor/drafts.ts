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
 * Stores `next` in place of `before`, and says whether the browser had room. If another tab has drawn
 * on `before` meanwhile, its draft stays beside this one.
 */
export function replaceDraft(before: Draft, next: Draft): boolean {
  return writeDrafts([...draftsWithout(before), next]);
}

export function deleteDraft(draft: Draft): void {
  writeDrafts(draftsWithout(draft));
}

/** The stored draft may have lost its first steps to the limit, so it is the one with most of the last. */
function draftsWithout(draft: Draft): Draft[] {
  const drafts = readDrafts();
  const [stored] = drafts
    .filter((each) => each.every((text, at) => text === draft.at(at - each.length)))
    .sort((a, b) => b.length - a.length);
  return drafts.filter((each) => each !== stored);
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
