import type { TargetedEvent, VNode } from "preact";
import { useWindowEvent } from "../browser/hooks.ts";

interface FileButtonProps {
  label: string;
  isPrimary?: boolean;
  takesMany?: boolean;
  onChoose(...files: [File, ...File[]]): Promise<void>;
}

export function FileButton({ label, isPrimary, takesMany, onChoose }: FileButtonProps): VNode {
  async function choose({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> {
    const [file, ...others] = input.files ?? [];
    if (file) await onChoose(file, ...others);
    // So that choosing the same file again, once it is mended, reads it again.
    input.value = "";
  }

  return (
    <label class={isPrimary ? "button primary" : "button"}>
      {label}
      <input type="file" multiple={takesMany} onChange={choose} />
    </label>
  );
}

/** Takes a file dropped anywhere on the page, where a near miss would make the browser open it. */
export function useDroppedFile(onFile: (...files: [File, ...File[]]) => unknown): void {
  function allow(event: DragEvent): void {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }
  useWindowEvent("dragover", allow);
  useWindowEvent("drop", (event) => {
    allow(event);
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (file) onFile(file, ...others);
  });
}
