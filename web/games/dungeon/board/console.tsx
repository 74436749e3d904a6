import "./console.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { variantOf } from "#shared/dungeon/variants.ts";
import { hasWon, isInPlay, isToMove, lastLine } from "#shared/game/view.ts";
import { LIMITS } from "#shared/limits.ts";
import { focusHome } from "../../../browser/focus.ts";
import { useKeys } from "../../../browser/keys.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import { Button, Card, Form } from "../../../ui/controls.tsx";
import { Log } from "../../../ui/log.tsx";
import { type AnyPilot, pilotOnPage } from "./hooks.ts";

type Props = BoardProps<DungeonShapes>;

const LONGEST_LINE = LIMITS.chatLength + 20;

export function Console(props: Props): VNode | null {
  const pilot = pilotOnPage.value;
  return pilot && props.act ? <Prompt {...props} pilot={pilot} /> : null;
}

/** The text protocol: it takes commands, and shows the command and reply behind every move. */
function Prompt({ pilot, ...props }: Props & { pilot: AnyPilot }): VNode {
  const { game } = props;
  const exchanges = pilot.transcript.exchanges.value;
  const field = useRef<HTMLInputElement>(null);
  const typed = useRef<{ lines: string[]; back: number; obeyed: Promise<void> }>({
    lines: [],
    back: 0,
    obeyed: Promise.resolve(),
  }).current;
  const [isTyping, setTyping] = useState(false);
  /** Lines that were typed while earlier moves had no answer. */
  const [waiting, setWaiting] = useState<string[]>([]);
  const isOver = !isInPlay(game);
  useKeys([
    {
      keys: ["C"],
      does: "Type in the console; Escape comes back",
      run: () => field.current?.focus(),
    },
  ]);

  function submit(): void {
    const line = field.current?.value.trim();
    if (!field.current || !line) return;
    field.current.value = "";
    typed.lines.push(line);
    typed.back = 0;
    setWaiting((lines) => [...lines, line]);
    typed.obeyed = typed.obeyed
      .then(() => pilot.idle())
      .then(() => pilot.transcript.run(line))
      .then(() => setWaiting((lines) => lines.slice(1)));
  }

  function recallLine(event: KeyboardEvent): void {
    if (event.key === "Escape") focusHome();
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || !field.current) return;
    event.preventDefault();
    typed.back = Math.min(Math.max(typed.back + way, 0), typed.lines.length);
    field.current.value = typed.lines[typed.lines.length - typed.back] ?? "";
  }

  return (
    <Card title="Console" kind="console">
      <Log
        label="Commands and replies"
        kind="transcript"
        latest={[exchanges.at(-1)?.id, waiting.length, isOver].join()}
        isSilent={!isTyping}
      >
        <p class="remark">
          Your moves show here as a bot would send them. Try LOOK, MOVE N or{" "}
          {variantOf(game.options).hasPoints ? "APGET" : "PICKUP"}.
          {game.view.chase && " Each takes a turn."}
        </p>
        {exchanges.map(({ id, command, reply }) => (
          <p key={id}>
            {command && <kbd>{command}</kbd>}
            {reply && <samp>{reply}</samp>}
          </p>
        ))}
        {waiting.length > 0 && (
          <p class="remark">
            Waiting for {isToMove(game) ? "the server" : "your turn"}: {waiting.join(", ")}
          </p>
        )}
        {isOver && <samp>{lastLine(hasWon(game))}</samp>}
      </Log>
      {!isOver && (
        <Form class="one-line" onSend={submit}>
          <input
            ref={field}
            type="text"
            aria-label="Command"
            placeholder="LOOK"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterKeyHint="send"
            maxLength={LONGEST_LINE}
            onFocus={() => setTyping(true)}
            onBlur={() => setTyping(false)}
            onKeyDown={recallLine}
          />
          <Button text="Run" type="submit" />
        </Form>
      )}
    </Card>
  );
}
