import "../../../games/dungeon/picture/picture.css";
import "./projector.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { takesCode } from "#shared/room/challenge.ts";
import { SOURCES } from "../../../play/room/wording.ts";
import { Button } from "../../../ui/controls.tsx";
import { useTitle } from "../../../ui/page.tsx";
import { LocalOnly } from "../address.tsx";
import type { ChallengeProps, RoomProps } from "../challenge-card.tsx";
import { useShortCode } from "../use-short-code.ts";
import { Ghosts } from "./ghosts.tsx";
import { Joining } from "./joining.tsx";
import { Lobby } from "./lobby.tsx";
import { Pairs } from "./pairs.tsx";
import { Progress } from "./progress.tsx";
import { type Control, ScreenControls } from "./screen-controls.tsx";
import { mapUseOf } from "./secrecy.ts";
import { Standings } from "./standings.tsx";

function Results({ view, challenge }: Omit<ChallengeProps, "room">): VNode {
  const hasPairs = challenge.kind === "pairs";
  const isCountsOnly = view.hidesResults && !hasPairs;
  return (
    <div class={isCountsOnly ? "screen-results counts-only" : "screen-results"}>
      <Progress view={view} challenge={challenge} />
      {hasPairs && <Pairs view={view} challenge={challenge} />}
      {!hasPairs && !isCountsOnly && <Standings challenge={challenge} />}
    </div>
  );
}

/** The race, unless somebody may still play its map. */
function Race({ room, view, challenge }: ChallengeProps): VNode {
  const [isAllowed, setAllowed] = useState(false);
  const use = mapUseOf(view, challenge, room.client.now());
  if (!use || (use.by === "anybody" && isAllowed))
    return <Ghosts room={room} challenge={challenge} hidesNames={view.hidesResults} fillsPage />;
  return (
    <div class="race-held">
      {use.by === "another" ? (
        <p>
          The race waits until <q dir="auto">{use.title}</q> is closed, since that may be on the
          same map.
        </p>
      ) : (
        <>
          <p>This is the map of the day, which anybody may play until midnight UTC.</p>
          <Button text="Show it anyway" onClick={() => setAllowed(true)} />
        </>
      )}
    </div>
  );
}

/** What the teacher has turned to. It lasts until another challenge is set. */
interface Choice {
  challenges: number;
  /** Of the challenge, or -1 for the lobby. */
  index: number;
  isRace?: boolean;
}

/** A room as its whole class may see it. */
export function Projector({ room, view, isCutOff }: RoomProps & { isCutOff: boolean }): VNode {
  const challenges = view.challenges.length;
  const newest: Choice = { challenges, index: challenges - 1 };
  const [choice, choose] = useState(newest);
  const { index, isRace } = choice.challenges === challenges ? choice : newest;
  const challenge = view.challenges[index];
  const code = useShortCode(room, view);
  useTitle(view.title);

  const turnTo = (to: number) => (): void => choose({ challenges, index: to });
  const hasRace =
    challenge?.status === "closed" && challenge.hasGhosts && challenge.results.length > 0;
  const isRacing = hasRace && isRace;
  const controls: (Control | false)[] = [
    hasRace && {
      does: isRace ? "Show the results" : "Start the race",
      keys: ["R"],
      isPrimary: !isRace,
      run: () => choose({ challenges, index, isRace: !isRace }),
    },
    index >= 0 && { does: "Lobby", keys: ["L"], run: turnTo(-1) },
    index > 0 && { does: "Previous", keys: ["P", "PageUp"], run: turnTo(index - 1) },
    index < challenges - 1 && { does: "Next", keys: ["N", "PageDown"], run: turnTo(index + 1) },
  ];
  const note = challenge ? SOURCES[takesCode(challenge) ? "browser" : "server"] : <LocalOnly />;

  return (
    <main class={`projector ${challenge ? (isRacing ? "racing" : "playing") : "waiting"}`}>
      <header>
        <div class="screen-title">
          <h1 dir="auto">{challenge?.title ?? view.title}</h1>
          {challenge && !isRacing && (
            <p>
              Challenge {index + 1} of {challenges} · {challenge.status}
            </p>
          )}
        </div>
        {!isRacing && <Joining view={view} code={code} />}
      </header>
      {!challenge && <Lobby view={view} />}
      {challenge && !isRacing && <Results key={challenge.id} view={view} challenge={challenge} />}
      {challenge && isRacing && <Race key={challenge.id} {...{ room, view, challenge }} />}
      <footer>
        <p role="status">{isCutOff ? "No connection. Trying again…" : note}</p>
        <ScreenControls
          room={room}
          challenge={challenge}
          controls={controls.filter((control) => control !== false)}
        />
      </footer>
    </main>
  );
}
