import { useLayoutEffect } from "preact/hooks";

/** Takes a file dropped anywhere on the page, where a near miss would make the browser open it. */
export function useDroppedFile(onFile: (file: File) => unknown): void {
  useLayoutEffect(() => {
    function allow(event: DragEvent): void {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }
    function drop(event: DragEvent): void {
      allow(event);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    }
    addEventListener("dragover", allow);
    addEventListener("drop", drop);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", drop);
    };
  });
}
