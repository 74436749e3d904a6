import { readForTab, writeForTab } from "../../browser/kept.ts";
import { read, write } from "../../browser/storage.ts";

// A choice such as the language. A tab keeps its own through a reload, and a new tab takes the latest.

export function recall(name: string): string | undefined {
  return readForTab(`workshop.${name}`) ?? read(`workshop.${name}`);
}

export function remember(name: string, value: string): void {
  writeForTab(`workshop.${name}`, value);
  write(`workshop.${name}`, value);
}
