import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./controls.tsx";
import { deferred } from "./loading.tsx";

const QrCode = deferred(async () => (await import("./qr-code.tsx")).QrCode);

const CONFIRM_MS = 2500;

/** The clipboard API is missing on plain HTTP, and may be denied anywhere. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

interface ShareLinkProps {
  url: string;
  label?: string;
  isUrgent?: boolean;
  /** Otherwise the QR code is a tap away. */
  showsQr?: boolean;
}

export function ShareLink(props: ShareLinkProps): VNode {
  const { url, label = "Link to this game", isUrgent, showsQr } = props;
  const [isQrOpen, setQrOpen] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<{ url: string; words: string }>();
  const shares = "share" in navigator && matchMedia("(pointer: coarse)").matches;

  async function invite(): Promise<void> {
    if (shares) {
      // Closing the sheet without sharing is no error.
      await navigator.share({ title: document.title, url }).catch(() => undefined);
    } else if (field.current) {
      setResult({ url, words: (await copyField(field.current)) ? "Copied" : "Press Ctrl+C" });
      setTimeout(() => setResult(undefined), CONFIRM_MS);
    }
  }

  return (
    <div class="invitation">
      <input
        ref={field}
        type="text"
        readOnly
        value={url}
        aria-label={label}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button
        text={result?.url === url ? result.words : shares ? "Share link" : "Copy link"}
        isPrimary={isUrgent}
        aria-live="polite"
        onClick={invite}
      />
      {showsQr ? (
        <div class="qr-place">
          <QrCode url={url} />
        </div>
      ) : (
        <details onToggle={({ currentTarget }) => setQrOpen(currentTarget.open)}>
          <summary>QR code</summary>
          {isQrOpen && <QrCode url={url} />}
        </details>
      )}
    </div>
  );
}
