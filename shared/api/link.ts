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

/** With a port, an address or a name on the local network. Any other is trusted with a token only over TLS. */
const LOCAL_HOST = /:\d+$|^[\d.]+$|^[^.]+$|\.local$/i;

/** The server and the game that a link names. */
export function parseLink(link: string): Result<Link> {
  // A link is often typed without its scheme, or pasted with a chat's brackets and full stop.
  const [, scheme, host, id, round, code] =
    /^<?(https?:\/\/)?([^\s/]+)\/g\/(\w+)(?:\/replay\/(\d+))?(?:#code=([\w-]+))?/i.exec(
      link.trim(),
    ) ?? [];
  if (host && id) {
    const usual = LOCAL_HOST.test(host) ? "http://" : "https://";
    const client = new Client((scheme?.toLowerCase() ?? usual) + host);
    return ok({ client, id, round: round ? Number(round) : undefined, code });
  }
  return refuse(
    "malformed",
    `${quote(link)} is not a game's link, such as http://localhost:8787/g/1a2b3c.`,
  );
}
