import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

const CONFIRM_MS = 2500;

/** The clipboard API is missing on plain HTTP, and may be denied anywhere. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

export function Invitation({ isUrgent }: { isUrgent?: boolean }): VNode {
  const url = location.origin + location.pathname;
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<string>();
  const shares = "share" in navigator && matchMedia("(pointer: coarse)").matches;

  async function invite(): Promise<void> {
    if (shares) {
      // Closing the sheet without sharing is no error.
      await navigator.share({ title: document.title, url }).catch(() => undefined);
    } else if (field.current) {
      setResult((await copy(field.current)) ? "Copied" : "Press Ctrl+C");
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
        aria-label="Link to this game"
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button
        type="button"
        class={isUrgent ? "button primary" : "button"}
        aria-live="polite"
        onClick={invite}
      >
        {result ?? (shares ? "Share link" : "Copy link")}
      </button>
    </div>
  );
}
