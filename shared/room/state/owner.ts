import type { OwnerAction } from "../../api/room-requests.ts";
import { ok, type Result } from "../../game/result.ts";
import { close } from "./challenges.ts";
import { remove, rename } from "./members.ts";
import type { Room } from "./room.ts";

export function act(room: Room, action: OwnerAction): Result<unknown> {
  switch (action.type) {
    case "configure":
      return ok(configure(room, action));
    case "rename":
      return rename(room, action.member, action.name);
    case "remove":
      return remove(room, action.member);
    case "close":
      return close(room, action.challenge);
  }
}

function configure(room: Room, action: Extract<OwnerAction, { type: "configure" }>): void {
  const { head } = room;
  const { locked = head.locked, hidesResults = head.hidesResults } = action;
  const title = action.title || head.title;
  if (hidesResults !== head.hidesResults) {
    for (const { id } of room.state.challenges) room.world.news().challenges.set(id, "everyone");
  } else if (title === head.title && locked === head.locked) return;
  Object.assign(head, { title, locked, hidesResults });
  room.saveHead();
}
