import "./game.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ok, type Result } from "#shared/game/result.ts";
import type { Seat, Shapes } from "#shared/game/rules.ts";
import { peopleIn } from "#shared/game/seats.ts";
import { type GameView, OPEN_TO_VIEW } from "#shared/game/view.ts";
import type { Session } from "#shared/session/session.ts";
import { useFragment } from "../browser/hooks.ts";
import { useSound } from "../browser/sound.ts";
import { Card } from "../ui/controls.tsx";
import { deferred } from "../ui/loading.tsx";
import { useTitle } from "../ui/page.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import type { BoardProps, GameUi, Listing } from "./game-ui.ts";
import { SeatName } from "./link/name-fields.tsx";
import type { GameLink } from "./link/server.ts";
import { keepUnsent, takeUnsent } from "./link/unsent.ts";
import { Players } from "./players.tsx";
import { BetweenRounds, RoundControls } from "./round-controls.tsx";
import { type ScreenProps, ScreenSession, useGame } from "./screen-session.ts";
import { statusOf } from "./status.ts";

// It comes with the first board that is fetched.
const SeatCard = deferred(async () => (await import("./link/seat-card.tsx")).SeatCard);

// A game against one bot needs none of these.
const Newcomer = deferred(async () => (await import("./friends/newcomer.tsx")).Newcomer);
const SeatNote = deferred(async () => (await import("./friends/newcomer.tsx")).SeatNote);
const Clock = deferred(async () => (await import("./friends/countdown.tsx")).Clock);
const AddBot = deferred(async () => (await import("./friends/host-tools.tsx")).AddBot);
const SeatTools = deferred(async () => (await import("./friends/host-tools.tsx")).SeatTools);
const WatchOnly = deferred(async () => (await import("./friends/host-tools.tsx")).WatchOnly);
const Chat = deferred(async () => (await import("./friends/chat.tsx")).Chat);
const DIALOGS = {
  restart: deferred(async () => (await import("./settings/dialogs.tsx")).RestartDialog),
  configure: deferred(async () => (await import("./settings/dialogs.tsx")).ConfigureDialog),
};

export interface GameScreenProps {
  listing: Listing;
  ui: GameUi;
  source: Session;
  /** Absent for a game that runs in this browser. */
  link?: GameLink;
  /** For a page that is about more than its game: its name, what it is about, and its own cards. */
  page?: { title: string; detail?: string; intro?: VNode; cards?: VNode; class?: string };
  /** Under the line that says how the game stands. */
  children?: ComponentChildren;
}

export function GameScreen({ listing, ui, source, link, page, children }: GameScreenProps): VNode {
  const session = useMemo(
    () => new ScreenSession(ui, source, link && takeUnsent(source.game.id), link?.forMover),
    [source],
  );
  useLayoutEffect(() => {
    function close(): void {
      session.close();
      link?.close();
    }
    return link ? keepUnsent(session, close) : close;
  }, [session]);
  const fragment = useFragment();
  const game = useGame(session);
  const { you, seats, settings, status, attempt } = game;
  const { trouble, loss, sharesScreen } = session;
  const title = page?.title ?? listing.title;
  const [refused, setRefused] = useState<{ message: string; version: number } | null>(null);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  // What was begun on one board, such as a pick, must not show on the next.
  const roundKey = useMemo(() => ({}), [session, game.round, JSON.stringify(game.options)]);
  const statusBar = useRef<HTMLElement>(null);
  // On a phone, the buttons that cause these are a screen below the news of them.
  useEffect(() => {
    statusBar.current?.scrollIntoView({ block: "nearest" });
  }, [game.round, status, game.proposal?.id, you === null, fragment]);

  const own = sharesScreen ? null : you;
  const nameOf = (seat: Seat): string => (seat === own ? "You" : (seats[seat]?.name ?? ""));
  const { headline, detail, tone, call } = statusOf(game, ui, own);
  useTitle(call ? `● ${call} · ${title}` : title);

  useSound(tone, () => (tone === "won" || tone === "lost") && tone);
  useSound(call, () => call !== undefined && "turn");

  async function act(action: Shapes["action"]): Promise<Result<GameView>> {
    const verdict = await session.act(action);
    const latest = session.game;
    setRefused(verdict.ok ? null : { message: verdict.error.message, version: latest.version });
    return verdict.ok ? ok(latest) : verdict;
  }

  // A refusal is about the game as it then stood. Keys still queued at the end are no mistake.
  const isStillSo = refused?.version === game.version && !game.outcome && you !== null;
  const notice = isStillSo && !loss ? refused.message : null;
  const board: BoardProps = { game, nameOf, notice, act, isShared: sharesScreen };
  const screen: ScreenProps = { game, listing, ui, nameOf, session, open: link && setDialog };
  // An attempt's seats, settings and rounds are its room's to decide.
  const table = attempt ? undefined : link;
  const hasFreeSeat = seats.some(({ taken }) => !taken);
  const invitesNow = status === "waiting" && you !== null;
  const hasCompany = !sharesScreen && (hasFreeSeat || peopleIn(seats).length > 1);
  const runsTable =
    !attempt && own === game.host && (hasCompany || seats.length > 2 || status === "waiting");
  const code = table && /^#code=([\w-]+)/.exec(fragment)?.[1];
  const deadline = game.deadlines.find(({ seat }) => seat === you || game.toMove.length === 1);
  const standIn = link?.standIn;
  const Dialog = dialog && DIALOGS[dialog];

  return (
    <main class={`game ${page?.class ?? game.rules}`}>
      <div class="game-main">
        <h1>
          <bdi>{title}</bdi> <small>{page?.detail ?? ui.describeOptions(game.options)}</small>
        </h1>
        {page?.intro}
        <section ref={statusBar} class={`status ${tone}`}>
          <p role="status">
            <strong>{headline}</strong>{" "}
            <span>
              {standIn ? `${standIn.name} was given your seat while you were away.` : detail}
            </span>
          </p>
          {deadline && <Clock deadline={deadline} isOwn={deadline.seat === own} />}
          {table && you === null && <Newcomer {...screen} link={table} code={code} />}
          {link && invitesNow && <ShareLink url={link.url} isUrgent showsQr />}
          {!attempt && <BetweenRounds {...screen} />}
        </section>
        {children}
        {trouble && (
          <p class="trouble" role="alert">
            {trouble.code === "unreachable" ? "Offline. Reconnecting…" : trouble.message}
          </p>
        )}
        {loss && (
          <p class="aside-note" role="alert">
            {loss}
          </p>
        )}
        {(you === null ? table?.token && !standIn : code) && <SeatNote hasSeat={you !== null} />}
        {settings.open && ui.hasSecrets && <p class="aside-note">{OPEN_TO_VIEW}</p>}
        <ui.Board key={roundKey} {...board} />
      </div>
      <div class="game-aside">
        {page?.cards}
        <Card title="Players">
          <Players
            {...screen}
            isAtLink={link !== undefined && !sharesScreen}
            toolsFor={(seat) => runsTable && <SeatTools {...screen} seat={seat} />}
          />
          {invitesNow && <SeatName session={session} seat={you} />}
          {runsTable && <AddBot {...screen} />}
          {!attempt && own !== null && seats.length > 2 && <WatchOnly {...screen} />}
          <RoundControls key={roundKey} {...screen} />
        </Card>
        {settings.chat && (hasCompany || game.chat.length > 0) && <Chat {...screen} />}
        {ui.Aside && <ui.Aside {...board} />}
        <Card title="How to play">
          <ul class="how-to-play">
            {ui.howToPlay(game).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Card>
        {table && !invitesNow && (
          <Card title={hasFreeSeat ? "Invite a friend" : "Let a friend watch"}>
            <ShareLink url={table.url} />
          </Card>
        )}
        {table && <SeatCard {...screen} link={table} />}
      </div>
      {Dialog && <Dialog {...screen} onClose={() => setDialog(null)} />}
    </main>
  );
}
