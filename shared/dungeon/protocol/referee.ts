import type { GameAction } from "../../game/actions.ts";
import { NOT_YOUR_TURN, type Refusal } from "../../game/result.ts";
import { foldGame, isInPlay, isToMove, nextLineId } from "../../game/view.ts";
import { type Player, waitForTurn } from "../../session/player.ts";
import { type Awaitable, andThen, type News, type Session } from "../../session/session.ts";
import { oneLine } from "../../text.ts";
import { DIRECTION_NAMES } from "../grid.ts";
import type { DungeonAction, DungeonShapes, DungeonView } from "../schemas.ts";
import { ARENA, type Dialect, variantOf } from "../variants.ts";
import { foldDungeon } from "../view/view.ts";
import { type Command, parseCommand } from "./commands.ts";
import {
  makeFailure,
  makeGoal,
  makeLook,
  makeNotices,
  makeOwnedGold,
  makeReply,
} from "./replies.ts";

export type DungeonSession = Session<DungeonShapes>;
type Talk = Extract<Command, { text: string }>;

/** The player's end of the protocol, for all that is no answer to a line. */
export interface Listener extends Pick<Player<DungeonShapes>, "onWait"> {
  /** A line that was not asked for. */
  notify(notice: string): void;
  /** Says whether the player is being waited for, to one that times its silence. */
  expectLine?(isExpected: boolean): void;
}

export interface Answer {
  /** The reply, and the notices that came with it. None where the protocol says nothing. */
  lines?: string;
  /** Why it failed, which a bare FAIL does not say. */
  why?: string;
  /** `stray` for a line that was no command. */
  kind?: "acted" | "quit" | "stray";
}

/**
 * Speaks the text protocol with one player, for one round and the wait before it. It does no I/O,
 * and if the round is in this thread, it answers at once.
 */
export class Referee {
  /** The notices that wait for a reply to go first. */
  private held: string[] | undefined;
  /** The round as the player has been told it, once it has begun. */
  private told: DungeonView | undefined;
  private toldGoal: number | undefined;
  private toldChat: number;
  private unsubscribe: () => void;

  /** While a game waits to begin, its players can already give their names and shout. */
  constructor(
    private session: DungeonSession,
    private readonly listener: Listener,
    private readonly differences?: Partial<Dialect>,
  ) {
    if (this.dialect.greeting) listener.notify(this.dialect.greeting);
    this.toldChat = nextLineId(session.game.chat);
    this.unsubscribe = session.subscribe((news) => this.catchUp(news));
    listener.expectLine?.(false);
    this.catchUp();
  }

  get dialect(): Dialect {
    const { dialect } = variantOf(this.session.game.options);
    return this.differences ? { ...dialect, ...this.differences } : dialect;
  }

  /** Starts to referee a round, which may have a session of its own. */
  begin(session: DungeonSession = this.session): this {
    this.close();
    this.session = session;
    this.unsubscribe = session.subscribe((news) => this.catchUp(news));
    const { view } = session.game;
    // What a client assumes at the start. One that comes back in mid-round hears the difference.
    const arena = view.arena && { ...view.arena, health: ARENA.health, points: 0 };
    this.told = isInPlay(session.game) ? { ...view, gold: 0, arena } : view;
    this.listener.expectLine?.(!this.dialect.hasNotices);
    this.catchUp();
    return this;
  }

  /** Whether the line can be answered before the round begins. */
  isTalk(line: string): boolean {
    const parsed = parseCommand(line, this.dialect);
    return parsed.ok && this.dialect.hasNames && "text" in parsed.value;
  }

  answer(line: string): Awaitable<Answer> {
    const parsed = parseCommand(line, this.dialect);
    if (!parsed.ok) return { kind: "stray", ...this.fail(parsed.error) };
    const held: string[] = [];
    this.held = held;
    return andThen(this.obey(parsed.value), (answer) => {
      this.held = undefined;
      // Nothing but the last line answers QUIT.
      if (held.length === 0 || answer.kind === "quit") return answer;
      return { ...answer, lines: [answer.lines ?? [], held].flat().join("\n") };
    });
  }

  close(): void {
    this.unsubscribe();
  }

  private obey(command: Command): Awaitable<Answer> {
    const { session, dialect } = this;
    switch (command.type) {
      case "quit":
        return andThen(session.act({ type: "resign" }), (): Answer => ({ kind: "quit" }));
      case "hello":
      case "shout":
        return dialect.hasNames ? this.talk(command) : { lines: makeGoal(session.game.view) };
      case "look":
        return this.look();
      case "gold":
        return andThen(this.actInTurn({ type: "wait" }), (answer) =>
          answer.kind ? { ...answer, lines: makeOwnedGold(session.game.view) } : answer,
        );
      case "apget":
        return { lines: `AP ${session.game.view.arena?.points ?? 0}` };
      default:
        return dialect.hasNotices ? this.act(command) : this.actInTurn(command);
    }
  }

  private look(): Awaitable<Answer> {
    const { options, view } = this.session.game;
    const { afterLook } = this.dialect;
    const ended = (answer: Answer): Answer =>
      afterLook === undefined || !answer.lines
        ? answer
        : { ...answer, lines: `${answer.lines}\n${afterLook}` };
    return variantOf(options).isBlind
      ? andThen(this.actInTurn({ type: "look" }), ended)
      : ended({ lines: makeLook(view) });
  }

  /** With no notices, nothing tells a player when its turn is, so an action waits for it. */
  private actInTurn(action: DungeonAction): Awaitable<Answer> {
    return andThen(waitForTurn(this.session, this.listener), (isTurn) =>
      isTurn ? this.act(action) : {},
    );
  }

  private fail(refusal: Refusal): Answer {
    return { lines: makeFailure(refusal, this.dialect), why: refusal.message };
  }

  private act(action: DungeonAction): Awaitable<Answer> {
    const { session } = this;
    const before = session.game;
    return andThen(isToMove(before) ? session.act(action) : NOT_YOUR_TURN, (verdict): Answer => {
      const lines = makeReply(action, verdict, before.view, session.game.view);
      if (verdict.ok) return { lines, kind: "acted", why: whyFailed(session.game.view) };
      return isInPlay(session.game) || this.dialect.hasNotices
        ? { lines, why: verdict.error.message }
        : {};
    });
  }

  private talk({ type, text }: Talk): Awaitable<Answer> {
    const action: GameAction =
      type === "hello" ? { type: "rename", name: text } : { type: "chat", text };
    return andThen(this.session.act(action), (verdict): Answer => {
      if (!verdict.ok) return this.fail(verdict.error);
      return type === "hello" ? { lines: `HELLO ${text}` } : {};
    });
  }

  /** Notices are the differences between views, so they stay right across a lost connection. */
  private catchUp(news?: News<DungeonShapes>): void {
    const { game } = this.session;
    const unheard = game.chat.filter(({ id }) => id >= this.toldChat);
    this.toldChat = nextLineId(game.chat);
    if (!this.dialect.hasNotices) return;
    // The goal is told again if the host has chosen another map since.
    if (this.toldGoal !== game.view.goal) this.notify(makeGoal(game.view));
    this.toldGoal = game.view.goal;
    if (news && this.told) {
      let seen = news.before;
      for (const event of news.events) {
        seen = foldGame({ fold: foldDungeon }, seen, event);
        this.tell(seen.view);
      }
    }
    for (const { name, text } of unheard)
      this.notify(`FROM ${oneLine(name)}\nMESSAGE ${oneLine(text)}`);
    this.tell(game.view);
  }

  private tell(view: DungeonView): void {
    if (!this.told) return;
    for (const notice of makeNotices(this.told, view)) this.notify(notice);
    this.told = view;
    this.listener.expectLine?.(Boolean(view.arena?.points));
  }

  private notify(notice: string): void {
    if (this.held) this.held.push(notice);
    else this.listener.notify(notice);
  }
}

/** In the chase a try that fails is accepted, so no refusal words it. */
function whyFailed({ chase }: DungeonView): string | undefined {
  if (chase?.latest?.succeeded !== false) return undefined;
  const { action } = chase.latest;
  if (action.type === "move") return `There is a wall to the ${DIRECTION_NAMES[action.direction]}.`;
  return action.type === "pickup" ? "There is no gold here." : undefined;
}
