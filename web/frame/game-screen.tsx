import "./game.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { UNREACHABLE } from "../../shared/api/client.ts";
import { ok, type Result } from "../../shared/game/result.ts";
import type { Seat, Shapes } from "../../shared/game/rules.ts";
import { peopleIn } from "../../shared/game/turns.ts";
import { type GameView, OPEN_TO_VIEW } from "../../shared/game/view.ts";
import { LIMITS } from "../../shared/limits.ts";
import { counted } from "../../shared/text.ts";
import { deferred } from "./deferred.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { Invitation } from "./invitation.tsx";
import { JoinForm } from "./join-form.tsx";
import type { BoardProps, Kit, Listing } from "./kit.ts";
import { RenameField } from "./name-field.tsx";
import { Players } from "./players.tsx";
import { NextRound, RoundControls } from "./round-controls.tsx";
import { useSound } from "./sound.ts";
import { statusOf } from "./status.ts";
import type { Table } from "./table.ts";
import { CodeForm, TableCard } from "./table-card.tsx";
import { useTitle } from "./use-title.ts";

// A game against one bot needs none of these.
const Countdown = deferred(async () => (await import("./countdown.tsx")).Countdown);
const AddBot = deferred(async () => (await import("./host-tools.tsx")).AddBot);
const SeatTools = deferred(async () => (await import("./host-tools.tsx")).SeatTools);
const WatchOnly = deferred(async () => (await import("./host-tools.tsx")).WatchOnly);
const Chat = deferred(async () => (await import("./chat.tsx")).Chat);
const DIALOGS = {
  restart: deferred(async () => (await import("./dialogs.tsx")).RestartDialog),
  configure: deferred(async () => (await import("./dialogs.tsx")).ConfigureDialog),
};

interface GameScreenProps {
  listing: Listing;
  kit: Kit<Shapes>;
  table: Table;
  /** Takes a free seat, or the one that a code is for. */
  join(code?: string): Promise<Result<unknown>>;
}

export function GameScreen({ listing, kit, table, join }: GameScreenProps): VNode {
  const game = table.shown.value;
  const { you, seats, settings, status } = game;
  const trouble = table.trouble.value;
  const [refused, setRefused] = useState<{ message: string; version: number } | null>(null);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const statusBar = useRef<HTMLElement>(null);
  // On a phone, the buttons that cause these are a screen below the news of them.
  useEffect(() => {
    statusBar.current?.scrollIntoView({ block: "nearest" });
  }, [game.round, status, game.proposal?.id, you === null]);

  const own = table.sharesScreen ? null : you;
  const nameOf = (seat: Seat): string => (seat === own ? "You" : (seats[seat]?.name ?? ""));
  const { headline, detail, tone, call } = statusOf(game, kit, own);
  useTitle(call ? `● ${call} · ${listing.title}` : listing.title);

  useSound(tone, () => (tone === "won" || tone === "lost") && tone);
  useSound(call, () => call !== undefined && "turn");

  async function act(action: Shapes["action"]): Promise<Result<GameView<Shapes>>> {
    const verdict = await table.act(action);
    const latest = table.shown.value;
    setRefused(verdict.ok ? null : { message: verdict.error.message, version: latest.version });
    return verdict.ok ? ok(latest) : verdict;
  }

  // A refusal is about the game as it then stood. Keys still queued at the end are no mistake.
  const notice = refused?.version === game.version && !game.outcome ? refused.message : null;
  const board: BoardProps<Shapes> = { game, nameOf, notice, act, isShared: table.sharesScreen };
  const controls = { game, kit, nameOf, table, open: setDialog };
  const hasFreeSeat = seats.some(({ taken }) => !taken);
  const invitesNow = status === "waiting" && you !== null;
  const hasCompany = !table.sharesScreen && (hasFreeSeat || peopleIn(seats).length > 1);
  const hostTools = own === game.host &&
    (hasCompany || seats.length > 2 || status === "waiting") && { game, listing, table };
  const code = you === null && /^#code=([\w-]+)/.exec(location.hash)?.[1];
  const deadline = game.deadlines.find(({ seat }) => seat === you || game.toMove.length === 1);
  const Dialog = dialog && DIALOGS[dialog];

  return (
    <main class={`game ${game.rules}`}>
      <div class="game-main">
        <h1>
          {listing.title} <small>{kit.describeOptions(game.options)}</small>
        </h1>
        <section ref={statusBar} class={`status ${tone}`}>
          <p role="status">
            <strong>{headline}</strong> <span>{detail}</span>
          </p>
          {deadline && <Countdown until={deadline.at} />}
          {deadline?.seat === own && deadline.passes > 0 && (
            <small class="warning">
              You have missed {counted(deadline.passes, "turn")}. {LIMITS.passes} in a row give up
              the round.
            </small>
          )}
          {code ? (
            <CodeForm code={code} join={join} />
          ) : (
            you === null && hasFreeSeat && <JoinForm join={join} />
          )}
          {you === null && !hasFreeSeat && (
            <a class="button" href={`/new/${game.rules}`}>
              Start your own
            </a>
          )}
          {invitesNow && <Invitation url={table.url} isUrgent showsQr />}
          <NextRound {...controls} />
        </section>
        {trouble && (
          <p class="trouble" role="alert">
            {trouble.code === UNREACHABLE ? "Offline. Reconnecting…" : trouble.message}
          </p>
        )}
        {table.hasLostSeat && (
          <p class="aside-note" role="alert">
            This device no longer has a seat: it was freed, handed to a bot, or moved.
          </p>
        )}
        {settings.open && kit.hasSecrets && <p class="aside-note">{OPEN_TO_VIEW}</p>}
        <kit.Board key={`${game.round} ${JSON.stringify(game.options)}`} {...board} />
      </div>
      <div class="game-aside">
        <section class="card">
          <h2>Players</h2>
          <Players
            game={game}
            listing={listing}
            kit={kit}
            isAtLink={!table.sharesScreen}
            toolsFor={(seat) => hostTools && <SeatTools {...hostTools} seat={seat} />}
          />
          {invitesNow && <RenameField table={table} />}
          {hostTools && <AddBot {...hostTools} />}
          {own !== null && seats.length > 2 && <WatchOnly table={table} seat={own} />}
          <RoundControls key={game.round} {...controls} />
        </section>
        {settings.chat && (hasCompany || game.chat.length > 0) && (
          <Chat game={game} table={table} />
        )}
        {kit.Aside && <kit.Aside {...board} />}
        <HowToPlay lines={kit.howToPlay(game)} />
        {!invitesNow && (
          <section class="card">
            <h2>{hasFreeSeat ? "Invite a friend" : "Let a friend watch"}</h2>
            <Invitation url={table.url} />
          </section>
        )}
        <TableCard
          game={game}
          table={table}
          join={join}
          openSettings={() => setDialog("configure")}
        />
      </div>
      {Dialog && (
        <Dialog listing={listing} kit={kit} table={table} onClose={() => setDialog(null)} />
      )}
    </main>
  );
}
