import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { DAILY_MAP } from "#shared/dungeon/generate/styles.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { read } from "../../browser/storage.ts";
import { dungeonListing } from "../../games/dungeon/listing.tsx";
import { roomOfKey } from "../../play/link/saved.ts";
import { newGameFor, startGame, useStartGame } from "../../play/link/server.ts";
import { Button } from "../../ui/controls.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { UnopenedPage, useTitle } from "../../ui/page.tsx";
import { BeatMyRun } from "../game/beat-my-run.tsx";
import { DayResult } from "./day-result.tsx";
import { catchUp, noteRound } from "./rounds.ts";
import { savedDays, today, useDays } from "./saved.ts";
import { type Try, type TryResult, tryOn } from "./tries.ts";

const ALONE = newGameFor(dungeonListing.opponents[0], {
  ...dungeonListing.options,
  map: DAILY_MAP,
});

/** Today's first try, which is begun if there is none. */
async function firstTry(signal: AbortSignal): Promise<Result<Try | undefined>> {
  const caughtUp = savedDays().tries.length > 0 ? await catchUp() : undefined;
  if (caughtUp?.ok === false) return caughtUp;
  const saved = tryOn(savedDays(), today());
  if (saved || signal.aborted) return ok(saved);
  const game = await startGame<DungeonShapes>(dungeonListing, ALONE);
  if (!game.ok) return game;
  const { id, round, options } = game.value;
  const { day = today() } = options;
  noteRound(game.value, day);
  // Another tab may have begun one meanwhile.
  return ok(tryOn(savedDays(), day) ?? { day, game: id, round });
}

export default function DailyPage(): VNode {
  const { route } = useLocation();
  const first = useLoaded(async (signal) => {
    const found = await firstTry(signal);
    // In this page's place, so that Back does not come here only to be sent on again.
    if (found.ok && found.value && !found.value.result && !signal.aborted)
      route(`/g/${found.value.game}`, true);
    return found;
  }, "");
  if (!first?.ok) return <UnopenedPage refused={first} />;
  const result = first.value?.result;
  return first.value && result ? (
    <Done {...first.value} result={result} />
  ) : (
    <UnopenedPage refused={undefined} />
  );
}

function Done({ day, game, round, result }: Try & { result: TryResult }): VNode {
  const start = useStartGame();
  const { busy, notice, send } = useRequest();
  const days = useDays();
  useTitle("The day’s dungeon");
  const play = (): Promise<void> => send(() => start(dungeonListing, ALONE));
  return (
    <main class="daily-page setup stack">
      <h1>The day’s dungeon</h1>
      <DayResult days={days} day={day} result={result} />
      {result.won && !read(roomOfKey(game)) && <BeatMyRun game={game} round={round} />}
      <div class="row">
        <Button
          text={day < today() ? "Play today’s dungeon" : "Practise it"}
          aria-busy={busy}
          onClick={play}
        />
        <a class="button" href={`/g/${game}/replay/${round}`}>
          Replay
        </a>
        <Notice message={notice} />
      </div>
    </main>
  );
}
