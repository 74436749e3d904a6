import type { RemoteSeat } from "../../shared/api/remote-seat.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { defaultName } from "../../shared/game/charter.ts";
import { ok, type Result } from "../../shared/game/result.ts";
import type { ChatLine } from "../../shared/game/schemas.ts";

type Listener = (line: Pick<ChatLine, "name" | "text">) => void;

/** Where the arena's HELLO and SHOUT go. */
export interface Talk {
  rename(name: string): Promise<Result<void>>;
  say(text: string): Promise<Result<void>>;
  /** Until the function that this returns is called. */
  listen(listener: Listener): () => void;
}

export function talkAt(remote: RemoteSeat<DungeonShapes>): Talk {
  return {
    rename: (name) => remote.live.act({ type: "rename", name }),
    say: (text) => remote.live.act({ type: "chat", text }),
    listen: (listener) => remote.listen(listener),
  };
}

/** In a round on this computer, only the one who shouts is listening. */
export function echo(): Talk {
  let ownName = defaultName(0);
  let hear: Listener | undefined;
  return {
    async rename(name: string): Promise<Result<void>> {
      ownName = name;
      return ok(undefined);
    },
    say: async (text) => ok(hear?.({ name: ownName, text })),
    listen(listener: Listener): () => void {
      hear = listener;
      return () => {
        hear = undefined;
      };
    },
  };
}
