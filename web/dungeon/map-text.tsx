import "./map-text.css";
import type { VNode } from "preact";

const EXAMPLE = "name My first map\nwin 1\n#######\n#.G..E#\n#######";

interface MapTextProps {
  text: string;
  isFaulty: boolean;
  onInput(text: string): void;
}

/** A map as text. A `MapVerdict` on the same page describes it. */
export function MapText({ text, isFaulty, onInput }: MapTextProps): VNode {
  return (
    <textarea
      class="map-text"
      aria-label="Map text"
      aria-invalid={isFaulty}
      aria-describedby="map-verdict"
      rows={8}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      placeholder={EXAMPLE}
      value={text}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
