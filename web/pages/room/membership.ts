import type { RoomView } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";

/** "3 pupils", or among friends "3 players". */
export function headCount({ kind, members }: RoomView): string {
  return counted(members.length, kind === "class" ? "pupil" : "player");
}

export function ownName({ members, you }: RoomView): string {
  return members.find(({ id }) => id === you)?.name ?? "";
}
