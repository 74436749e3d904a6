/** Calls `work` with each item, at most `width` at a time. Each lane has its own number. */
export async function inLanes<Item>(
  items: readonly Item[],
  width: number,
  work: (item: Item, lane: number) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: width }, async (_, lane) => {
      for (const item of queue) await work(item, lane);
    }),
  );
}
