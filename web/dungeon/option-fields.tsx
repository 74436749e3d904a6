import "./map-field.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { bundledMaps, DEFAULT_MAP } from "../../shared/dungeon/bundled.ts";
import { describeMap } from "../../shared/dungeon/map/survey.ts";
import type { DungeonRequest } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { type Choice, Choices } from "../frame/choices.tsx";
import type { OptionFieldsProps } from "../frame/kit.ts";
import { NO_DRAFT, readDraft, useDroppedFile } from "./map-draft.ts";
import { MapField } from "./map-field.tsx";

interface MapChoice extends Choice {
  /** Absent for the player's own map. */
  request?: DungeonRequest;
}

const OWN_MAP: MapChoice = { label: "Your own map", hint: "Drop, pick or paste a file" };
const SAME_MAP: MapChoice = { label: "The same map", hint: "As in this round", request: {} };
const BUNDLED: MapChoice[] = Array.from(bundledMaps, ([id, map]) => ({
  label: map.name,
  hint: describeMap(map),
  request: { map: id },
}));

export function DungeonOptionFields({
  current,
  onChange,
}: OptionFieldsProps<DungeonShapes>): VNode {
  const initialId = current ? current.options.map : DEFAULT_MAP;
  const initial = BUNDLED.find(({ request }) => request?.map === initialId) ?? SAME_MAP;
  const [choice, setChoice] = useState(initial);
  const [draft, setDraft] = useState(NO_DRAFT);
  const parsed = useMemo(() => readDraft(draft), [draft]);

  useDroppedFile((dropped) => {
    setDraft(dropped);
    setChoice(OWN_MAP);
  });
  useLayoutEffect(() => {
    onChange(
      choice.request ?? (parsed?.ok ? { mapText: draft.text, fileName: draft.fileName } : null),
    );
  }, [choice, parsed, draft, onChange]);

  const choices = [...(initial === SAME_MAP ? [SAME_MAP] : []), ...BUNDLED, OWN_MAP];
  return (
    <>
      <Choices legend="Map" choices={choices} chosen={choice} onChoose={setChoice} />
      {choice === OWN_MAP && <MapField draft={draft} parsed={parsed} onChange={setDraft} />}
    </>
  );
}
