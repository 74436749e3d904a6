import "./console.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { makeAnswer, makeFailure, parseCommand } from "../../shared/dungeon/protocol.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import type { GameAction } from "../../shared/game/actions.ts";
import { hasWon, lastLine } from "../../shared/game/winning.ts";
import { LIMITS } from "../../shared/limits.ts";
import { clip, oneLine } from "../../shared/text.ts";
import { focusHome } from "../frame/focus.ts";
import type { BoardProps } from "../frame/kit.ts";
import { Log } from "../frame/log.tsx";
import { useKeys } from "../frame/use-keys.ts";
import { type Pilot, pilotOnPage } from "./pilot.ts";

type Props = BoardProps<DungeonShapes>;

const LONGEST_LINE = LIMITS.chatLength + 20;

async function obey(line: string, pilot: Pilot, { game, act }: Props): Promise<void> {
  const parsed = parseCommand(line, game.options.variant);
  const reply = (text: string | undefined): void =>
    pilot.transcript.add(clip(oneLine(line), LONGEST_LINE), text);
  const ask = async (action: GameAction, success?: string): Promise<void> => {
    const verdict = await act?.(action);
    reply(verdict?.ok === false ? makeFailure(verdict.error) : success);
  };
  await pilot.idle();
  if (!parsed.ok) return reply(makeFailure(parsed.error));
  const command = parsed.value;
  switch (command.type) {
    case "quit":
      return ask({ type: "resign" });
    case "shout":
      return ask({ type: "chat", text: command.text });
    case "hello":
      return command.text
        ? ask({ type: "rename", name: command.text }, `HELLO ${command.text}`)
        : reply(makeAnswer(command, pilot.view));
    case "look":
    case "apget":
      return reply(makeAnswer(command, pilot.view));
    default:
      return pilot.order(() => command);
  }
}

export function Console(props: Props): VNode | null {
  const pilot = pilotOnPage.value;
  return pilot && props.act ? <Prompt {...props} pilot={pilot} /> : null;
}

/** The text protocol: it takes commands, and shows the command and reply behind every move. */
function Prompt({ pilot, ...props }: Props & { pilot: Pilot }): VNode {
  const { you, seats, outcome, options } = props.game;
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
  const isOver = outcome !== null || !seats[you ?? 0]?.playing;
  useKeys([
    {
      keys: ["C"],
      does: "Type in the console; Escape comes back",
      run: () => field.current?.focus(),
    },
  ]);

  function submit(event: Event): void {
    event.preventDefault();
    const line = field.current?.value.trim();
    if (!field.current || !line) return;
    field.current.value = "";
    typed.lines.push(line);
    typed.back = 0;
    setWaiting((lines) => [...lines, line]);
    typed.obeyed = typed.obeyed
      .then(() => obey(line, pilot, props))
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
    <section class="card console">
      <h2>Console</h2>
      <Log
        label="Commands and replies"
        kind="transcript"
        latest={[exchanges.at(-1)?.id, waiting.length, isOver].join()}
        isSilent={!isTyping}
      >
        <p class="remark">
          Your moves show here as a bot would send them. Try LOOK, MOVE N or{" "}
          {options.variant === "arena" ? "APGET" : "PICKUP"}.
        </p>
        {exchanges.map(({ id, command, reply }) => (
          <p key={id}>
            {command && <kbd>{command}</kbd>}
            {reply && <samp>{reply}</samp>}
          </p>
        ))}
        {waiting.length > 0 && <p class="remark">Waiting for the server: {waiting.join(", ")}</p>}
        {isOver && <samp>{lastLine(hasWon({ seat: you ?? 0, outcome }))}</samp>}
      </Log>
      {!isOver && (
        <form class="one-line" onSubmit={submit}>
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
          <button type="submit" class="button">
            Run
          </button>
        </form>
      )}
    </section>
  );
}
