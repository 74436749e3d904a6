import { ok, type Result, refuse } from "#shared/game/result.ts";
import { LIMITS } from "#shared/limits.ts";

// A link can carry a value in its fragment, as "#FORMAT.base64url(deflate(JSON))".
// The server never sees it and stores nothing for it, so it never expires.

const FORMAT = 1;

const BROKEN = refuse(
  "bad_link",
  "This link is cut short or damaged. Ask for it again, and copy it whole.",
);

const TOO_LARGE = refuse(
  "bad_link",
  "This link holds more than the site will open. Ask for what is in it as a file.",
);

export async function makeFragment(value: object): Promise<string> {
  const json = new Blob([JSON.stringify(value)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `#${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function parseFragment<Value extends object>(
  fragment: string,
  isWhole: (value: object) => value is Value,
): Promise<Result<Value>> {
  const [, format, data = ""] = /^#(\d+)\.([\w-]+)/.exec(fragment) ?? [];
  if (Number(format) !== FORMAT) return BROKEN;
  const room = { bytes: LIMITS.messageBytes };
  try {
    const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const value: unknown = await new Response(unpacked.pipeThrough(within(room))).json();
    return typeof value === "object" && value && isWhole(value) ? ok(value) : BROKEN;
  } catch {
    return room.bytes < 0 ? TOO_LARGE : BROKEN;
  }
}

/** Uses up the room, and fails once there is none. */
function within(room: { bytes: number }): TransformStream<Uint8Array, Uint8Array> {
  return new TransformStream({
    transform(chunk, stream): void {
      room.bytes -= chunk.length;
      if (room.bytes < 0) stream.error();
      else stream.enqueue(chunk);
    },
  });
}
