import { ok, type Result, refuse } from "../game/result.ts";
import { quote } from "../text.ts";
import { Client } from "./client.ts";

export interface Link {
  client: Client;
  id: string;
  /** In a replay's link. */
  round?: number;
  /** In a link that moves a seat. */
  code?: string;
}

/** The server and the game that a link names. */
export function parseLink(link: string): Result<Link> {
  // A link is often typed without its scheme, or pasted with a chat's brackets and full stop.
  const [, scheme = "http://", host, id, round, code] =
    /^<?(https?:\/\/)?([^\s/]+)\/g\/(\w+)(?:\/replay\/(\d+))?(?:#code=([\w-]+))?/i.exec(
      link.trim(),
    ) ?? [];
  if (host && id) {
    const client = new Client(scheme.toLowerCase() + host);
    return ok({ client, id, round: round ? Number(round) : undefined, code });
  }
  return refuse(
    "malformed",
    `${quote(link)} is not a game's link, such as http://localhost:8787/g/1a2b3c.`,
  );
}
