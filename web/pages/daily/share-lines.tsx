import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { copyField } from "../../ui/share-link.tsx";

export function ShareLines({ text }: { text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [words, setWords] = useState("Copy result");

  async function copy(): Promise<void> {
    if (field.current) setWords((await copyField(field.current)) ? "Copied" : "Press Ctrl+C");
  }

  return (
    <div class="stack">
      <textarea
        ref={field}
        readOnly
        rows={text.split("\n").length}
        value={text}
        aria-label="Your result, to paste"
      />
      <div class="row even">
        <Button text={words} isPrimary aria-live="polite" onClick={copy} />
        {"share" in navigator && (
          // Closing the sheet without sharing is no error.
          <Button text="Share…" onClick={() => navigator.share({ text }).catch(() => undefined)} />
        )}
      </div>
    </div>
  );
}
