import "./map-verdict.css";
import type { VNode } from "preact";
import { type ParsedMap, wordRemark } from "#shared/dungeon/map/parse.ts";
import { describeMap } from "#shared/dungeon/map/survey.ts";
import { splitLines } from "#shared/dungeon/map/tiles.ts";
import type { Remark, Result } from "#shared/game/result.ts";

/** The characters on each side of a mark, few enough for a phone. */
const CONTEXT = 12;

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
        <Remarks remarks={notes} lines={[]} />
      </>
    );
  }
  const { faults = [{ message: parsed.error.message }] } = parsed.error;
  return (
    <div class="map-faults">
      <strong>This map cannot be played yet.</strong>
      <Remarks remarks={faults} lines={splitLines(text)} />
    </div>
  );
}

/** Each one that has a place in `lines` is shown there too. */
function Remarks({ remarks, lines }: { remarks: Remark[]; lines: string[] }): VNode {
  return (
    <ul class="remarks">
      {remarks.map((remark, index) => {
        const line = remark.line && lines[remark.line - 1];
        return (
          <li key={index}>
            <p>{wordRemark(remark)}</p>
            {line && <MarkedLine line={line} column={remark.column} />}
          </li>
        );
      })}
    </ul>
  );
}

function MarkedLine({ line, column = 0 }: { line: string; column?: number }): VNode {
  // A fault may point just past the end of its line, at what is missing.
  const characters = [...line, " ", " "];
  const from = Math.max(column - 1 - CONTEXT, 0);
  const to = from + 2 * CONTEXT + 1;
  return (
    <div class="marked-map" aria-hidden="true">
      {from > 0 && "⋯"}
      {characters
        .slice(from, to)
        .map((character, at) =>
          from + at + 1 === column ? <mark key={at}>{character}</mark> : character,
        )}
      {to < characters.length - 2 && "⋯"}
    </div>
  );
}
