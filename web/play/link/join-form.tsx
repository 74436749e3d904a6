import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../shared/game/result.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { Notice } from "../../ui/notice.tsx";
import type { ScreenSession } from "../screen-session.ts";
import { savedName, saveName } from "./saved.ts";

export function JoinForm({ join }: { join(): Promise<Result<unknown>> }): VNode {
  const [notice, setNotice] = useState<string>();

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const joined = await join();
    if (!joined.ok) setNotice(joined.error.message);
  }

  return (
    <form class="join" onSubmit={submit}>
      <NameField />
      <button type="submit" class="button primary">
        Take a seat
      </button>
      <Notice message={notice} />
    </form>
  );
}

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
