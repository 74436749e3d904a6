import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import { describeHeap, PEBBLES, STICKS } from "#shared/heap/view.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { listed, wordSeconds } from "#shared/text.ts";
import { listingFor } from "../../games/registry.ts";
import { deferred } from "../../ui/loading.tsx";

const Ghosts = deferred(async () => (await import("./screen/ghosts.tsx")).Ghosts);

export interface RoomProps {
  room: RoomClient;
  view: RoomView;
}

export interface ChallengeProps extends RoomProps {
  challenge: Challenge;
}

/** What the title leaves out. */
function describe({ kind, title, rules, options = {}, against = [], clock }: Challenge): string {
  if (kind === "lesson") return "A lesson in the workshop";
  if (kind === "bot") return "Write a bot for the dungeon, and hand it in";
  const { name, count, maxTake } = options;
  const heap =
    typeof count === "number" &&
    typeof maxTake === "number" &&
    describeHeap(rules === "sticks" ? STICKS : PEBBLES, { count, maxTake, first: 0 });
  const rivals = kind === "game" && against.length > 0 && `against ${listed(against, "and")}`;
  const pace = clock && `${wordSeconds(clock)} a turn`;
  return [
    listingFor({ rules, options: { ...options, first: 0 } })?.title,
    heap || name,
    rivals,
    pace,
  ]
    .filter((part) => typeof part === "string" && !title.includes(part))
    .join(" · ");
}

export function ChallengeCard(props: { challenge: Challenge; children: ComponentChildren }): VNode {
  const { title, status } = props.challenge;
  return (
    <section class={`card stack challenge ${status}`}>
      <header>
        <h2>{title}</h2>
        <span class="badge">{status === "open" ? "Open" : "Closed"}</span>
        <small class="about">{describe(props.challenge)}</small>
      </header>
      {props.children}
    </section>
  );
}

export function Race({ room, view, challenge }: ChallengeProps): VNode | null {
  const { kind, status, hasGhosts, results } = challenge;
  if (!hasGhosts || results.length === 0) return null;
  const isSecret = kind === "game" && status === "open";
  return (
    <Fold label={`Watch the ghosts race${isSecret ? " (it shows the map)" : ""}`}>
      <Ghosts room={room} challenge={challenge} you={view.you} />
    </Fold>
  );
}

interface FoldProps {
  label: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** Its contents are drawn only while it is open, so a long list of challenges stays quick. */
export function Fold({ label, startsOpen = false, children }: FoldProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
