import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../shared/game/result.ts";
import { NameField } from "./name-field.tsx";
import { Notice } from "./notice.tsx";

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
