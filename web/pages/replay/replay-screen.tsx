import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "#shared/game/replay/playback.ts";
import { makeReplayFile } from "#shared/game/replay/replay-file.ts";
import type { Viewer } from "#shared/game/rules.ts";
import { seatsWhere } from "#shared/game/seats.ts";
import { download } from "../../browser/files.ts";
import type { GameUi, Listing } from "../../play/game-ui.ts";
import { Players } from "../../play/players.tsx";
import { boardAt, ReplayBoard } from "../../play/replay/replay-board.tsx";
import { ValueChoices } from "../../ui/choices.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { useTitle } from "../../ui/page.tsx";
import { ShareLink } from "../../ui/share-link.tsx";

export interface OpenedReplay {
  playback: Playback;
  listing: Listing;
  ui: GameUi;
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
            <ValueChoices
              legend="Through whose eyes"
              values={[null, ...seatsWhere(replay.lineup, Boolean)]}
              value={viewer}
              labelOf={(seat) => (seat === null ? "Everything" : nameOf(seat))}
              onChoose={setViewer}
            />
          </section>
        )}
        <Card title="Players">
          <Players game={game} listing={listing} ui={ui} isAtLink={false} />
        </Card>
        <Card title="Keep it">
          {gameId && (
            <ShareLink
              url={`${location.origin}/g/${gameId}/replay/${replay.round}`}
              label="Link to this replay"
            />
          )}
          <div class="row even">
            <Button text="Save as a file" onClick={save} />
            {gameId && (
              <a class="button" href={`/g/${gameId}`}>
                To the game
              </a>
            )}
          </div>
        </Card>
        {ui.Aside && <ui.Aside {...board} />}
      </div>
    </main>
  );
}
