import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { keyFor } from "./storage.ts";

// What one tab keeps for itself, through Back and a reload, until it is closed. Values are plain JSON.

/** Also serves where the browser denies storage, or it is full. */
const inMemory = new Map<string, string>();

export function readForTab(name: string): string | undefined {
  try {
    return inMemory.get(name) ?? sessionStorage.getItem(keyFor(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeForTab(name: string, value: string): void {
  inMemory.set(name, value);
  try {
    // Should the new value not fit, a reload must not find the old one.
    sessionStorage.removeItem(keyFor(name));
    sessionStorage.setItem(keyFor(name), value);
    inMemory.delete(name);
  } catch {
    // It lasts until a reload.
  }
}

/** The page's fields will begin afresh. */
export function forgetKept(page: string): void {
  for (const name of inMemory.keys()) if (name.startsWith(`${page}.`)) inMemory.delete(name);
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(keyFor(`${page}.`))) sessionStorage.removeItem(key);
  } catch {
    // Storage is denied, so it holds nothing.
  }
}

/** Names a page whose fields are kept. */
export const KeptPage = createContext<string | undefined>(undefined);

/** Like `useState`, but inside a `KeptPage` the value is still there when the tab comes back to it. */
export function useKept<Value>(field: string, first: Value): [Value, (value: Value) => void] {
  const page = useContext(KeptPage);
  const name = page && `${page}.${field}`;
  const [value, setValue] = useState<Value>(() => {
    const json = name && readForTab(name);
    return json ? JSON.parse(json) : first;
  });
  function keep(next: Value): void {
    if (name) writeForTab(name, JSON.stringify(next));
    setValue(next);
  }
  return [value, keep];
}
