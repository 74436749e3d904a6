import type { Result } from "#shared/game/result.ts";
import { makeFragment, parseFragment } from "../../browser/fragment.ts";
import type { NewGame } from "../../play/link/server.ts";

export interface ClassLink extends NewGame {
  /** The game in words, for the page that the link opens. */
  about: string;
}

export async function makeClassLink(path: string, link: ClassLink): Promise<string> {
  return `${location.origin}/class/${path}${await makeFragment(link)}`;
}

/** The server checks the game itself, so this checks only what the page reads. */
export function parseClassLink(fragment: string): Promise<Result<ClassLink>> {
  return parseFragment(
    fragment,
    (link): link is ClassLink =>
      "about" in link &&
      typeof link.about === "string" &&
      "seats" in link &&
      Array.isArray(link.seats),
  );
}
