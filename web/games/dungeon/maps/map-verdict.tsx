import "./map-verdict.css";
import type { VNode } from "preact";
import { type ParsedMap, wordRemark } from "#shared/dungeon/map/parse.ts";
import { describeMap } from "#shared/dungeon/map/survey.ts";
import { splitLines } from "#shared/dungeon/map/tiles.ts";
import type { Remark, Result } from "#shared/game/result.ts";

/** The lines and columns of a faulty map that are shown with marks; the list names every fault. */
const MOST_MARKED = 300;

interface MapVerdictProps {
  text: string;
  parsed: Result<ParsedMap> | undefined;
}

/** Whether a map can be played, and each thing that is wrong with it. */
export function MapVerdict(props: MapVerdictProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section id="map-verdict" aria-label="Verdict on the map" aria-live="polite" tabIndex={0}>
      <Verdict {...props} />
    </section>
  );
}

function Verdict({ text, parsed }: MapVerdictProps): VNode {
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
