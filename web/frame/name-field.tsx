import type { VNode } from "preact";
import { LIMITS } from "../../shared/limits.ts";
import { savedName, saveName } from "./saved.ts";
import type { ScreenSession } from "./table.ts";

export function NameField({ onDone }: { onDone?(name: string): void }): VNode {
  return (
    <label class="field">
      <span>
        Your name <small>(optional)</small>
      </span>
      <input
        type="text"
        autocomplete="nickname"
        maxLength={LIMITS.nameLength}
        defaultValue={savedName()}
        onInput={({ currentTarget }) => saveName(currentTarget.value)}
        onChange={({ currentTarget }) => onDone?.(currentTarget.value)}
      />
    </label>
  );
}

export function RenameField({ session }: { session: ScreenSession }): VNode {
  return <NameField onDone={(name) => name.trim() && session.act({ type: "rename", name })} />;
}
