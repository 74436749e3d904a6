import "../../play/game.css";
import "./editor.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sizeOf } from "#shared/dungeon/grid.ts";
import { makeMap, parseMap } from "#shared/dungeon/map/parse.ts";
import { counted } from "#shared/text.ts";
import { MapText } from "../../games/dungeon/maps/map-field.tsx";
import type { MapInput } from "../../games/dungeon/maps/map-input.ts";
import { useLinkedMap } from "../../games/dungeon/maps/map-link.tsx";
import { MapPicker } from "../../games/dungeon/maps/map-picker.tsx";
import { MapVerdict } from "../../games/dungeon/maps/map-verdict.tsx";
import { Camera } from "../../games/dungeon/picture/camera.ts";
import { Notice } from "../../ui/notice.tsx";
import { useTitle } from "../../ui/page.tsx";
import { Drawing } from "./drawing.ts";
import { MapActions } from "./map-actions.tsx";
import { MapFields } from "./map-fields.tsx";
import { PaintArea } from "./paint-area.tsx";
import { emptyRoom } from "./sketch.ts";
import { useInspection } from "./use-inspection.ts";

/** One for the life of the tab, so that undo still works after a round on the map. */
const drawing = new Drawing();

const SMALLEST_ROOM = 7;

export default function EditorPage(): VNode {
  const [camera] = useState(() => new Camera(true));
  const [news, setNews] = useState<{ fault?: string; note?: string }>({});
  const inspection = useInspection(drawing);
  const linked = useLinkedMap();
  useTitle("Map editor");

  function open({ text, fileName, unread }: MapInput): void {
    const parsed = unread ?? parseMap(text, fileName);
    // A map with faults is opened to be mended, but not what is no text at all.
    if (!parsed.ok && (unread || text.includes("\0"))) {
      setNews({ fault: parsed.error.message });
      return;
    }
    const before = drawing.version.peek();
    drawing.open(parsed.ok ? makeMap(parsed.value.map) : text);
    if (!camera.isOverview) camera.toggleOverview();
    setNews({
      note:
        drawing.version.peek() === before ? undefined : "Undo brings back the map that was here.",
    });
  }

  useEffect(() => {
    if (!linked) return;
    // Left in the address, the map would replace the draft again at each reload.
    history.replaceState(history.state, "", location.pathname);
    if (linked.ok) open({ text: makeMap(linked.value) });
    else setNews({ fault: linked.error.message });
  }, [linked]);

  const { width, height } = sizeOf(drawing.sketch.rows);
  const size = { width: Math.max(width, SMALLEST_ROOM), height: Math.max(height, SMALLEST_ROOM) };
  const room = useMemo(() => emptyRoom(size), [width, height]);
  const verdict = useMemo(
    () => inspection && <MapVerdict text={inspection.text} parsed={inspection.parsed} />,
    [inspection],
  );
  return (
    <main class="game editor">
      <div class="game-main">
        <div class="row editor-head">
          <h1>Map editor</h1>
          <MapPicker label="Start from" size={size} first={room} onPick={open} />
        </div>
        {news.fault && <Notice message={news.fault} />}
        <PaintArea drawing={drawing} camera={camera} inspection={inspection} />
        <div>
          {verdict}
          <small role="status">
            {inspection?.cutOff
              ? `${counted(inspection.cutOff, "tile")} in red cannot be reached. `
              : ""}
            {news.note}
          </small>
        </div>
      </div>
      <div class="game-aside">
        <MapActions drawing={drawing} />
        <section class="card">
          <MapFields drawing={drawing} />
          <TextPane isFaulty={inspection?.parsed.ok === false} />
        </section>
      </div>
    </main>
  );
}

function TextPane({ isFaulty }: { isFaulty: boolean }): VNode {
  const text = drawing.text.value;
  return useMemo(
    () => (
      <MapText text={text} isFaulty={isFaulty} onInput={(typed) => drawing.type(typed, "typing")} />
    ),
    [text, isFaulty],
  );
}
