import type { VNode } from "preact";
import { WALL } from "#shared/dungeon/grid.ts";
import { leaveFocus, returnFocus } from "../../browser/focus.ts";
import { useKeys } from "../../browser/keys.ts";
import { Icon, TILE_SHAPES } from "../../games/dungeon/picture/shapes.tsx";
import { ChoiceCard } from "../../ui/choices.tsx";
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

  const radio = { type: "radio", onClick: returnFocus } as const;
  return (
    <div class="palette">
      <fieldset class="tiles" aria-label="Tile">
        {Array.from(TILE_LABELS, ([tile, label]) => (
          <ChoiceCard
            key={tile}
            {...radio}
            name="tile"
            checked={tile === inHand.tile}
            onChange={() =>
              onChange({ tile, tool: inHand.tool === "Move" ? "Pencil" : inHand.tool })
            }
          >
            <span class={tile === WALL ? "swatch wall" : "swatch"}>
              <Icon shape={TILE_SHAPES[tile]} />
            </span>
            {label}
          </ChoiceCard>
        ))}
      </fieldset>
      <fieldset aria-label="Tool">
        {TOOLS.map(({ name, glyph }) => (
          <ChoiceCard
            key={name}
            {...radio}
            name="tool"
            checked={name === inHand.tool}
            onChange={() => onChange({ ...inHand, tool: name })}
          >
            <Glyph path={glyph} />
            {name}
          </ChoiceCard>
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
