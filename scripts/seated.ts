import type { BrowserContextOptions } from "playwright-core";

/** The storage of a browser that holds this seat. */
export function seatedStorage(
  origin: string,
  id: string,
  token: string,
): BrowserContextOptions["storageState"] {
  const localStorage = [{ name: `parlour.1.seats.${id}`, value: token }];
  return { cookies: [], origins: [{ origin, localStorage }] };
}
