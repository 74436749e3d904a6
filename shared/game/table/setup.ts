import { counted, listed } from "../../text.ts";
import { type Base, type Definition, findBot } from "../definition.ts";
import type { GameSetup, PlayerInfo } from "../log/entries.ts";
import { ok, type Result, refuse } from "../result.ts";
import { checkRoom } from "../round.ts";
import type { Seat, Shapes } from "../rules.ts";
import type { SeatRequest, Settings } from "../schemas.ts";
import { defaultName } from "../seats.ts";
import { DEFAULT_SETTINGS } from "../view.ts";
import type { SeedAndTime } from "../world.ts";

export interface GameRequest {
  options?: object;
  settings?: Partial<Settings>;
  seats?: readonly SeatRequest[];
}

/** Checks a request for a new game, and fills in its defaults. */
export function setUpGame<T extends Shapes>(
  definition: Definition<T>,
  id: string,
  request: GameRequest,
  seedAndTime: SeedAndTime,
): Result<GameSetup<T>> {
  const seats = playersFor(definition, request.seats ?? definition.defaultSeats);
  if (!seats.ok) return seats;
  const options = resolveOptions(definition, request.options, seedAndTime, seats.value.length);
  if (!options.ok) return options;
  const settings = { ...DEFAULT_SETTINGS, ...request.settings };
  // A host who starts the game may do so with seats left empty.
  const crowded =
    !settings.waitForHost && checkRoom(definition.rules, options.value, seats.value.length);
  if (crowded) return crowded;
  return ok({ id, rules: definition.id, options: options.value, settings, seats: seats.value });
}

export function resolveOptions<T extends Shapes>(
  definition: Definition<T>,
  request: object | undefined,
  seedAndTime: SeedAndTime,
  seatCount: number,
  base?: Base<T>,
): Result<T["options"]> {
  const options = definition.configure(request ?? {}, seedAndTime, base);
  if (!options.ok) return options;
  const { first } = options.value;
  if (first === "random" || first < seatCount) return options;
  const choices = [...Array.from({ length: seatCount }, (_, seat) => String(seat)), '"random"'];
  return refuse("malformed", `first: There is no seat ${first}. Use ${listed(choices, "or")}.`);
}

export function botInfo({ id, bots }: Definition, bot: string): Result<PlayerInfo> {
  const found = findBot(bots, bot, id);
  return found.ok ? ok({ kind: "bot", name: found.value.name, bot }) : found;
}

/** "Clever 2", where there is a "Clever" already. */
export function numbered(bot: PlayerInfo, others: readonly PlayerInfo[]): PlayerInfo {
  let { name } = bot;
  for (let number = 2; others.some((other) => other.name === name); number++) {
    name = `${bot.name} ${number}`;
  }
  return { ...bot, name };
}

export function withBotIn(players: PlayerInfo[], seats: Seat[], bot: PlayerInfo): PlayerInfo[] {
  const result = [...players];
  for (const seat of seats) result[seat] = numbered(bot, result.slice(0, seat));
  return result;
}

function playersFor(
  definition: Definition,
  requests: readonly SeatRequest[],
): Result<PlayerInfo[]> {
  const { minSeats, maxSeats } = definition.rules;
  if (requests.length < minSeats || requests.length > maxSeats) {
    const range = `${minSeats === maxSeats ? "" : `${minSeats} to `}${counted(maxSeats, "seat")}`;
    return refuse("malformed", `seats: Give ${range}, not ${requests.length}.`);
  }
  if (!requests.some(({ kind }) => kind === "human")) {
    return refuse("malformed", 'seats: Give at least one seat of the kind "human".');
  }
  const players: PlayerInfo[] = [];
  for (const [seat, request] of requests.entries()) {
    const player =
      request.kind === "bot"
        ? botInfo(definition, request.bot)
        : ok<PlayerInfo>({ kind: "human", name: defaultName(seat) });
    if (!player.ok) return player;
    players.push(numbered(player.value, players));
  }
  return ok(players);
}
