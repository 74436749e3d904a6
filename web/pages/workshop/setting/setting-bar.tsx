import "./setting-bar.css";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { randomHex } from "#shared/api/secret.ts";
import { USUAL_SIZE } from "#shared/dungeon/generate/styles.ts";
import type { DungeonOrder, PlayOrder } from "#shared/workshop/order.ts";
import type { MapInput } from "../../../games/dungeon/maps/map-input.ts";
import { MapDialog } from "../../../games/dungeon/maps/map-picker.tsx";
import { Button, TextField } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { GameDialog } from "./game-dialog.tsx";
import { checkSetting, describeGame } from "./setting.ts";

const DIE = "M5 3h10q2 0 2 2v10q0 2-2 2H5q-2 0-2-2V5q0-2 2-2M7 7h0m3 3h0m3 3h0";

interface SettingBarProps {
  order: PlayOrder;
  dungeon: DungeonOrder;
  onChange(order: PlayOrder): void;
  onMap(input: MapInput): void;
}

/** The game and its map, each on a button that changes it. */
export function SettingBar({ order, dungeon, onChange, onMap }: SettingBarProps): VNode {
  const [dialog, setDialog] = useState<"game" | "map">();
  const onClose = (): void => setDialog(undefined);
  return (
    <>
      <Opener label="Game" value={describeGame(order)} onClick={() => setDialog("game")} />
      {order.rules === "dungeon" && (
        <Opener label="Map" value={order.map.name} onClick={() => setDialog("map")} />
      )}
      {dialog === "game" && <GameDialog {...{ order, dungeon, onChange, onClose }} />}
      {dialog === "map" && (
        <MapDialog label="Choose a map" size={USUAL_SIZE} onPick={onMap} onClose={onClose}>
          {() => (
            <p class="lead">
              You can also <a href="/editor">draw your own</a>.
            </p>
          )}
        </MapDialog>
      )}
    </>
  );
}

/** A button that shows a choice, and opens the dialog in which it is made. */
export function Opener(props: { label: string; value: string; onClick(): void }): VNode {
  const { label, value, onClick } = props;
  return (
    <Button kind="small opener" aria-haspopup="dialog" title={value} onClick={onClick}>
      <span class="spoken">{label}:</span> <bdi>{value}</bdi>
    </Button>
  );
}

export function SeedField({ order, onChange }: Pick<SettingBarProps, "order" | "onChange">): VNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const withSeed = (text: string): PlayOrder => ({ ...order, seed: text.trim() });
  const checked = checkSetting(withSeed(typed ?? order.seed));
  function take(text: string): void {
    setTyped(text);
    if (checkSetting(withSeed(text)).ok) onChange(withSeed(text));
  }
  return (
    <>
      <div class="seed" title="The same seed gives the same round">
        <TextField
          label="Seed"
          value={typed ?? order.seed}
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={!checked.ok}
          aria-describedby={id}
          onText={take}
          onBlur={() => setTyped(undefined)}
        />
        <Button
          glyph={DIE}
          aria-label="New seed"
          title="New seed"
          kind="quiet"
          onClick={() => onChange(withSeed(randomHex(2)))}
        />
      </div>
      <Notice id={id} message={checked.ok ? null : checked.error.message} />
    </>
  );
}
