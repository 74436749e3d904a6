import type { VNode } from "preact";
import { splitLines } from "../../shared/dungeon/map/lines.ts";
import { type ParsedMap, wordRemark } from "../../shared/dungeon/map/parse.ts";
import { describeMap } from "../../shared/dungeon/map/survey.ts";
import type { Remark, Result } from "../../shared/game/result.ts";
import { FileButton } from "../frame/file-button.tsx";
import { type Draft, draftFrom } from "./map-draft.ts";

const EXAMPLE = "name My first map\nwin 1\n#######\n#.G..E#\n#######";

/** The lines and columns of a faulty map that are shown with marks; the list names every fault. */
const MOST_MARKED = 300;

interface MapFieldProps {
  draft: Draft;
  parsed: Result<ParsedMap> | undefined;
  onChange(draft: Draft): void;
}

export function MapField({ draft, parsed, onChange }: MapFieldProps): VNode {
  return (
    <div class="map-field">
      <div class="row">
        <FileButton
          label="Choose a file"
          onChoose={async (file) => onChange(await draftFrom(file))}
        />
        <small>{draft.fileName ?? "or drop it here, or paste it below"}</small>
      </div>
      <textarea
        aria-label="Map text"
        aria-invalid={!parsed?.ok}
        aria-describedby="map-verdict"
        rows={8}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={EXAMPLE}
        value={draft.text}
        onInput={({ currentTarget }) =>
          onChange({ text: currentTarget.value, fileName: draft.fileName })
        }
      />
      <div id="map-verdict" aria-live="polite">
        <Verdict text={draft.text} parsed={parsed} />
      </div>
    </div>
  );
}

function Verdict({ text, parsed }: { text: string; parsed: MapFieldProps["parsed"] }): VNode {
  if (!parsed)
    return <small># is wall, . floor, G gold and E an exit. “win” is the gold needed.</small>;
  if (parsed.ok) {
    const { map, notes } = parsed.value;
    return (
      <>
        <p class="map-ready">
          <bdi>{map.name}</bdi> is ready: {describeMap(map)}.
        </p>
        <Remarks remarks={notes} />
      </>
    );
  }
  const { faults = [{ message: parsed.error.message }] } = parsed.error;
  return (
    <div class="map-faults">
      <strong>This map cannot be played yet.</strong>
      <Remarks remarks={faults} />
      {faults.some(({ line }) => line) && <MarkedText text={text} faults={faults} />}
    </div>
  );
}

function Remarks({ remarks }: { remarks: Remark[] }): VNode {
  return (
    <ul class="remarks">
      {remarks.map(wordRemark).map((words) => (
        <li key={words}>{words}</li>
      ))}
    </ul>
  );
}

function MarkedText({ text, faults }: { text: string; faults: Remark[] }): VNode {
  const lines = splitLines(text.trimEnd())
    .slice(0, MOST_MARKED)
    .map((line) => line.slice(0, MOST_MARKED));
  return (
    <ol class="marked-map" aria-hidden="true">
      {lines.map((line, index) => {
        const here = faults.filter((fault) => fault.line === index + 1);
        // A fault may point just past the end of its line, at what is missing.
        const characters = here.length ? [...line, " ", " "] : [line];
        return (
          <li key={index} class={here.length ? "faulty" : undefined}>
            {characters.map((character, at) =>
              here.some(({ column }) => column === at + 1) ? (
                <mark key={at}>{character}</mark>
              ) : (
                character
              ),
            )}
          </li>
        );
      })}
    </ol>
  );
}
