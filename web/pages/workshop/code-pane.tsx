import "./code-pane.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { LANGUAGE_NAMES, WORKSHOP_LANGUAGES } from "#shared/workshop/record.ts";
import { ValueChoices } from "../../ui/choices.tsx";
import { Button } from "../../ui/controls.tsx";
import { Banners } from "./banners.tsx";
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
          values={WORKSHOP_LANGUAGES}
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
