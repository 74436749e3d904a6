import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "../../shared/game/playback.ts";
import { makeReplayFile } from "../../shared/game/replay-file.ts";
import type { Shapes, Viewer } from "../../shared/game/rules.ts";
import { seatsWhere } from "../../shared/game/turns.ts";
import { Choices } from "../frame/choices.tsx";
import { download } from "../frame/download.ts";
import { Invitation } from "../frame/invitation.tsx";
import type { Kit, Listing } from "../frame/kit.ts";
import { Players } from "../frame/players.tsx";
import { useTitle } from "../frame/use-title.ts";
import { momentOf, Stage } from "./stage.tsx";

export interface Screening {
  playback: Playback<Shapes>;
  listing: Listing;
  kit: Kit<Shapes>;
}

export function ReplayScreen(props: Screening & { gameId?: string }): VNode {
  const { playback, listing, kit, gameId } = props;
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

  const board = momentOf(playback, count, viewer);
  const { game, nameOf } = board;
  const eyes = [null, ...seatsWhere(replay.lineup, Boolean)].map((seat) => ({
    label: seat === null ? "Everything" : nameOf(seat),
    seat,
  }));

  return (
    <main class={`game replay ${replay.rules}`}>
      <div class="game-main">
        <h1>
          {listing.title} <small>Replay · {kit.describeOptions(game.options)}</small>
        </h1>
        <Stage playback={playback} kit={kit} moment={board} onSeek={setCount} />
      </div>
      <div class="game-aside">
        {kit.hasSecrets && (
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
          <Players game={game} listing={listing} kit={kit} isAtLink={false} />
        </section>
        <section class="card">
          <h2>Keep it</h2>
          {gameId && (
            <Invitation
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
        {kit.Aside && <kit.Aside {...board} />}
      </div>
    </main>
  );
}
