import "./measure.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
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
import { changesBetween, planFor, scenariosFor } from "./plan.ts";

const Findings = deferred(async () => (await import("../../lab/report.tsx")).Findings);

const RUNS = [10, 30, 100];

// These outlast the panel, since a student goes to the debugger and comes back.
const latest = signal<BotMeasurement>();
const unticked = signal<string[]>([]);
const rounds = signal(10);

interface MeasureBotProps extends Bot {
  order: PlayOrder;
  onOpen(order: TrialOrder): void;
}

/** Plays the student's bot over many rounds, beside the house bots. */
export function MeasureBot({ order, onOpen, ...bot }: MeasureBotProps): VNode {
  const offered = useMemo(() => scenariosFor(order), [JSON.stringify(order)]);
  const labels = offered.map(({ label }) => label);
  const scenarios = offered.filter(({ label }) => !unticked.value.includes(label));
  const plan = planFor(order, scenarios, rounds.value);
  const { noun } = labOf(order);

  const measurement = latest.value?.bot.author === bot.author ? latest.value : undefined;
  const ended = measurement?.ended.value;
  const isUnderWay = measurement !== undefined && !ended;

  function start(): void {
    if (scenarios.length === 0 || isUnderWay) return;
    latest.peek()?.stop();
    latest.value = new BotMeasurement(bot, order, plan);
  }

  const rivals = listed(
    plan.bots.map((id) => botName(order, id)),
    "and",
  );
  const changed = measurement && ended?.ok !== false && changeSince(measurement, bot, order);
  const refusal = ended?.ok === false ? ended.error : undefined;
  // One who stopped it needs no alarm.
  const failure = refusal?.code === "stopped" ? undefined : refusal?.message;
  return (
    <div class="measure lab stack">
      <section class="card stack">
        <p>
          Your bot plays many rounds, and {rivals} play the same ones. This is practice, and nobody
          else sees it.
        </p>
        <div class="row of-fields">
          <Ticks
            legend={`${capitalised(noun)}s`}
            names={labels}
            labelOf={(label) => (label === labels[0] ? `This ${noun}: ${label}` : label)}
            ticked={scenarios.map(({ label }) => label)}
            onChange={(ticked) => {
              unticked.value = labels.filter((label) => !ticked.includes(label));
            }}
          />
          <ValueChoices
            legend="Rounds on each"
            values={RUNS}
            value={rounds.value}
            onChoose={(next) => {
              rounds.value = next;
            }}
          />
          <div class="row">
            <Button
              text="Start measuring"
              isPrimary
              aria-disabled={scenarios.length === 0 || isUnderWay}
              onClick={start}
            />
            <Button
              text="Stop"
              aria-label="Stop measuring"
              aria-disabled={!isUnderWay}
              onClick={() => measurement?.stop()}
            />
          </div>
        </div>
        {isUnderWay && <RoundsPlayed done={measurement.done} total={measurement.total} />}
        <p role="status">
          {isUnderWay && <span class="spoken">Measuring.</span>}
          {ended?.ok && <strong>{wordWins(ended.value.rows)}</strong>}
          {!failure && refusal?.message}
          {changed && (
            <span class="stale">
              {" "}
              You have changed the {changed} since. Measure again to see what that does.
            </span>
          )}
        </p>
        <Notice message={scenarios.length === 0 ? `Choose at least one ${noun}.` : failure} />
      </section>
      {ended?.ok && <Report {...ended.value} onOpen={onOpen} />}
    </div>
  );
}

function wordWins(rows: Row[]): string {
  const wins = rows.filter(({ result }) => result === "won").length;
  return `Your bot won ${grouped(wins)} of ${counted(rows.length, "round")}.`;
}

/** What is no longer as it was measured. */
function changeSince(then: BotMeasurement, bot: Bot, order: PlayOrder): string | false {
  const changes = changesBetween(then.order, order);
  if (then.bot.source.code !== bot.source.code) changes.unshift("code");
  return changes.length > 0 && listed(changes, "and");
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
