import type { Refusal } from "#shared/game/result.ts";
import type { RoomView } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";

/** Whether a token will never open its room again. */
export function isShutOut(refusal: Refusal | undefined): boolean {
  return refusal?.code === "wrong_token" || refusal?.code === "no_such_room";
}

/** "3 pupils", or among friends "3 players". */
export function headCount({ kind, members }: RoomView): string {
  return counted(members.length, kind === "class" ? "pupil" : "player");
}

export function ownName({ members, you }: RoomView): string {
  return members.find(({ id }) => id === you)?.name ?? "";
}
