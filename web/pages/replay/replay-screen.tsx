import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "../../../shared/game/replay/playback.ts";
import { makeReplayFile } from "../../../shared/game/replay/replay-file.ts";
import type { Shapes, Viewer } from "../../../shared/game/rules.ts";
import { seatsWhere } from "../../../shared/game/seats.ts";
import { download } from "../../browser/files.ts";
import type { GameUi, Listing } from "../../play/game-ui.ts";
import { Players } from "../../play/players.tsx";
import { boardAt, ReplayBoard } from "../../play/replay/replay-board.tsx";
import { Choices } from "../../ui/choices.tsx";
import { useTitle } from "../../ui/page.tsx";
import { ShareLink } from "../../ui/share-link.tsx";

export interface OpenedReplay {
  playback: Playback<Shapes>;
  listing: Listing;
  ui: GameUi<Shapes>;
}

export function ReplayScreen(props: OpenedReplay & { gameId?: string }): VNode {
  const { playback, listing, ui, gameId } = props;
  const { replay } = playback;
  const [count, setCount] = useState(0);
  const [viewer, setViewer] = useState<Viewer>(null);
  const save = (): void =>
    download(
      `parlour-${replay.rules}-round-${replay.round}.json`,
      makeReplayFile(replay),
      "application/json",
    );
  useTitle(`Replay · ${listing.title}`);

  const board = boardAt(playback, count, viewer);
  const { game, nameOf } = board;
  const eyes = [null, ...seatsWhere(replay.lineup, Boolean)].map((seat) => ({
    label: seat === null ? "Everything" : nameOf(seat),
    seat,
  }));

  return (
    <main class={`game replay ${replay.rules}`}>
      <div class="game-main">
        <h1>
          {listing.title} <small>Replay · {ui.describeOptions(game.options)}</small>
        </h1>
        <ReplayBoard playback={playback} ui={ui} board={board} onSeek={setCount} />
      </div>
      <div class="game-aside">
        {ui.hasSecrets && (
          <section class="card">
            <Choices
              legend="Through whose eyes"
              choices={eyes}
              chosen={eyes.find(({ seat }) => seat === viewer)}
              onChoose={({ seat }) => setViewer(seat)}
            />
          </section>
        )}
        <section class="card">
          <h2>Players</h2>
          <Players game={game} listing={listing} ui={ui} isAtLink={false} />
        </section>
        <section class="card">
          <h2>Keep it</h2>
          {gameId && (
            <ShareLink
              url={`${location.origin}/g/${gameId}/replay/${replay.round}`}
              label="Link to this replay"
            />
          )}
          <div class="row even">
            <button type="button" class="button" onClick={save}>
              Save as a file
            </button>
            {gameId && (
              <a class="button" href={`/g/${gameId}`}>
                To the game
              </a>
            )}
          </div>
        </section>
        {ui.Aside && <ui.Aside {...board} />}
      </div>
    </main>
  );
}
