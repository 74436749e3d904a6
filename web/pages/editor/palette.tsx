import type { ComponentChildren, VNode } from "preact";
import { WALL } from "../../../shared/dungeon/grid.ts";
import { leaveFocus, returnFocus } from "../../browser/focus.ts";
import { useKeys } from "../../browser/keys.ts";
import { Icon, TILE_SHAPES } from "../../games/dungeon/picture/shapes.tsx";
import { Button, Glyph } from "../../ui/controls.tsx";
import type { Drawing } from "./drawing.ts";
import { TILE_LABELS, TOOLS, type Tool } from "./tools.ts";

export interface InHand {
  tile: string;
  tool: Tool;
}

interface PaletteProps {
  drawing: Drawing;
  inHand: InHand;
  onChange(inHand: InHand): void;
}

interface OptionProps {
  group: string;
  isChosen: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

function Option({ group, isChosen, onChoose, children }: OptionProps): VNode {
  return (
    <label class="choice">
      <input
        type="radio"
        name={group}
        checked={isChosen}
        onClick={returnFocus}
        onChange={onChoose}
      />
      {children}
    </label>
  );
}

export function Palette({ drawing, inHand, onChange }: PaletteProps): VNode {
  const history = [
    {
      does: "Undo",
      keys: ["Ctrl+Z"],
      glyph: "M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8",
      can: drawing.canUndo,
      run: () => drawing.undo(),
    },
    {
      does: "Redo",
      keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
      glyph: "m13 3 4 4-4 4m4-4H8a5 5 0 0 0 0 10h4",
      can: drawing.canRedo,
      run: () => drawing.redo(),
    },
  ];
  useKeys([
    ...TOOLS.map(({ name, key }) => ({
      keys: [key],
      does: `${name} tool`,
      run: () => onChange({ ...inHand, tool: name }),
    })),
    ...history,
  ]);

  return (
    <div class="palette">
      <fieldset class="tiles" aria-label="Tile">
        {Array.from(TILE_LABELS, ([tile, label]) => (
          <Option
            key={tile}
            group="tile"
            isChosen={tile === inHand.tile}
            onChoose={() =>
              onChange({ tile, tool: inHand.tool === "Move" ? "Pencil" : inHand.tool })
            }
          >
            <span class={tile === WALL ? "swatch wall" : "swatch"}>
              <Icon shape={TILE_SHAPES[tile]} />
            </span>
            {label}
          </Option>
        ))}
      </fieldset>
      <fieldset aria-label="Tool">
        {TOOLS.map(({ name, glyph }) => (
          <Option
            key={name}
            group="tool"
            isChosen={name === inHand.tool}
            onChoose={() => onChange({ ...inHand, tool: name })}
          >
            <Glyph path={glyph} />
            {name}
          </Option>
        ))}
        {history.map(({ does, glyph, can, run }) => (
          <Button
            text={does}
            key={does}
            aria-disabled={!can}
            onMouseDown={leaveFocus}
            onClick={run}
            glyph={glyph}
          />
        ))}
      </fieldset>
    </div>
  );
}
