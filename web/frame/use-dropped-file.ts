import { useLayoutEffect } from "preact/hooks";

/** Takes a file dropped anywhere on the page, where a near miss would make the browser open it. */
export function useDroppedFile(onFile: (...files: [File, ...File[]]) => unknown): void {
  useLayoutEffect(() => {
    function allow(event: DragEvent): void {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }
    function drop(event: DragEvent): void {
      allow(event);
      const [file, ...others] = event.dataTransfer?.files ?? [];
      if (file) onFile(file, ...others);
    }
    addEventListener("dragover", allow);
    addEventListener("drop", drop);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", drop);
    };
  });
}
