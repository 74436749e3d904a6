import "../../play/game.css";
import "./editor.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sizeOf } from "#shared/dungeon/grid.ts";
import { makeMap, parseMap } from "#shared/dungeon/map/parse.ts";
import { counted } from "#shared/text.ts";
import { useReveal } from "../../browser/reveal.ts";
import { MapText } from "../../games/dungeon/maps/map-field.tsx";
import type { MapInput } from "../../games/dungeon/maps/map-input.ts";
import { useBroughtMap } from "../../games/dungeon/maps/map-link.tsx";
import { MapPicker } from "../../games/dungeon/maps/map-picker.tsx";
import { MapVerdict } from "../../games/dungeon/maps/map-verdict.tsx";
import { Camera } from "../../games/dungeon/picture/camera.ts";
import { Unloaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTitle } from "../../ui/page.tsx";
import { DraftList } from "./draft-list.tsx";
import type { Draft } from "./drafts.ts";
import { Drawing, type Version } from "./drawing.ts";
import { MapActions } from "./map-actions.tsx";
import { MapFields } from "./map-fields.tsx";
import { PaintArea } from "./paint-area.tsx";
import { emptyRoom } from "./sketch.ts";
import { useInspection } from "./use-inspection.ts";

/** One for the life of the tab, so that undo still works after a round on the map. */
const drawing = new Drawing();
addEventListener("pagehide", () => drawing.flush());

const SMALLEST_ROOM = 7;
const UNSAVED =
  "This browser cannot keep your drafts. Use Save as a file, or delete drafts under Start from.";

/** What came of opening a map, which holds only until the map changes. */
interface News {
  of: Version;
  fault?: string;
  note?: string;
  isOfFile?: boolean;
}

export default function EditorPage(): VNode {
  const [camera] = useState(() => new Camera(true));
  const [latest, setNews] = useState<News>();
  const news = latest?.of === drawing.version.value ? latest : undefined;
  const [inspection, unloaded] = useInspection(drawing);
  const isJudged = news?.isOfFile && inspection?.text === news.of.text;
  const answer = useReveal((news?.fault || isJudged) && news);
  useTitle("Map editor");

  function show(draft: Draft): void {
    drawing.open(draft);
    if (!camera.isOverview) camera.toggleOverview();
  }

  function open({ text, fileName, unread }: MapInput): void {
    const before = drawing.version.peek();
    const parsed = unread ?? parseMap(text, fileName);
    // A map with faults is opened to be mended, but not what is no text at all.
    if (!parsed.ok && (unread || text.includes("\0"))) {
      setNews({ of: before, fault: parsed.error.message });
      return;
    }
    show([parsed.ok ? makeMap(parsed.value.map) : text]);
    const of = drawing.version.peek();
    const note = of === before ? undefined : "Undo brings back the map that was here.";
    setNews({ of, note, isOfFile: fileName !== undefined });
  }
  useBroughtMap(open);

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
          <MapPicker label="Start from" size={size} first={room} onPick={open}>
            {(close) => (
              <DraftList
                onPick={(draft) => {
                  show(draft);
                  close();
                }}
              />
            )}
          </MapPicker>
        </div>
        {drawing.isUnsaved.value && <Notice message={UNSAVED} />}
        <PaintArea drawing={drawing} camera={camera} inspection={inspection} />
        <div ref={answer}>
          {news?.fault && <Notice message={news.fault} />}
          {verdict}
          <Unloaded refused={unloaded} />
          <small role="status">
            {inspection?.cutOff
              ? `${counted(inspection.cutOff, "tile")} in red cannot be reached. `
              : ""}
            {news?.note}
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
    () => <MapText text={text} isFaulty={isFaulty} onInput={(typed) => drawing.type(typed)} />,
    [text, isFaulty],
  );
}
