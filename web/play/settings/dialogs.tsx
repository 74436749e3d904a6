import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameAction } from "#shared/game/actions.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { peopleIn } from "#shared/game/seats.ts";
import { Choices } from "../../ui/choices.tsx";
import { Button } from "../../ui/controls.tsx";
import { Unloaded, useLoaded } from "../../ui/loading.tsx";
import { Modal } from "../../ui/modal.tsx";
import { botOf } from "../game-ui.ts";
import type { ScreenProps } from "../screen-session.ts";
import { type ChosenSettings, SettingFields } from "./setting-fields.tsx";
import { SettingsForm } from "./settings-form.tsx";

type DialogProps = ScreenProps & { onClose(): void };

interface ActionDialogProps extends DialogProps {
  title: string;
  submitLabel: string;
  hasOptions: boolean;
  before?: ComponentChildren;
  after?: ComponentChildren;
  actionFor(options: Record<string, unknown>): GameAction;
}

function ActionDialog(props: ActionDialogProps): VNode {
  const { ui, session, onClose, title, actionFor, ...form } = props;
  const [game] = useState(session.game);
  const fields = useLoaded(() => ui.loadSettings().then(ok), "");
  if (!fields?.ok) return <Unloaded refused={fields} onClose={onClose} />;

  async function submit(options: object, close: () => void): Promise<Result<void>> {
    const verdict = await session.act(actionFor({ ...options }));
    if (verdict.ok) close();
    return verdict;
  }

  return (
    <Modal title={title} onClose={onClose}>
      {(close) => (
        <SettingsForm
          ui={form.hasOptions ? fields.value : undefined}
          current={session.sharesScreen ? { ...game, you: null } : game}
          before={form.before}
          after={form.after}
          submits={[{ label: form.submitLabel, run: (options) => submit(options, close) }]}
          cancel={<Button text="Cancel" onClick={close} />}
        />
      )}
    </Modal>
  );
}

export function RestartDialog(props: DialogProps): VNode {
  const { listing, session } = props;
  const { seats } = session.game;
  const bots = listing.opponents.filter(botOf);
  // With several bots at the table, the host changes them one by one.
  const [only, ...more] = seats.filter(({ bot }) => bot);
  const [opponent, setOpponent] = useState(
    more.length ? undefined : bots.find((each) => botOf(each) === only?.bot),
  );
  return (
    <ActionDialog
      {...props}
      title="A new round"
      submitLabel={peopleIn(seats).length > 1 && !session.sharesScreen ? "Ask for it" : "Start it"}
      hasOptions
      before={
        opponent && (
          <Choices legend="Opponent" choices={bots} chosen={opponent} onChoose={setOpponent} />
        )
      }
      actionFor={(options) => ({ type: "restart", options, bot: opponent && botOf(opponent) })}
    />
  );
}

/** Before the first round it has the options too; after that they change with a restart. */
export function ConfigureDialog(props: DialogProps): VNode {
  const [game] = useState(props.session.game);
  const [settings, setSettings] = useState<ChosenSettings>(game.settings);
  const hasOptions = game.status === "waiting";
  return (
    <ActionDialog
      {...props}
      title="Settings"
      submitLabel="Save"
      hasOptions={hasOptions}
      after={
        <SettingFields ui={props.ui} current={game} settings={settings} onChange={setSettings} />
      }
      actionFor={(options) => ({ type: "configure", settings, ...(hasOptions && { options }) })}
    />
  );
}
