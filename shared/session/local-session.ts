import { REAL_SEED_AND_TIME } from "../api/secret.ts";
import type { Definition } from "../game/definition.ts";
import { Game } from "../game/game.ts";
import { freshState } from "../game/log/state.ts";
import { ok, type Result } from "../game/result.ts";
import type { Seat, Shapes } from "../game/rules.ts";
import { type GameRequest, setUpGame } from "../game/table/setup.ts";
import type { GameView } from "../game/view.ts";
import type { Whereabouts, World } from "../game/world.ts";
import { type Action, Session } from "./session.ts";

const KEY = "local";
const ATTENDANCE = new Map<string, Whereabouts>([[KEY, "here"]]);
const WORLD: World = { ...REAL_SEED_AND_TIME, attendance: () => ATTENDANCE, allowsChat: true };

/** One person's seat in a whole game that runs in this process. Nothing is stored. */
export class LocalSession<T extends Shapes> extends Session<T> {
  game: GameView<T>;

  private constructor(
    private readonly engine: Game<T>,
    private readonly seat: Seat,
  ) {
    super();
    this.game = engine.view(seat);
  }

  static start<T extends Shapes>(
    definition: Definition<T>,
    request: GameRequest,
    world: World = WORLD,
  ): Result<LocalSession<T>> {
    const setup = setUpGame(definition, KEY, request, world);
    if (!setup.ok) return setup;
    const engine = new Game(definition, freshState(setup.value), world);
    const joined = engine.join({ key: KEY, name: "You" });
    return joined.ok ? ok(new LocalSession(engine, joined.value.answer)) : joined;
  }

  act(action: Action<T>): Result<void> {
    const { engine, seat, game: before } = this;
    const acted = engine.act(seat, { actions: [action] });
    if (!acted.ok) return acted;
    this.game = engine.view(seat);
    this.notify({ before, events: engine.update(seat, acted.value.change).events });
    return ok(undefined);
  }
}
