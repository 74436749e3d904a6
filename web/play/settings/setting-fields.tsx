import type { VNode } from "preact";
import type { Settings } from "#shared/game/schemas.ts";
import { DEFAULT_SETTINGS, type GameView } from "#shared/game/view.ts";
import { LIMITS } from "#shared/limits.ts";
import { wordSeconds } from "#shared/text.ts";
import { ValueChoices } from "../../ui/choices.tsx";
import { Checkbox } from "../../ui/controls.tsx";
import type { GameUi } from "../game-ui.ts";

const CLOCKS = [null, 15, 30, 120, 86_400];

export type ChosenSettings = Pick<Settings, "clock" | "chat" | "open" | "hints">;

const { waitForHost: _, ...usual } = DEFAULT_SETTINGS;
export const USUAL_SETTINGS: ChosenSettings = usual;

interface ClockFieldProps {
  clocks: Settings["clock"][];
  clock: Settings["clock"];
  onChoose(clock: Settings["clock"]): void;
}

export function ClockField({ clocks, clock, onChoose }: ClockFieldProps): VNode {
  return (
    <ValueChoices
      legend="Clock for each turn"
      values={clocks}
      value={clock}
      labelOf={(each) => (each ? wordSeconds(each).replace(/(sec|min)\w+/, "$1") : "None")}
      onChoose={onChoose}
    />
  );
}

interface SettingFieldsProps {
  ui: GameUi;
  /** The game whose settings these are, if it exists yet. */
  current?: GameView;
  settings: ChosenSettings;
  onChange(settings: ChosenSettings): void;
}

/** How a game is run, whatever its rules. */
export function SettingFields({ ui, current, settings, onChange }: SettingFieldsProps): VNode {
  const isPlaying = current?.status === "playing";
  const shortest = isPlaying ? LIMITS.shortestClockInPlay : 0;
  const clocks = CLOCKS.filter((clock) => clock === null || clock >= shortest);
  const unlessPlaying = (hint: string): string =>
    isPlaying ? "This can be changed only between rounds." : hint;
  const check = (
    name: "chat" | "open" | "hints",
    label: string,
    hint: string,
    isFixed: boolean,
  ): VNode => (
    <Checkbox
      checked={settings[name]}
      disabled={isFixed}
      onChange={() => onChange({ ...settings, [name]: !settings[name] })}
    >
      <strong>{label}</strong> <small>{hint}</small>
    </Checkbox>
  );
  return (
    <>
      <ClockField
        clocks={[...new Set([...clocks, (current?.settings ?? settings).clock])]}
        clock={settings.clock}
        onChoose={(clock) => onChange({ ...settings, clock })}
      />
      <div>
        {check("chat", "Chat", "Once off, it stays off.", current?.settings.chat === false)}
        {ui.hasHints &&
          check(
            "hints",
            "Hints between people",
            unlessPlaying("Against a bot, you can always ask."),
            isPlaying,
          )}
        {ui.hasSecrets &&
          check(
            "open",
            "Open to view",
            unlessPlaying("Spectators see the whole map, as for a projector. Players are told."),
            isPlaying,
          )}
      </div>
    </>
  );
}
