import "./game.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../shared/game/result.ts";
import type { Seat, Shapes } from "../../shared/game/rules.ts";
import { Invitation } from "./invitation.tsx";
import { JoinForm } from "./join-form.tsx";
import type { BoardProps, Kit, Listing } from "./kit.ts";
import { Players } from "./players.tsx";
import { RestartDialog } from "./restart-dialog.tsx";
import { NextRound, RoundControls } from "./round-controls.tsx";
import { statusOf } from "./status.ts";
import type { Table } from "./table.ts";
import { useTitle } from "./use-title.ts";

interface GameScreenProps {
  listing: Listing;
  kit: Kit<Shapes>;
  table: Table;
  join(): Promise<Result<unknown>>;
}

export function GameScreen({ listing, kit, table, join }: GameScreenProps): VNode {
  const game = table.shown.value;
  const trouble = table.trouble.value;
  const [refused, setRefused] = useState<{ message: string; version: number } | null>(null);
  const [isRestarting, setRestarting] = useState(false);
  const status = useRef<HTMLElement>(null);
  useTitle(listing.title);
  // On a phone, the buttons that cause these are a screen below the news of them.
  useEffect(() => {
    status.current?.scrollIntoView({ block: "nearest" });
  }, [game.round, game.status, game.proposal?.id]);

  const nameOf = (seat: Seat): string =>
    seat === game.you && !table.sharesScreen ? "You" : (game.seats[seat]?.name ?? "");

  async function act(action: Shapes["action"]): Promise<void> {
    const verdict = await table.act(action);
    setRefused(
      verdict.ok ? null : { message: verdict.error.message, version: table.shown.value.version },
    );
  }

  // A refusal is about the game as it then stood. Keys still queued at the end are no mistake.
  const notice = refused?.version === game.version && !game.outcome ? refused.message : null;
  const board: BoardProps<Shapes> = { game, nameOf, notice, act };
  const controls = { game, kit, nameOf, table, openSettings: () => setRestarting(true) };
  const { headline, detail, tone } = statusOf(game, kit, nameOf);
  const hasFreeSeat = game.seats.some(({ taken }) => !taken);
  const invitesNow = game.status === "waiting" && game.you !== null;

  return (
    <main class={`game ${game.rules}`}>
      <div class="game-main">
        <h1>
          {listing.title} <small>{kit.describeOptions(game.options)}</small>
        </h1>
        <section ref={status} class={`status ${tone}`}>
          <p role="status">
            <strong>{headline}</strong> <span>{detail}</span>
          </p>
          {game.you === null && hasFreeSeat && <JoinForm join={join} />}
          {invitesNow && <Invitation isUrgent />}
          <NextRound {...controls} />
        </section>
        {trouble && (
          <p class="trouble" role="alert">
            {trouble.message}
          </p>
        )}
        <kit.Board key={game.round} {...board} />
      </div>
      <aside class="game-aside">
        <section class="card">
          <h2>Players</h2>
          <Players game={game} listing={listing} kit={kit} sharesScreen={table.sharesScreen} />
          <RoundControls key={game.round} {...controls} />
        </section>
        {kit.Aside && <kit.Aside {...board} />}
        <section class="card">
          <h2>How to play</h2>
          <ul class="how-to-play">
            {kit.howToPlay(game).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
        {!invitesNow && (
          <section class="card">
            <h2>{hasFreeSeat ? "Invite a friend" : "Let a friend watch"}</h2>
            <Invitation />
          </section>
        )}
      </aside>
      {isRestarting && (
        <RestartDialog
          listing={listing}
          kit={kit}
          table={table}
          onClose={() => setRestarting(false)}
        />
      )}
    </main>
  );
}
