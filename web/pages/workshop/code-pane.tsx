import "./code-pane.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { LESSONS } from "#shared/workshop/lessons/lessons.ts";
import { LANGUAGE_NAMES } from "#shared/workshop/record.ts";
import { ValueChoices } from "../../ui/choices.tsx";
import { Button } from "../../ui/controls.tsx";
import { LANGUAGES } from "./bots/bot.ts";
import { downloadBot } from "./bots/bot-actions.tsx";
import { TOO_LONG } from "./bots/bot-file.ts";
import { BotsDialog } from "./bots/bots-dialog.tsx";
import { CodeEditor } from "./editor/code-editor.tsx";
import { FunctionList } from "./editor/function-list.tsx";
import { runner } from "./runner/runner.ts";
import { Opener } from "./setting/setting-bar.tsx";
import type { Workshop } from "./workshop.ts";

const STOP = "M5 5h10v10H5z";
const PLAY = "M6 4v12l10-6z";

/** The editor, with all that belongs to the bot in it. */
export function CodePane({ workshop }: { workshop: Workshop }): VNode {
  const [showsBots, setShowsBots] = useState(false);
  const bot = workshop.bot.value;
  return (
    <section class="code-pane card" aria-label="Your bot">
      <div class="pane-bar row">
        <Opener label="Bot" value={bot.name} onClick={() => setShowsBots(true)} />
        <ValueChoices
          legend="Language"
          values={LANGUAGES}
          value={bot.language}
          labelOf={(language) => LANGUAGE_NAMES[language]}
          onChoose={(language) => {
            workshop.language.value = language;
          }}
        />
        <RunButtons workshop={workshop} />
      </div>
      <Banners workshop={workshop} />
      <MarkedEditor workshop={workshop} />
      <div class="code-foot">
        <FunctionList language={bot.language} order={workshop.playOrder.value} />
        <Button text="Start again" kind="small quiet" onClick={() => workshop.reset()} />
      </div>
      {showsBots && <BotsDialog workshop={workshop} onClose={() => setShowsBots(false)} />}
    </section>
  );
}

/** Apart from the rest, since the mark moves at each step of a run. */
function MarkedEditor({ workshop }: { workshop: Workshop }): VNode {
  const bot = workshop.bot.value;
  return (
    <CodeEditor
      id={bot.id}
      source={bot}
      mark={workshop.mark.value}
      ranCode={workshop.run.value?.source.code}
      onChange={(code) => workshop.edit(code)}
      onRun={() => workshop.play()}
      onTooLong={() => workshop.refuse(TOO_LONG.error.message)}
    />
  );
}

function RunButtons({ workshop }: { workshop: Workshop }): VNode {
  const run = useRef<HTMLButtonElement>(null);
  function stop(): void {
    run.current?.focus();
    runner.stop();
  }
  return (
    <div class="run-buttons row">
      <Button ref={run} text="Run" glyph={PLAY} isPrimary onClick={() => workshop.play()} />
      {runner.isBusy.value && (
        <Button glyph={STOP} aria-label="Stop" title="Stop" kind="stop" onClick={stop} />
      )}
    </div>
  );
}

/** Until a lesson's starter is changed, offers the code of the latest lesson before it that has any. */
function CarryOffer({ workshop }: { workshop: Workshop }): VNode | null {
  const starter = workshop.starter.value;
  const here = LESSONS.findIndex(({ id }) => id === starter.lesson);
  if (here < 0 || workshop.bot.value.code !== starter.code) return null;
  const earlier = LESSONS.slice(0, here)
    .map(({ id }) => workshop.shelf.botFor({ ...starter, lesson: id }))
    .findLast(({ changed, link, family }) => changed > 0 && !link && family === starter.family);
  if (!earlier) return null;
  return (
    <div class="banner offer">
      <p>Go on from this starter, or from what you wrote in the last lesson.</p>
      <Button text="Use my code" kind="small" onClick={() => workshop.copyHere(earlier)} />
    </div>
  );
}

function Banners({ workshop }: { workshop: Workshop }): VNode {
  const news = workshop.news.value;
  const [unsaved] = workshop.shelf.tab.value.unsaved;
  const dismiss = (): void => {
    workshop.news.value = undefined;
  };
  return (
    <div class="banners">
      <div role="alert">
        {unsaved && (
          <div class="banner refusal">
            <p>
              “<bdi>{unsaved.bot.name}</bdi>” is not saved, because this browser's storage is full
              or turned off. Download it before you close this tab.
            </p>
            <Button
              text="Download it"
              kind="small"
              onClick={() => downloadBot(workshop, unsaved.bot)}
            />
          </div>
        )}
        {news && (
          <div class={news.isRefusal ? "banner refusal" : "banner"}>
            <p>{news.message}</p>
            {news.undo && <Button text="Undo" kind="small" onClick={news.undo} />}
            <Button text="Dismiss" kind="small quiet" onClick={dismiss} />
          </div>
        )}
      </div>
      <CarryOffer workshop={workshop} />
      <div role="status">
        {workshop.bot.value.link === "unrun" && (
          <p class="banner">
            This is somebody else's code, from a link. It runs only if you press Run. Your own bots
            are still in the list of bots.
          </p>
        )}
      </div>
    </div>
  );
}
