import "./map-field.css";
import type { VNode } from "preact";
import type { ParsedMap } from "../../shared/dungeon/map/parse.ts";
import type { Result } from "../../shared/game/result.ts";
import { FileButton } from "../frame/file-button.tsx";
import { type Draft, draftFrom } from "./map-draft.ts";
import { MapText } from "./map-text.tsx";
import { MapVerdict } from "./map-verdict.tsx";

interface MapFieldProps {
  draft: Draft;
  parsed: Result<ParsedMap> | undefined;
  onChange(draft: Draft): void;
}

export function MapField({ draft, parsed, onChange }: MapFieldProps): VNode {
  const { text, fileName } = draft;
  return (
    <div class="map-field">
      <div class="row">
        <FileButton
          label="Choose a file"
          onChoose={async (file) => onChange(await draftFrom(file))}
        />
        <small>{fileName ?? "or drop it here, or paste it below"}</small>
      </div>
      <MapText
        text={text}
        isFaulty={!parsed?.ok}
        onInput={(typed) => onChange({ text: typed, fileName })}
      />
      <MapVerdict text={text} parsed={parsed} />
    </div>
  );
}
