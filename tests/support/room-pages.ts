import { press } from "./browser.ts";

/** Opens a room as the owner or the member that `inRoom` gave. */
export const keyLink = ({ id, token }) => `/r/${id}#key=${token}`;

export async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
}
