// Where the browser denies storage, or it is full, values stay with the tab's history instead.
// That outlasts a reload, so a seat is not lost to one.

const FORMAT = 1;
const unstored = new Map<string, string>(history.state?.unstored);

// After a reload on one page, the others that Back leads to may hold what this one did not.
addEventListener("popstate", ({ state }) => {
  for (const [key, value] of state?.unstored ?? [])
    if (!unstored.has(key)) unstored.set(key, value);
});

export const keyFor = (name: string): string => `parlour.${FORMAT}.${name}`;

export function read(name: string): string | undefined {
  const key = keyFor(name);
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function write(name: string, value: string): void {
  const key = keyFor(name);
  try {
    localStorage.setItem(key, value);
    if (!unstored.delete(key)) return;
  } catch {
    unstored.set(key, value);
  }
  keepInHistory();
}

/** Each new page of the tab's history needs this too, since it begins with nothing. */
export function keepInHistory(): void {
  if (!unstored.size && !history.state) return;
  try {
    history.replaceState({ unstored: [...unstored] }, "");
  } catch {
    // Safari limits how often this may be done. The next write catches up.
  }
}

/** Whether what was written under this name will outlast the tab. */
export function isStored(name: string): boolean {
  return !unstored.has(keyFor(name));
}

/** A switch that belongs to this browser, and not to a game. */
export class Preference {
  isOn: boolean;

  constructor(
    private readonly name: string,
    usual: boolean,
  ) {
    this.isOn = (read(name) ?? String(usual)) === "true";
  }

  /** Gives its new state. */
  toggle(): boolean {
    this.isOn = !this.isOn;
    write(this.name, String(this.isOn));
    return this.isOn;
  }
}
