import { ok, type Result, refuse } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { Recipe } from "./server.ts";

// A class's link carries its game in the fragment, as "FORMAT.base64url(deflate(JSON))".
// So the server stores nothing for it, and it never expires.

const FORMAT = 1;

export interface ClassLink extends Recipe {
  /** The game in words, for the page that the link opens. */
  about: string;
}

const BROKEN = refuse(
  "bad_link",
  "This link is cut short or damaged. Ask for it again, and copy it whole.",
);

export async function makeClassLink(rules: string, link: ClassLink): Promise<string> {
  const json = new Blob([JSON.stringify(link)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}/class/${rules}#${FORMAT}.${data}`;
}

/** The server checks the game itself, so this checks only what the page reads. */
export async function parseClassLink(fragment: string): Promise<Result<ClassLink>> {
  const [, format, data = ""] = /^#(\d+)\.([\w-]+)/.exec(fragment) ?? [];
  if (Number(format) !== FORMAT) return BROKEN;
  try {
    const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const link: ClassLink = await new Response(
      unpacked.pipeThrough(atMost(LIMITS.messageBytes)),
    ).json();
    return typeof link.about === "string" && Array.isArray(link.seats) ? ok(link) : BROKEN;
  } catch {
    return BROKEN;
  }
}

function atMost(bytes: number): TransformStream<Uint8Array, Uint8Array> {
  let left = bytes;
  return new TransformStream({
    transform(chunk, stream): void {
      left -= chunk.length;
      if (left < 0) stream.error();
      else stream.enqueue(chunk);
    },
  });
}
