import "../picture/picture.css";
import "./ghosts.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LIMITS } from "#shared/limits.ts";
import type { GhostRace } from "#shared/room/view.ts";
import { counted, grouped, listed } from "#shared/text.ts";
import { useRedraw } from "../../../browser/hooks.ts";
import { useKeys } from "../../../browser/keys.ts";
import { commandsOf, Transport } from "../../../play/replay/replay-controls.tsx";
import { Button } from "../../../ui/controls.tsx";
import { Par } from "../board/par.tsx";
import { Icon } from "../picture/shapes.tsx";
import { hasStopped, type Runner, runnersOf } from "./field.ts";
import { shownPart } from "./ground.ts";
import { ghostShape } from "./looks.ts";
import { Pace } from "./pace.ts";
import { RaceCanvas } from "./race-canvas.tsx";
import { RaceClock } from "./race-clock.ts";

const FINISHERS_LISTED = 8;

function wordEnd(runners: Runner[]): string {
  const first = runners.filter(({ won, place }) => won && place === 1);
  const [best] = first;
  if (!best) return "Nobody got out.";
  const names = first
    .toSorted((one, other) => Number(other.isYou) - Number(one.isYou))
    .map(({ name, isYou }) => (isYou ? "You" : `\u2068${name}\u2069`));
  // Winners who tie are named while they take no more room than one long name.
  const isNamed =
    best.name !== "" && first.map(({ name }) => name).join(", ").length <= LIMITS.nameLength;
  const who = isNamed ? listed(names, "and") : counted(first.length, "ghost");
  return `${who} ${first.length > 1 ? "tied" : "won"} in ${counted(best.moves, "move")}.`;
}

interface RaceOfGhostsProps {
  race: GhostRace;
  /** The member who is watching. */
  you?: number | null;
  areBots?: boolean;
  hasPar?: boolean;
  /** It is what the page is for, so it takes keys. */
  fillsPage?: boolean;
  /** Further buttons, for when it is not playing. */
  children?: ComponentChildren;
}

/** Everyone's run at once, from the one start. A ghost whose name is empty has no label. */
export function RaceOfGhosts(props: RaceOfGhostsProps): VNode {
  const { race, you, areBots = false, hasPar = true, fillsPage } = props;
  const { rows, start, goal } = race;
  const redraw = useRedraw();
  const [course, clock] = useMemo(() => {
    const runners = runnersOf(race, you);
    const part = shownPart(rows, runners);
    return [{ rows, part, runners, areBots }, new RaceClock(new Pace(runners), redraw)];
  }, [race, you]);
  const { runners } = course;
  const { playhead, isOver, notch } = clock;
  const speedKey = { keys: ["S"], does: "Change the speed", run: playhead.changeSpeed };
  useKeys(fillsPage ? [...commandsOf(playhead), speedKey] : []);

  const finishers = (): Runner[] =>
    runners.filter((runner) => runner.won && hasStopped(runner, clock.moves));
  const arrived = finishers();
  const shown = arrived.filter(({ isYou }, index) => index < FINISHERS_LISTED || isYou);
  // The page round the picture is drawn again only when it has something new to say.
  function onFrame(): void {
    const hasArrival = shown.length < FINISHERS_LISTED && finishers().length > arrived.length;
    if (hasArrival || clock.notch !== notch) redraw();
  }

  return (
    <div class="ghost-race">
      <RaceCanvas
        {...{ course, clock, onFrame }}
        label={`The dungeon, with ${counted(runners.length, "ghost")} racing through it`}
      />
      <Transport
        playhead={playhead}
        place={`Move ${grouped(Math.floor(clock.moves))}`}
        leavesFocus={fillsPage}
      />
      <div class="ghost-finish">
        {hasPar && <Par reveal={{ rows, routes: [{ start, moves: "" }] }} goal={goal} />}
        <p class="ghosts-out">
          <strong>{grouped(arrived.length)}</strong> of {grouped(runners.length)} out
        </p>
        <ol aria-label="Finishers">
          {shown.map(({ member, place, name, moves, isYou }) => (
            <li key={member} class={isYou ? "yours" : ""}>
              <b>{place}</b>
              <Icon shape={ghostShape(member, areBots)} />
              <bdi>{name}</bdi>
              <span>
                {grouped(moves)}
                <span class="spoken"> moves</span>
              </span>
            </li>
          ))}
        </ol>
        <p role="status">{isOver && wordEnd(runners)}</p>
        <div class="row">
          {isOver && playhead.length > 0 && <Button text="Race again" onClick={playhead.toggle} />}
          {!playhead.isPlaying && props.children}
        </div>
      </div>
    </div>
  );
}
