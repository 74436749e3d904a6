import type { VNode } from "preact";
import type { RoomView } from "#shared/room/view.ts";
import { grouped } from "#shared/text.ts";
import { Person, Wall } from "./wall.tsx";

const GRIDS = [
  [3, 2],
  [4, 3],
  [5, 4],
  [6, 6],
] as const;
const MOST_NAMES = 36;

/** Who has come. The latest are first, so that each sees their own name arrive. */
export function Lobby({ view: { members } }: { view: RoomView }): VNode {
  const latest = members.slice(-MOST_NAMES).reverse();
  return (
    <section class="lobby">
      <h2 aria-live="polite">
        {members.length > 0 ? `${grouped(members.length)} here` : "Nobody is here yet"}
        {latest.length < members.length && <small> · the latest {latest.length}</small>}
      </h2>
      <Wall
        label="Members"
        grids={GRIDS}
        items={latest.map((member) => <Person key={member.id} member={member} />)}
      />
    </section>
  );
}
