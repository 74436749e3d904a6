import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MapButton } from "../../games/dungeon/maps/map-picker.tsx";
import { Button } from "../../ui/controls.tsx";
import { type Draft, deleteDraft, readDrafts } from "./drafts.ts";
import { sketchOf } from "./sketch.ts";

/** The maps that were drawn in this browser, the latest first. */
export function DraftList({ onPick }: { onPick(draft: Draft): void }): VNode | null {
  const [drafts, setDrafts] = useState(readDrafts);
  const [doomed, setDoomed] = useState<Draft>();
  const shown = useMemo(
    () => drafts.map((draft) => ({ draft, ...sketchOf(draft.at(-1) ?? "") })).reverse(),
    [drafts],
  );
  if (drafts.length === 0) return null;

  function askOrDelete(draft: Draft): void {
    setDoomed(draft);
    if (draft !== doomed) return;
    deleteDraft(draft);
    setDrafts(readDrafts());
  }

  return (
    <>
      <h3>Your drafts</h3>
      <ul class="gallery drafts">
        {shown.map(({ draft, name, rows }, index) => {
          const label = name || "Unnamed map";
          const verb = draft === doomed ? "Yes, delete" : "Delete";
          return (
            <li key={index}>
              <MapButton label={label} rows={rows} onClick={() => onPick(draft)} />
              <Button
                text={verb}
                kind={draft === doomed ? "quiet doomed" : "quiet"}
                aria-label={`${verb} ${label}`}
                onClick={() => askOrDelete(draft)}
              />
            </li>
          );
        })}
      </ul>
      <h3>Other maps</h3>
    </>
  );
}
