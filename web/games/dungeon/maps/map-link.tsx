import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { makeMap, parseMap } from "#shared/dungeon/map/parse.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { makeFragment, parseFragment } from "../../../browser/fragment.ts";
import { useFragment } from "../../../browser/hooks.ts";
import { useLoaded } from "../../../ui/loading.tsx";
import { type MapInput, NO_MAP } from "./map-input.ts";

const USES = {
  "/map": "Play it",
  "/watch": "Let a bot try",
  "/workshop": "Run your own bot",
  "/editor": "Edit it",
  "/new/dungeon": "Play with friends",
};

/** Links that take this map to the site's other pages. */
export function MapLinks({ map }: { map: DungeonMap }): VNode {
  const key = useMemo(() => JSON.stringify(map), [map]);
  const fragment = useLoaded(() => makeMapFragment(map).then(ok), key);
  const others = Object.entries(USES).filter(([path]) => path !== location.pathname);
  return (
    <nav class="row even" aria-label="This map">
      {others.map(([path, label]) => (
        <a key={path} class="button" href={fragment?.ok ? path + fragment.value : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

/** The same fragment goes after /map, /watch, /workshop, /editor and /new/dungeon. */
export function makeMapFragment(map: DungeonMap): Promise<string> {
  return makeFragment({ map: makeMap(map) });
}

export async function parseMapFragment(fragment: string): Promise<Result<DungeonMap>> {
  const link = await parseFragment(
    fragment,
    (value): value is { map: string } => "map" in value && typeof value.map === "string",
  );
  if (!link.ok) return link;
  const parsed = parseMap(link.value.map);
  return parsed.ok ? ok(parsed.value.map) : refuse("bad_link", parsed.error.message);
}

/** The map in the page's address: `null` if there is none, and `undefined` while it is read. */
export function useLinkedMap(): Result<DungeonMap> | null | undefined {
  const fragment = useFragment();
  const linked = useLoaded(() => parseMapFragment(fragment), fragment);
  return fragment ? linked : null;
}

/** Hands over the map in the address, once. Left there, it would replace later work at a reload or Back. */
export function useBroughtMap(take: ((input: MapInput) => void) | undefined): void {
  const linked = useLinkedMap();
  useLayoutEffect(() => {
    if (!linked || !take) return;
    history.replaceState(history.state, "", location.pathname);
    take(linked.ok ? { text: makeMap(linked.value) } : { ...NO_MAP, unread: linked });
  }, [linked]);
}
