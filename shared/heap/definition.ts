import * as z from "zod";
import type { Definition } from "../game/definition.ts";
import { parse } from "../game/parse.ts";
import { ok } from "../game/result.ts";
import { capitalised, counted } from "../text.ts";
import { heapBots } from "./bots.ts";
import { type HeapShapes, heapRules } from "./rules.ts";
import { heapOptions, heapRequest, heapView, take, took } from "./schemas.ts";
import { type Ending, PEBBLES, pieceOf, STICKS } from "./view.ts";

const schemas = {
  request: heapRequest,
  actions: [take],
  options: heapOptions,
  shown: heapOptions,
  event: took,
  view: heapView,
  reveal: z.null(),
};

function defineHeap(id: string, ending: Ending): Definition<HeapShapes> {
  return {
    id,
    title: capitalised(id),
    rules: heapRules(ending),
    bots: heapBots,
    defaultSeats: [{ kind: "human" }, { kind: "bot", bot: "random" }],
    schemas,
    wordAction: ({ count }) => `takes ${counted(count, pieceOf(ending))}`,
    configure(request, _seedAndTime, earlier) {
      const base = earlier?.options ?? ending.defaults;
      const parsed = parse(heapRequest, request);
      if (!parsed.ok) return parsed;
      const { count = base.count, maxTake = base.maxTake, first = base.first } = parsed.value;
      return ok({ count, maxTake, first });
    },
  };
}

export const pebbles = defineHeap("pebbles", PEBBLES);
export const sticks = defineHeap("sticks", STICKS);

export const HEAP_GAMES = { sticks, pebbles };
