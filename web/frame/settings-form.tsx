import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Result } from "../../shared/game/result.ts";
import type { Shapes } from "../../shared/game/rules.ts";
import type { GameView } from "../../shared/game/view.ts";
import type { Kit } from "./kit.ts";
import { Notice } from "./notice.tsx";
import { useRequest } from "./use-request.ts";

interface SettingsFormProps {
  kit: Kit<Shapes>;
  current?: GameView<Shapes>;
  /** The fields about who plays. */
  children: ComponentChildren;
  submitLabel: string;
  cancel: VNode;
  onSubmit(options: object): Promise<Result<unknown>>;
}

/** The settings of a new game, or of the next round of this one. */
export function SettingsForm({
  kit,
  current,
  children,
  submitLabel,
  cancel,
  onSubmit,
}: SettingsFormProps): VNode {
  const options = useRef<object | null>({});
  const { busy, notice, setNotice, send } = useRequest();

  async function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const chosen = options.current;
    if (!chosen) {
      setNotice("Put right what is marked above, then try again.");
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return;
    }
    await send(() => onSubmit(chosen));
  }

  function change(next: object | null): void {
    options.current = next;
    if (next) setNotice(undefined);
  }

  return (
    <form class="settings" noValidate aria-busy={busy} onSubmit={submit}>
      {children}
      <kit.OptionFields current={current} onChange={change} />
      <div>
        <div class="row">
          <button type="submit" class="button primary">
            {submitLabel}
          </button>
          {cancel}
        </div>
        <Notice message={notice} />
      </div>
    </form>
  );
}
