import "./wall.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "#shared/room/view.ts";
import { useInterval } from "../../../browser/hooks.ts";
import { ghostShape } from "../../../games/dungeon/ghosts/looks.ts";
import { Icon } from "../../../games/dungeon/picture/shapes.tsx";

const PAGE_MS = 8000;

type Grid = readonly [columns: number, rows: number];

interface WallProps {
  label: string;
  /** Roomiest first. The first that has a cell for every item is used. */
  grids: readonly [Grid, ...Grid[]];
  /** Each an `li`. */
  items: VNode[];
  /** Said in place of no items. */
  empty?: string;
}

/** A list that never scrolls. Its letters shrink as it grows, and then it turns its own pages. */
export function Wall({ label, grids, items, empty }: WallProps): VNode {
  const [columns, rows] =
    grids.find(([across, down]) => across * down >= items.length) ?? grids.at(-1) ?? grids[0];
  const cells = columns * rows;
  const pages = Math.ceil(items.length / cells);
  const [turns, setTurns] = useState(0);
  useInterval(pages > 1 && PAGE_MS, () => setTurns((turns + 1) % pages));
  const page = turns < pages ? turns : 0;
  if (pages === 0) return <p class="wall-empty">{empty}</p>;
  return (
    <div class="wall">
      <ul aria-label={label} style={{ "--columns": columns, "--rows": rows }}>
        {items.slice(page * cells, (page + 1) * cells)}
      </ul>
      {pages > 1 && (
        <p>
          Page {page + 1} of {pages}
        </p>
      )}
    </div>
  );
}

interface PersonProps {
  member: Member;
  place?: number | null;
  /** What they have done. */
  children?: ComponentChildren;
}

/** An item of a wall: a member, with the ghost that they will be in a race. */
export function Person({ member, place, children }: PersonProps): VNode {
  return (
    <li>
      {place && <b class={`place place-${place}`}>{place}</b>}
      <Icon shape={ghostShape(member.id)} />
      <bdi>{member.name}</bdi>
      {children && <span class="deed">{children}</span>}
    </li>
  );
}
