// The package's main export: the engine and the API client. It runs in Node, a browser or a Worker.

export { Client } from "./api/client.ts";
export type {
  DifficultyLevel,
  PebblesAction,
  PebblesEvent,
  PebblesInit,
  PebblesPlayer as Player,
  PebblesState as GameState,
} from "./api/pebbles.ts";
export type { ActReply, Seated, ServerMessage } from "./api/replies.ts";
export type { ActRequest, ClientMessage, CreateRequest, JoinRequest } from "./api/requests.ts";
export {
  clever as cleverDungeonBot,
  explorer as explorerDungeonBot,
  hunter as hunterDungeonBot,
  random as randomDungeonBot,
  stalker as stalkerDungeonBot,
} from "./dungeon/bots/house-bots.ts";
export { generateMap } from "./dungeon/generate/generate.ts";
export {
  DIRECTIONS,
  type Direction,
  EXIT,
  FLOOR,
  GOLD,
  neighbour,
  type Point,
  WALL,
} from "./dungeon/grid.ts";
export { type BestRoute, RouteFinder } from "./dungeon/map/best-route.ts";
export { bundledMaps } from "./dungeon/map/bundled.ts";
export { type ParsedMap, parseMap, parseMapFile } from "./dungeon/map/parse.ts";
export { dungeonRules } from "./dungeon/rules/rules.ts";
export type {
  DungeonAction,
  DungeonMap,
  DungeonOptions,
  DungeonShapes,
  DungeonView,
  Memory,
} from "./dungeon/schemas.ts";
export type { Variant } from "./dungeon/variants.ts";
export { COVERED, recall, UNSEEN } from "./dungeon/view/memory.ts";
export { openWays, stepTowards, wayTo } from "./dungeon/view/paths.ts";
export type { GameAction } from "./game/actions.ts";
export { pick, type Random, randomStream } from "./game/random.ts";
export type { Replay } from "./game/replay/replay.ts";
export type { Refusal, Remark, Result } from "./game/result.ts";
export { Round, type Step } from "./game/round.ts";
export { type Bot, OVERHEAD, type Plan, type Rules, type Seat, type Shapes } from "./game/rules.ts";
export type { Outcome } from "./game/schemas.ts";
export { advance, type GameView, type Update } from "./game/view.ts";
export {
  learner as learnerHeapBot,
  perfect as perfectHeapBot,
  random as randomHeapBot,
} from "./heap/bots.ts";
export { HeapGame, type HeapResult } from "./heap/heap-game.ts";
export { HeapBot as BotPlayer, type HeapChoice, type HeapPlayer } from "./heap/player.ts";
export { type HeapShapes, heapRules } from "./heap/rules.ts";
export type { HeapOptions, HeapView, Take } from "./heap/schemas.ts";
export { MIN_TAKE, mostToTake, PEBBLES, STICKS } from "./heap/view.ts";
export { RemoteSession as LiveGame } from "./session/remote-session.ts";

// A program's own rules may refuse with codes of their own. Parlour's code is checked without this file.
declare module "./game/refusal-codes.ts" {
  interface RefusalCodes {
    [own: string]: number;
  }
}
