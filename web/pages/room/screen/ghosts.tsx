import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import { VARIANT_NAMES, variantOf } from "#shared/dungeon/variants.ts";
import type { Challenge, GhostRace, RoomResult } from "#shared/room/view.ts";
import { RaceOfGhosts } from "../../../games/dungeon/ghosts/ghost-race.tsx";
import { Button } from "../../../ui/controls.tsx";
import { Unloaded, useLoaded } from "../../../ui/loading.tsx";

const runOf = ({ member, at, moves, score }: RoomResult): string =>
  `${member} ${at} ${moves} ${score?.seed}`;

/** Nor does a ghost keep its member's colour and hat, by which it could be known. */
function withoutNames(race: GhostRace): GhostRace {
  return { ...race, ghosts: race.ghosts.map((ghost, member) => ({ ...ghost, member, name: "" })) };
}

interface GhostsProps {
  room: RoomClient;
  challenge: Challenge;
  /** The member who is watching. */
  you?: number | null;
  hidesNames?: boolean;
  fillsPage?: boolean;
}

/** Fetches a challenge's race, and plays it. */
export function Ghosts({ room, challenge, you, hidesNames, fillsPage }: GhostsProps): VNode {
  const { id, kind, options, results } = challenge;
  // A new result waits to be asked for, so as not to spoil a race that is being watched.
  const [raced, setRaced] = useState(results);
  const runs = new Set(raced.map(runOf));
  const hasNews = results.some((result) => !runs.has(runOf(result)));
  // But a name that the owner has changed or removed goes at once.
  const names = new Map(results.map(({ member, name }) => [member, name]));
  const key = JSON.stringify([id, [...runs], raced.map(({ member }) => names.get(member))]);
  const loaded = useLoaded(() => room.ghosts(id), key);
  const race = useMemo(
    () => loaded?.ok && (hidesNames ? withoutNames(loaded.value) : loaded.value),
    [loaded, hidesNames],
  );
  if (loaded && !loaded.ok) return <Unloaded refused={loaded} />;
  if (!race) return <p>Calling the ghosts…</p>;
  const variant = VARIANT_NAMES.find((name) => name === options?.variant);
  return (
    <RaceOfGhosts
      {...{ race, you, fillsPage }}
      areBots={kind === "bot"}
      hasPar={!variantOf({ variant }).hasFights}
    >
      {hasNews && <Button text="Add the new results" onClick={() => setRaced(results)} />}
    </RaceOfGhosts>
  );
}
