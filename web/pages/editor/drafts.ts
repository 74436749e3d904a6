import { read, write } from "../../browser/storage.ts";

const DRAFT_KEY = "draft";
const SET_ASIDE_KEY = "drafts";
const MOST_SET_ASIDE = 10;

function readSetAside(): string[] {
  try {
    const texts: unknown = JSON.parse(read(SET_ASIDE_KEY) ?? "[]");
    return Array.isArray(texts) ? texts.map(String) : [];
  } catch {
    return [];
  }
}

/** The editor's text in this browser's storage, and the last few that another map took the place of. */
export class Drafts {
  /** As this tab last knew it. */
  private known = read(DRAFT_KEY);

  /** Oldest first. */
  get all(): string[] {
    return this.known === undefined ? [] : [...readSetAside(), this.known];
  }

  save(text: string): void {
    const isFromAnotherTab = read(DRAFT_KEY) !== this.known;
    if (isFromAnotherTab) this.setAside();
    write(DRAFT_KEY, text);
    this.known = text;
  }

  setAside(): void {
    const draft = read(DRAFT_KEY);
    if (draft === undefined) return;
    const texts = [...readSetAside().filter((text) => text !== draft), draft];
    write(SET_ASIDE_KEY, JSON.stringify(texts.slice(-MOST_SET_ASIDE)));
  }
}
