import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { PlayOrder } from "#shared/workshop/order.ts";
import { LANGUAGE_NAMES } from "#shared/workshop/record.ts";
import { useReveal } from "../../browser/reveal.ts";
import { ValueChoices } from "../../ui/choices.tsx";
import { Button } from "../../ui/controls.tsx";
import { openMap } from "./arrivals.ts";

import { Debugger } from "./debugger/debugger.tsx";
import { outcomeIn } from "./lessons/practice.ts";
import { MeasureBot } from "./measure/measure-bot.tsx";
import { runner } from "./runner/runner.ts";
import { SeedField, SettingBar } from "./setting/setting-bar.tsx";
import type { Workshop } from "./workshop.ts";

const VIEWS = ["Watch", "Measure"] as const;

/** The game: its setting, and either one round in the debugger or many in the lab. */
export function BoardPane({ workshop }: { workshop: Workshop }): VNode {
  const [run, trial, lesson] = [workshop.run.value, workshop.trial.value, workshop.lesson.value];
  const setting = workshop.setting.value;
  const isMeasuring = !lesson && workshop.isMeasuring.value;
  // So that typing does not draw the board again.
  const name = useComputed(() => workshop.bot.value.name).value;
  const pane = useReveal(run);
  const onChange = (order: PlayOrder): void => {
    workshop.setting.value = order;
  };
  function goBack(): void {
    workshop.clear();
    workshop.isMeasuring.value = !lesson;
  }

  return (
    <section class="board-pane card" aria-label="The game">
      {trial && !isMeasuring ? (
        <div class="pane-bar row">
          <p>This round is from {lesson ? "the check" : "Measure"}. Run plays it again.</p>
          <Button
            text={lesson ? "Back to practice" : "Back to the report"}
            kind="small"
            onClick={goBack}
          />
        </div>
      ) : (
        <div class="pane-bar row">
          {lesson ? (
            <p>Run plays this practice round.</p>
          ) : (
            <SettingBar
              order={setting}
              dungeon={workshop.dungeon.value}
              onChange={onChange}
              onMap={(map) => openMap(workshop, map)}
            />
          )}
          <SeedField order={setting} onChange={onChange} />
          {!lesson && (
            <ValueChoices
              legend="Show"
              values={VIEWS}
              value={isMeasuring ? "Measure" : "Watch"}
              onChoose={(view) => {
                workshop.isMeasuring.value = view === "Measure";
              }}
            />
          )}
        </div>
      )}
      <LoadingBar />
      <div class="board-body" ref={pane}>
        <Debugger
          run={run}
          order={trial ?? workshop.order.value}
          name={lesson ? "Your bot" : name}
          stopAt={workshop.stopAt.value}
          judge={lesson && ((ended) => outcomeIn(lesson, ended))}
          isHidden={isMeasuring}
          onLine={(mark) => {
            workshop.mark.value = mark;
          }}
        />
        {isMeasuring && <Measuring workshop={workshop} />}
      </div>
    </section>
  );
}

function Measuring({ workshop }: { workshop: Workshop }): VNode {
  const { id, name, language, code, link } = workshop.bot.value;
  if (link === "unrun") return <p>Read this code and press Run first. Then it can be measured.</p>;
  return (
    <MeasureBot
      key={id}
      source={{ language, code }}
      name={name}
      author={id}
      order={workshop.setting.value}
      onOpen={(trial) => workshop.openTrial(trial)}
    />
  );
}

function LoadingBar(): VNode | null {
  const loading = runner.loading.value;
  if (!loading) return null;
  const { language, loaded, total } = loading;
  const isFetching = loaded < total;
  return (
    <label class="runtime-loading">
      <small>
        {isFetching ? "Loading" : "Starting"} {LANGUAGE_NAMES[language]}…
      </small>
      <progress key={isFetching} {...(isFetching && { value: loaded, max: total })} />
    </label>
  );
}
