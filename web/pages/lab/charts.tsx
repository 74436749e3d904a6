import * as Plot from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Row } from "#shared/lab/experiment.ts";
import { type PowerLaw, percentile } from "#shared/lab/statistics.ts";
import type { PlayerSummary } from "#shared/lab/summary.ts";
import { clip } from "#shared/text.ts";

/** Past this many rounds for a player, the box says all that the dots would. */
const MOST_DOTS = 300;
const LONGEST_NAME = 16;

function colourOf(players: string[], player: string): string {
  const { length } = players;
  return `oklch(0.64 0.15 ${250 + (360 * players.indexOf(player)) / length})`;
}

function Chart({ options, label }: { options: Plot.PlotOptions; label: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const resizing = new ResizeObserver(() => {
      const chart = Plot.plot({ ...options, width: element.clientWidth, className: "chart" });
      // Its own style sheet assumes a white page.
      chart.querySelector("style")?.remove();
      // The holder has the label; the chart's own name only its parts.
      chart.ariaHidden = "true";
      element.replaceChildren(chart);
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }, [options]);
  return (
    <div ref={holder} role="img" aria-label={label} style={{ height: `${options.height}px` }} />
  );
}

/** Each player's moves on one scenario: the middle half as a box, and each round as a dot. */
export function Distribution(props: { players: string[]; rows: Row[]; unit: string }): VNode {
  const { players, rows, unit } = props;
  const colour = (row: Row): string => colourOf(players, row.player);
  const moves = rows.map((row) => row.countedMoves);
  const [least, most] = [percentile(moves, 0), percentile(moves, 1)];
  const isWide = most > 20 * least && most > 1000;
  const ticks = [10, 100, 1000, 10_000, 100_000].filter((tick) => tick >= least && tick <= most);
  const options: Plot.PlotOptions = {
    height: 50 + 44 * players.length,
    marginLeft: 20 + 7 * Math.min(Math.max(...players.map(({ length }) => length)), LONGEST_NAME),
    marginBottom: 40,
    x: {
      label: unit,
      grid: true,
      ...(isWide ? { type: "symlog", ticks } : { zero: true }),
    },
    y: { label: null, domain: players, tickFormat: (name: string) => clip(name, LONGEST_NAME) },
    marks: [
      Plot.boxX(rows, { x: "countedMoves", y: "player", fill: "var(--line)", r: 0 }),
      Plot.dot(
        rows.filter(({ run }) => run < MOST_DOTS),
        { x: "countedMoves", y: "player", fill: colour, fillOpacity: 0.5, r: 3.5 },
      ),
    ],
  };
  return (
    <Chart
      options={options}
      label={`Each player's ${unit} in each round; the table has the figures`}
    />
  );
}

interface GrowthProps {
  title: string;
  lines: PlayerSummary[];
  measure(line: PlayerSummary): number;
  fits: { player: string; fit: PowerLaw | null }[];
}

/** A measure against map size, on logarithmic axes, where a power law is a straight line. */
export function Growth({ title, lines, measure, fits }: GrowthProps): VNode {
  const players = fits.map(({ player }) => player);
  const points = lines
    .map((line) => ({
      x: line.tiles ?? 1,
      y: measure(line),
      player: line.player,
      colour: colourOf(players, line.player),
    }))
    .filter(({ y }) => y > 0);
  const fitted = points.flatMap((point) => {
    const fit = fits.find(({ player }) => player === point.player)?.fit;
    return fit ? { ...point, y: fit.factor * point.x ** fit.exponent } : [];
  });
  const options: Plot.PlotOptions = {
    height: 280,
    marginBottom: 40,
    marginLeft: 50,
    inset: 8,
    x: { type: "log", label: "open tiles", grid: true },
    y: { type: "log", label: null, grid: true },
    marks: [
      Plot.line(fitted, { x: "x", y: "y", stroke: "colour" }),
      Plot.dot(points, { x: "x", y: "y", fill: "colour", r: 4 }),
    ],
  };
  return (
    <figure>
      <h3>{title}</h3>
      <Chart options={options} label={`${title} against open tiles`} />
      <figcaption class="row">
        {fits.map(({ player, fit }) => (
          <small key={player}>
            <span style={{ color: colourOf(players, player) }}>●</span> <bdi>{player}</bdi>
            {fit && (
              <>
                : tiles
                <sup>
                  {fit.exponent.toFixed(2)}
                  {fit.margin !== null && ` ± ${fit.margin.toFixed(2)}`}
                </sup>
              </>
            )}
          </small>
        ))}
      </figcaption>
    </figure>
  );
}
