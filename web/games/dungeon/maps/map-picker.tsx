import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { randomHex } from "#shared/api/secret.ts";
import { generateMap } from "#shared/dungeon/generate/generate.ts";
import { MAP_STYLES } from "#shared/dungeon/generate/styles.ts";
import type { Size } from "#shared/dungeon/grid.ts";
import { bundledMaps } from "#shared/dungeon/map/bundled.ts";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import { unwrap } from "#shared/game/result.ts";
import { capitalised } from "#shared/text.ts";
import { Button } from "../../../ui/controls.tsx";
import { FileButton, useDroppedFile } from "../../../ui/file-input.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { mapScene } from "../picture/scene.ts";
import { SceneCanvas } from "../picture/scene-canvas.tsx";
import { type MapInput, readMapInput } from "./map-input.ts";
import "./map-picker.css";

interface MapPickerProps {
  label: string;
  /** Of a generated map. */
  size: Size;
  /** Offered before the others. */
  first?: DungeonMap;
  onPick(input: MapInput): void;
  /** What to offer above the gallery. */
  children?(close: () => void): ComponentChildren;
}

/** A button that offers the bundled maps, generated ones, and a file, which may also be dropped. */
export function MapPicker(props: MapPickerProps): VNode {
  const [isOpen, setOpen] = useState(false);
  useDroppedFile(async (file) => {
    props.onPick(await readMapInput(file));
    setOpen(false);
  });
  return (
    <>
      <Button text={`${props.label}…`} onClick={() => setOpen(true)} />
      {isOpen && <MapDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function MapDialog(props: MapPickerProps & { onClose(): void }): VNode {
  return (
    <Modal title={props.label} onClose={props.onClose}>
      {(close) => <Gallery {...props} close={close} />}
    </Modal>
  );
}

export function MapButton(props: { label: string; rows: string[]; onClick(): void }): VNode {
  const { label, rows, onClick } = props;
  return (
    <Button aria-label={label} onClick={onClick}>
      <SceneCanvas scene={mapScene(rows)} label={label} />
      {label}
    </Button>
  );
}

function Gallery(props: MapPickerProps & { close(): void }): VNode {
  const { size, first, onPick, children, close } = props;
  const [generated] = useState(() =>
    MAP_STYLES.map((style) => {
      const map = unwrap(generateMap({ style, ...size }, randomHex(4)));
      return { label: `New ${style}`, map: { ...map, name: capitalised(style) } };
    }),
  );
  const named = (map: DungeonMap): { label: string; map: DungeonMap } => ({ label: map.name, map });
  const offers = [
    ...(first ? [named(first)] : []),
    ...generated,
    ...Array.from(bundledMaps.values(), named),
  ];

  function pick(input: MapInput): void {
    onPick(input);
    close();
  }

  return (
    <>
      {children?.(close)}
      <div class="gallery">
        {offers.map(({ label, map }) => (
          <MapButton
            key={label}
            label={label}
            rows={map.rows}
            onClick={() => pick({ text: makeMap(map) })}
          />
        ))}
      </div>
      <div class="settings-foot row">
        <FileButton
          label="Choose a file"
          onChoose={async (file) => pick(await readMapInput(file))}
        />
        <Button text="Cancel" onClick={close} />
      </div>
    </>
  );
}
