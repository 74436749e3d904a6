import "./measure.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Row } from "#shared/lab/experiment.ts";
import { botName } from "#shared/lab/names.ts";
import { worstOf } from "#shared/lab/summary.ts";
import { wordRound } from "#shared/lab/wording.ts";
import { labOf } from "#shared/registry.ts";
import { capitalised, counted, grouped, listed } from "#shared/text.ts";
import type { PlayOrder, TrialOrder } from "#shared/workshop/order.ts";
import { ValueChoices } from "../../../ui/choices.tsx";
import { Button, Card } from "../../../ui/controls.tsx";
import { deferred } from "../../../ui/loading.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { RoundsPlayed } from "../../lab/measure.tsx";
import { Ticks } from "../../lab/ticks.tsx";
import { type Bot, BotMeasurement, type Measured } from "./bot-measurement.ts";
import { planFor, scenariosFor } from "./plan.ts";

const Findings = deferred(async () => (await import("../../lab/report.tsx")).Findings);

const RUNS = [10, 30, 100];

/** It outlasts the panel, since a student goes to the debugger and comes back. */
const latest = signal<BotMeasurement>();

interface MeasureBotProps extends Bot {
  order: PlayOrder;
  onOpen(order: TrialOrder): void;
}

/** Plays the student's bot over many rounds, beside the house bots. */
export function MeasureBot({ order, onOpen, ...bot }: MeasureBotProps): VNode {
  const offered = useMemo(() => scenariosFor(order), [JSON.stringify(order)]);
  const [unticked, setUnticked] = useState<string[]>([]);
  const [runs, setRuns] = useState(10);
  const labels = offered.map(({ label }) => label);
  const scenarios = offered.filter(({ label }) => !unticked.includes(label));
  const plan = planFor(order, scenarios, runs);
  const { noun } = labOf(order);

  const measurement = latest.value?.bot.author === bot.author ? latest.value : undefined;
  const ended = measurement?.ended.value;
  const isUnderWay = measurement !== undefined && !ended;

  function start(): void {
    if (scenarios.length === 0 || isUnderWay) return;
    latest.peek()?.stop();
    latest.value = new BotMeasurement(bot, plan);
  }

  const rivals = listed(
    plan.bots.map((id) => botName(order, id)),
    "and",
  );
  const refusal = ended?.ok === false ? ended.error : undefined;
  return (
    <div class="measure lab stack">
      <section class="card stack">
        <p>
          Your bot plays many rounds, and {rivals} play the same ones. This is practice: it all runs
          on this device, and nobody else sees it.
        </p>
        <div class="row of-fields">
          <Ticks
            legend={`${capitalised(noun)}s`}
            names={labels}
            labelOf={(label) => (label === labels[0] ? `This ${noun}: ${label}` : label)}
            ticked={scenarios.map(({ label }) => label)}
            onChange={(ticked) => setUnticked(labels.filter((label) => !ticked.includes(label)))}
          />
          <ValueChoices legend="Rounds on each" values={RUNS} value={runs} onChoose={setRuns} />
          <div class="row">
            <Button
              text="Start measuring"
              isPrimary
              aria-disabled={scenarios.length === 0 || isUnderWay}
              onClick={start}
            />
            {isUnderWay && <Button text="Stop measuring" onClick={() => measurement.stop()} />}
          </div>
        </div>
        {isUnderWay && <RoundsPlayed done={measurement.done} total={measurement.total} />}
        <p role="status">
          {isUnderWay && <span class="spoken">Measuring.</span>}
          {ended?.ok && <strong>{wordWins(ended.value.rows)}</strong>}
          {refusal?.code === "stopped" && refusal.message}
          {ended?.ok && measurement && wordStaleness(measurement, bot, order)}
        </p>
        <Notice
          message={
            scenarios.length === 0
              ? `Choose at least one ${noun}.`
              : refusal?.code === "stopped"
                ? undefined
                : refusal?.message
          }
        />
      </section>
      {ended?.ok && <Report {...ended.value} onOpen={onOpen} />}
    </div>
  );
}

function wordWins(rows: Row[]): string {
  const wins = rows.filter(({ result }) => result === "won").length;
  return `Your bot won ${grouped(wins)} of ${counted(rows.length, "round")}.`;
}

/** What has changed on the page since the measurement, if that would change its results. */
function wordStaleness({ bot, plan }: BotMeasurement, now: Bot, order: PlayOrder): VNode | null {
  const { scenarios, runs } = plan.experiment;
  const differ = (one: object, other: object): boolean =>
    JSON.stringify(one) !== JSON.stringify(other);
  const { seed } = plan.experiment;
  const changed =
    (differ(bot.source, now.source) && "code") ||
    (differ(plan, planFor({ ...order, seed }, scenarios, runs)) && "game");
  return changed ? (
    <span class="stale">
      {" "}
      You have changed the {changed} since. Measure again to see what that does.
    </span>
  ) : null;
}

function Report({ results, rows, onOpen }: Measured & Pick<MeasureBotProps, "onOpen">): VNode {
  const { experiment } = results;
  const worst = worstOf(rows);
  return (
    <>
      {worst && (
        <Card title="Your bot’s worst round" kind="stack worst">
          <p>{wordRound(experiment, worst)}</p>
          <div class="row">
            <Button
              text="Open it in the debugger"
              onClick={() => onOpen({ experiment, scenario: worst.scenario, run: worst.run })}
            />
          </div>
        </Card>
      )}
      <Findings results={results} />
    </>
  );
}
