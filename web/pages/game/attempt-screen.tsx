import "./after-game.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { readDoor } from "#shared/api/room-client.ts";
import { ok } from "#shared/game/result.ts";
import type { AttemptView } from "#shared/game/schemas.ts";
import { type GameView, isInPlay } from "#shared/game/view.ts";
import { isPlaying } from "#shared/room/challenge.ts";
import { read, write } from "../../browser/storage.ts";
import { GameScreen, type GameScreenProps } from "../../play/game-screen.tsx";
import { forgetGame, rememberGame, roomOfKey, savedGames } from "../../play/link/saved.ts";
import { client } from "../../play/link/server.ts";
import { markFollowed, useFollowPairs } from "../../play/room/follow-pairs.ts";
import { PlayButton } from "../../play/room/play-button.tsx";
import { useRoom, useSavedRoom } from "../../play/room/use-room.ts";
import { RoomBar } from "../../play/room/way-back.tsx";
import { useGame } from "../../play/screen-session.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { wordCounting } from "./attempt-words.ts";

/** Long enough to read how a game ended, before the next one takes the screen. */
const LINGER_MS = 3000;

/** The screen of a game that a room made. */
export function AttemptScreen(props: GameScreenProps): VNode {
  const game = useGame(props.source);
  const { attempt } = game;
  return attempt ? <Attempt {...props} game={game} attempt={attempt} /> : <GameScreen {...props} />;
}

/** The home page lists only an attempt that goes on, and only the latest of each room. */
function remember({ id, you, seats, outcome }: GameView, attempt: AttemptView): void {
  if (you === null) return;
  write(roomOfKey(id), attempt.room);
  markFollowed(attempt.room, attempt.challenge);
  if (outcome) {
    forgetGame(id);
    return;
  }
  for (const other of savedGames()) {
    if (read(roomOfKey(other.id)) === attempt.room) forgetGame(other.id);
  }
  rememberGame({ id, seats: [you] }, seats[you]?.grant);
}

/** To leave a game with a clock would lose it. Any other waits for its player to come back. */
function useBusy(game: GameView): boolean {
  const isOnClock = isInPlay(game) && game.settings.clock !== null;
  const [wasOnClock, setWasOnClock] = useState(isOnClock);
  useEffect(() => {
    const timer = setTimeout(() => setWasOnClock(isOnClock), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isOnClock]);
  return isOnClock || wasOnClock;
}

function Attempt(props: GameScreenProps & { game: GameView; attempt: AttemptView }): VNode {
  const { game, attempt, children, ...screen } = props;
  const { id, you, outcome, round } = game;
  const room = useSavedRoom(attempt.room);
  const { view, trouble } = useRoom(room);
  const door = useLoaded(async () => (room ? ok(undefined) : readDoor(client, attempt.room)), "");
  const isBusy = useBusy(game);
  const pairing = useFollowPairs(room, view, isBusy);
  useLayoutEffect(() => remember(game, attempt), [you, game.status]);

  const title = view?.title ?? (door?.ok ? door.value?.title : undefined);
  const challenge = view?.challenges.find((each) => each.id === attempt.challenge);
  const isOut = trouble?.code === "wrong_token" || (you === null && screen.link?.token);
  const counting = you !== null && view && challenge && wordCounting(game, view, challenge);
  const waiting = view?.challenges.find((each) => each !== challenge && isPlaying(each, view.you));
  const hasReplay = !attempt.isSealed || view?.isOwner;
  const sealed = screen.ui.hasSecrets ? "The whole map and the replay come" : "The replay comes";

  const intro = (
    <RoomBar roomId={attempt.room}>
      <strong>
        <bdi>{title}</bdi>
      </strong>{" "}
      <small>
        <bdi>{challenge?.title}</bdi>
      </small>
    </RoomBar>
  );
  return (
    <GameScreen {...screen} page={{ title: screen.listing.title, intro }}>
      {room && pairing && isBusy && (
        <div class="aside-note row">
          <p role="alert">You have a new opponent. You will go to that game when this one ends.</p>
          <PlayButton room={room} challenge={pairing} text="Go now" kind="small" />
        </div>
      )}
      {isOut ? (
        <p class="aside-note" role="alert">
          You are no longer in this room. Its owner has removed you, or has moved your place to
          another device.
        </p>
      ) : outcome ? (
        <section class="card after-game" aria-label="Your result">
          <p role="status">
            <strong>{counting}</strong>
          </p>
          {!hasReplay && <p>{sealed} when the teacher closes the challenge.</p>}
          {you !== null && waiting && (
            <p>
              Your unfinished game of <bdi>{waiting.title}</bdi> waits for you in the room.
            </p>
          )}
          <div class="row">
            <a class="button primary" href={`/r/${attempt.room}`}>
              {view?.kind === "friends" ? "See the standings" : "See what is next"}
            </a>
            {hasReplay && (
              <a class="button" href={`/g/${id}/replay/${round}`}>
                Replay
              </a>
            )}
          </div>
        </section>
      ) : (
        counting && <p class="aside-note">{counting}</p>
      )}
      {children}
    </GameScreen>
  );
}
