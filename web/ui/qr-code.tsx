import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Past this a code is too fine for a phone to read from a screen. */
const LONGEST_LINK = 1200;

export function QrCode({ url }: { url: string }): VNode {
  const code = useMemo(() => url.length <= LONGEST_LINK && encode(url, { border: 3 }), [url]);
  if (!code) return <small>This link is too long for a QR code.</small>;
  const modules = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={modules.join("")} />
    </svg>
  );
}
