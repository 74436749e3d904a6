import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DungeonMap } from "../../../../shared/dungeon/schemas.ts";
import { ok } from "../../../../shared/game/result.ts";
import { useLoaded } from "../../../ui/loading.tsx";
import { makeMapFragment } from "./map-link.ts";

const USES = {
  "/map": "Play it",
  "/watch": "Let a bot try",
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
