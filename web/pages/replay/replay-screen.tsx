import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { randomStream } from "#shared/game/random.ts";
import type { Playback } from "#shared/game/replay/playback.ts";
import type { Replay } from "#shared/game/replay/replay.ts";
import { makeReplayFile } from "#shared/game/replay/replay-file.ts";
import type { Viewer } from "#shared/game/rules.ts";
import type { AttemptView } from "#shared/game/schemas.ts";
import { seatsWhere } from "#shared/game/seats.ts";
import { download } from "../../browser/files.ts";
import type { GameUi, Listing } from "../../play/game-ui.ts";
import { Players } from "../../play/players.tsx";
import { boardAt, ReplayBoard } from "../../play/replay/replay-board.tsx";
import { RoomBar } from "../../play/room/way-back.tsx";
import { ValueChoices } from "../../ui/choices.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { useTitle } from "../../ui/page.tsx";
import { ShareLink } from "../../ui/share-link.tsx";

export interface OpenedReplay {
  playback: Playback;
  listing: Listing;
  ui: GameUi;
}

/** Its name ends in a hash of it. The game's id would do, but would give the game's link away. */
function save(replay: Replay): void {
  const text = makeReplayFile(replay);
  const hash = randomStream(text, "name").below(2 ** 32);
  const name = `parlour-${replay.rules}-round-${replay.round}-${hash.toString(36)}.json`;
  download(name, text, "application/json");
}

export function ReplayScreen(
  props: OpenedReplay & { gameId?: string; attempt?: AttemptView },
): VNode {
  const { playback, listing, ui, gameId, attempt } = props;
  const { replay } = playback;
  const [count, setCount] = useState(0);
  const [viewer, setViewer] = useState<Viewer>(null);
  useTitle(`Replay · ${listing.title}`);

  const board = boardAt(playback, count, viewer);
  const { game, nameOf } = board;

  return (
    <main class={`game replay ${replay.rules}`}>
      <div class="game-main">
        <h1>
          {listing.title} <small>Replay · {ui.describeOptions(game.options)}</small>
        </h1>
        {attempt && (
          <RoomBar roomId={attempt.room}>
            {attempt.isSealed && "Only you can see this replay until you close the challenge."}
          </RoomBar>
        )}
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
          <Players game={game} ui={ui} isAtLink={false} />
        </Card>
        <Card title="Keep it">
          {gameId && (
            <ShareLink
              url={`${location.origin}/g/${gameId}/replay/${replay.round}`}
              label="Link to this replay"
            />
          )}
          <div class="row even">
            <Button text="Save as a file" onClick={() => save(replay)} />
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
