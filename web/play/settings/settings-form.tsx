import {
  type ComponentChildren,
  createContext,
  type TargetedSubmitEvent,
  type VNode,
} from "preact";
import { useRef } from "preact/hooks";
import { ok, type Result } from "#shared/game/result.ts";
import type { Shapes } from "#shared/game/rules.ts";
import type { GameView } from "#shared/game/view.ts";
import { Button } from "../../ui/controls.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import type { ChosenOptions, GameUi, Listing, OptionFieldsProps, SettingsUi } from "../game-ui.ts";

/** Tells a game's fields that a teacher is filling them in, for this kind of challenge. */
export const ForChallenge = createContext<"game" | "pairs" | undefined>(undefined);

/** A game's ui with its fields, for a form that sets up a new game. */
export function useSettingsUi(listing: Listing): Result<GameUi & SettingsUi> | undefined {
  return useLoaded(async () => {
    const loaded = await listing.load();
    return ok({ ...loaded, ...(await loaded.loadSettings()) });
  }, listing.rules);
}

interface Submit {
  label: string;
  run(options: object, summary: string): Promise<Result<unknown>>;
}

interface SettingsFormProps {
  /** Without one, the form has no fields for the rules' options. */
  ui: SettingsUi | undefined;
  current?: GameView;
  planned?: OptionFieldsProps<Shapes>["planned"];
  before?: ComponentChildren;
  after?: ComponentChildren;
  /** The first is what Enter does. */
  submits: Submit[];
  cancel?: VNode;
  /** Called when the options change, whether by a field, a dropped file or a link. */
  onOptions?(chosen: ChosenOptions | null): void;
}

/** The settings of a new game, or of the next round of this one. */
export function SettingsForm(props: SettingsFormProps): VNode {
  const { ui, current, planned, before, after, submits, cancel, onOptions } = props;
  const chosen = useRef<ChosenOptions | null>({ options: {}, summary: "" });
  const { busy, notice, setNotice, send } = useRequest();

  async function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const pressed = submits.find(({ label }) => label === event.submitter?.textContent);
    const { run } = pressed ?? submits[0] ?? {};
    if (busy || !run) return;
    if (!chosen.current) {
      setNotice("Put right what is marked above, then try again.");
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return;
    }
    const { options, summary } = chosen.current;
    await send(() => run(options, summary));
  }

  function change(next: ChosenOptions | null): void {
    if (JSON.stringify(next) === JSON.stringify(chosen.current)) return;
    chosen.current = next;
    setNotice(undefined);
    onOptions?.(next);
  }

  return (
    <form
      class="settings"
      noValidate
      aria-busy={busy}
      onSubmit={submit}
      onInput={() => chosen.current && setNotice(undefined)}
    >
      {before}
      {ui && <ui.OptionFields current={current} planned={planned} onChange={change} />}
      {after}
      <div class="settings-foot">
        <div class="row">
          {submits.map(({ label }, index) => (
            <Button text={label} key={label} type="submit" isPrimary={index === 0} />
          ))}
          {cancel}
        </div>
        <Notice message={notice} />
      </div>
    </form>
  );
}
