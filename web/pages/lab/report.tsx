import "./lab.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  GROWTH,
  type Results,
  showsGrowth,
  summarise,
  tabulate,
  worstOf,
} from "#shared/lab/summary.ts";
import {
  columnsFor,
  unitOf,
  wordComparisons,
  wordExperiment,
  wordNotes,
} from "#shared/lab/wording.ts";
import { capitalised } from "#shared/text.ts";
import { Choices, ValueChoices } from "../../ui/choices.tsx";
import { Card } from "../../ui/controls.tsx";
import { Distribution, Growth } from "./charts.tsx";
import { HeatMap, HOTTEST } from "./heat-map.tsx";
import { WorstRound } from "./worst-round.tsx";

export function Report({ results }: { results: Results }): VNode {
  const { experiment, players } = results;
  const [reviewed, setReviewed] = useState(players.at(-1) ?? "");
  const worst = worstOf(tabulate(results)[players.indexOf(reviewed)]?.flat() ?? []);
  return (
    <>
      <Findings results={results} />
      <Card title="Each one’s worst round" kind="stack worst">
        <ValueChoices legend="Player" values={players} value={reviewed} onChoose={setReviewed} />
        {worst && <WorstRound key={worst.player} experiment={experiment} row={worst} />}
      </Card>
    </>
  );
}

/** The report's tables and charts. */
export function Findings({ results }: { results: Results }): VNode {
  const { experiment, players } = results;
  const summary = useMemo(() => summarise(results), [results]);
  const table = useMemo(() => tabulate(results), [results]);

  const [scenario, setScenario] = useState(experiment.scenarios[0]);

  const { lines, growth } = summary;
  const sized = lines.filter(showsGrowth);
  const columns = columnsFor(experiment, lines);
  const inScenario = table.map(
    (scenarios) => scenarios[scenario ? experiment.scenarios.indexOf(scenario) : 0] ?? [],
  );
  const unit = unitOf(experiment);
  return (
    <>
      <Card title="Results" kind="stack">
        <p>{wordExperiment(experiment)}</p>
        <ul class="findings">
          {wordComparisons(experiment, summary).map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ul>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus */}
        <section class="results" tabIndex={0} aria-label="Table of results">
          <table>
            <thead>
              <tr>
                {columns.map(({ heading, isNumber }, key) => (
                  <th key={key} scope="col" class={isNumber ? "number" : undefined}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {lines.map((line, row) => (
                <tr key={row} class={line.map === lines[row - 1]?.map ? "same-map" : undefined}>
                  {columns.map(({ cell, isNumber }, key) => (
                    <td key={key} class={isNumber ? "number" : undefined}>
                      {isNumber ? cell(line) : <span class="name">{cell(line)}</span>}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
        {wordNotes(results, summary).map((note) => (
          <small key={note}>{note}</small>
        ))}
      </Card>

      <Card title="Round by round" kind="stack">
        {experiment.scenarios.length > 1 && (
          <Choices
            legend="Map"
            choices={experiment.scenarios}
            chosen={scenario}
            onChoose={setScenario}
          />
        )}
        <Distribution players={players} rows={inScenario.flat()} unit={`${unit}s`} />
        {scenario && "recipe" in scenario && (
          <small>Each round here had a map of its own, so there is no heat map.</small>
        )}
        {scenario && "map" in scenario && (
          <>
            <h3>Where each one walked</h3>
            <small>From white, for never, to dark red, for {HOTTEST} or more visits a round.</small>
            <div class="panels">
              {players.map((player, index) => (
                <HeatMap
                  key={player}
                  map={scenario.map}
                  rows={inScenario[index] ?? []}
                  player={player}
                />
              ))}
            </div>
          </>
        )}
      </Card>

      {growth.some(({ moves }) => moves) && (
        <Card title="As maps grow" kind="stack">
          <small>
            Each ± is a 95% interval. Maps differ in more than size, so for a true exponent try one
            style at several sizes. A map on which a player failed is left out.
          </small>
          <div class="panels">
            <Growth
              title={`${capitalised(unit)}s in a round`}
              lines={sized}
              measure={GROWTH.moves}
              fits={growth.map(({ player, moves }) => ({ player, fit: moves }))}
            />
            <Growth
              title={`Microseconds of thought a ${unit}`}
              lines={sized}
              measure={GROWTH.thinking}
              fits={growth.map(({ player, thinking }) => ({ player, fit: thinking }))}
            />
          </div>
        </Card>
      )}
    </>
  );
}
