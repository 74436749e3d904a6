import type { VNode } from "preact";
import type { DungeonShapes } from "../../shared/dungeon/schemas.ts";
import type { BoardProps } from "../frame/kit.ts";
import { Console } from "./console.tsx";
import { DeedList } from "./deeds.tsx";

export function DungeonAside(props: BoardProps<DungeonShapes>): VNode {
  return (
    <>
      <DeedList {...props} />
      <Console {...props} />
    </>
  );
}
