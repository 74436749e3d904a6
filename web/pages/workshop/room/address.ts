/** What in the workshop's address ties it to a room. With a `member`, the owner reads their hand-in. */
export type RoomQuery = Partial<Record<"room" | "challenge" | "member", string>>;

export function workshopAddress(
  lesson: string | undefined,
  { room, challenge, member }: RoomQuery,
): string {
  const given = Object.entries({ room, challenge, member, lesson }).flatMap(([name, value]) =>
    value ? [[name, value]] : [],
  );
  return given.length > 0 ? `/workshop?${new URLSearchParams(given)}` : "/workshop";
}
