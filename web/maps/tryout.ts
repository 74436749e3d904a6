import { newSecret } from "../../shared/api/secret.ts";
import { dungeonBots } from "../../shared/dungeon/house-bots.ts";
import { localOptions } from "../../shared/dungeon/local-options.ts";
import { dungeonRules } from "../../shared/dungeon/rules.ts";
import type { DungeonAction, DungeonMap, DungeonOptions } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import type { Variant } from "../../shared/dungeon/variants.ts";
import type { GameAction } from "../../shared/game/actions.ts";
import { findBot } from "../../shared/game/find-bot.ts";
import type { Occupant } from "../../shared/game/log.ts";
import { LocalPlace } from "../../shared/game/place.ts";
import { ok, type Result, unwrap } from "../../shared/game/result.ts";
import { Round } from "../../shared/game/round.ts";
import type { GameView } from "../../shared/game/view.ts";
import { asGame } from "../frame/local-game.ts";

export const RIVAL = "hunter";

/** A round on one map, in this browser: alone, or in the arena against a bot. */
export class Tryout {
  readonly id = newSecret();
  private readonly options: DungeonOptions;
  private readonly seats: Occupant[];
  private readonly place: LocalPlace<DungeonShapes>;

  constructor(
    map: DungeonMap,
    readonly variant: Variant,
  ) {
    const rivals = variant === "arena" ? [unwrap(findBot(dungeonBots, RIVAL, "dungeon"))] : [];
    this.options = localOptions(variant, map);
    this.seats = [
      { kind: "human", name: "You" },
      ...rivals.map(({ name }): Occupant => ({ kind: "bot", name })),
    ];
    const lineup = this.seats.map(({ kind }) => kind);
    const round = Round.begin(dungeonRules, { options: this.options, lineup, seed: this.id });
    this.place = new LocalPlace(round, rivals);
  }

  get game(): GameView<DungeonShapes> {
    const { round, isOver } = this.place;
    const outcome = isOver ? (round.outcome ?? { winners: [], reason: "abandoned" }) : null;
    const options = dungeonRules.show(this.options);
    const game = asGame(round, 0, { rules: "dungeon", options, seats: this.seats, outcome });
    return outcome ? { ...game, reveal: round.reveal() } : game;
  }

  act(action: DungeonAction | GameAction): Result<void> {
    if (action.type === "resign") void this.place.resign();
    const isMove = "direction" in action || action.type === "pickup" || action.type === "endturn";
    return isMove ? this.place.play(action) : ok(undefined);
  }
}
