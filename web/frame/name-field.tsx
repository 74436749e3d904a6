import type { VNode } from "preact";
import { LIMITS } from "../../shared/limits.ts";
import { savedName, saveName } from "./saved.ts";

export function NameField(): VNode {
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
      />
    </label>
  );
}
