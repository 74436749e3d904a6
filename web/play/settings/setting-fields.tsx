import type { VNode } from "preact";
import type { Shapes } from "../../../shared/game/rules.ts";
import type { Settings } from "../../../shared/game/schemas.ts";
import { DEFAULT_SETTINGS } from "../../../shared/game/table/setup.ts";
import type { GameView } from "../../../shared/game/view.ts";
import { wordSeconds } from "../../../shared/text.ts";
import { Choices } from "../../ui/choices.tsx";
import type { GameUi } from "../game-ui.ts";

const CLOCKS = [null, 15, 30, 120, 86_400];

export type ChosenSettings = Pick<Settings, "clock" | "chat" | "open" | "hints">;

const { waitForHost: _, ...usual } = DEFAULT_SETTINGS;
export const USUAL_SETTINGS: ChosenSettings = usual;

interface SettingFieldsProps {
  ui: GameUi<Shapes>;
  /** The game whose settings these are, if it exists yet. */
  current?: GameView<Shapes>;
  settings: ChosenSettings;
  onChange(settings: ChosenSettings): void;
}

/** How a game is run, whatever its rules. */
export function SettingFields({ ui, current, settings, onChange }: SettingFieldsProps): VNode {
  const clocks = [...new Set([...CLOCKS, settings.clock])].map((clock) => ({
    label: clock === null ? "None" : wordSeconds(clock).replace(/(sec|min)\w+/, "$1"),
    clock,
  }));
  const check = (
    name: "chat" | "open" | "hints",
    label: string,
    hint: string,
    isFixed: boolean,
  ): VNode => (
    <label class="check">
      <input
        type="checkbox"
        checked={settings[name]}
        disabled={isFixed}
        onChange={({ currentTarget }) => onChange({ ...settings, [name]: currentTarget.checked })}
      />
      <span>
        <strong>{label}</strong> <small>{hint}</small>
      </span>
    </label>
  );
  return (
    <>
      <Choices
        legend="Clock for each turn"
        choices={clocks}
        chosen={clocks.find(({ clock }) => clock === settings.clock)}
        onChoose={({ clock }) => onChange({ ...settings, clock })}
      />
      <div>
        {check("chat", "Chat", "Once off, it stays off.", current?.settings.chat === false)}
        {ui.hasHints &&
          check(
            "hints",
            "Hints between people",
            "Against a bot, you can always ask.",
            current?.status === "playing",
          )}
        {ui.hasSecrets &&
          check(
            "open",
            "Open to view",
            "Spectators see the whole map, as for a projector. Players are told.",
            current?.status === "playing",
          )}
      </div>
    </>
  );
}
