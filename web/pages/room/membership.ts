import type { Refusal } from "#shared/game/result.ts";
import type { RoomView } from "#shared/room/view.ts";

/** Whether a token will never open its room again. */
export function isShutOut(refusal: Refusal | undefined): boolean {
  return refusal?.code === "wrong_token" || refusal?.code === "no_such_room";
}

export function ownName({ members, you }: RoomView): string {
  return members.find(({ id }) => id === you)?.name ?? "";
}
