import type { TargetedEvent, VNode } from "preact";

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
