import { pick, type Random } from "../../game/random.ts";
import type { Plan } from "../../game/rules.ts";
import {
  ARMOUR,
  EXIT,
  GOLD,
  isSamePoint,
  LANTERN,
  neighbour,
  POTION,
  type Point,
  SWORD,
  stepsBetween,
} from "../grid.ts";
import type { DungeonAction, DungeonView, Fighter } from "../schemas.ts";
import { ARENA } from "../variants.ts";
import { COVERED, recall, UNSEEN } from "../view/memory.ts";
import { canReach, type Wanted, type Way, wayTo } from "../view/paths.ts";
import { canPickUp, openMoves } from "./random.ts";

/** How far out of its way it goes for an item, and to get round somebody. */
const DETOUR = 4;
/** Armour can make blows useless, and a look does not show who wears it. So a fight has a limit. */
const MOST_BLOWS = 10;
const TRUCE_TURNS = 5;
/** A way round can lead out of sight of what it avoids, and so back again. Then it pushes through. */
const MOST_SWERVES = 4;
const BOLD_TURNS = 2;

const END_TURN: DungeonAction = { type: "endturn" };

/** One decision in the arena. It uses nothing that the text protocol would not tell it. */
class Decision {
  private readonly crowd: Point[];

  constructor(
    private readonly view: DungeonView,
    private readonly self: Fighter,
    private readonly random: Random,
    private readonly plan: Plan,
  ) {
    this.crowd = view.others.map(({ position }) => position);
  }

  /** Its aims, the most pressing first. */
  make(isHunter: boolean): DungeonAction {
    const { gold, goal } = this.view;
    const isRich = gold >= goal;
    return (
      this.pickUp() ??
      (isRich ? this.seek(EXIT, true) : undefined) ??
      this.flee() ??
      this.goTo((tile, x, y) => this.isOfUse(tile) && !this.isOccupied([x, y]), DETOUR) ??
      (isHunter && !isRich ? this.rob() : undefined) ??
      (isRich ? undefined : this.seek(GOLD, false)) ??
      this.explore() ??
      // With the map explored, what it lacks is in somebody's pocket or under their feet.
      this.rob() ??
      this.seek(COVERED, true) ??
      (isRich ? undefined : this.seek(GOLD, true)) ??
      this.patrol()
    );
  }

  private isOccupied(point: Point): boolean {
    return this.crowd.some((other) => isSamePoint(other, point));
  }

  private seek(wanted: string, evenIfOccupied: boolean): DungeonAction | undefined {
    if (!canReach(this.view.memory, this.view.position, wanted)) return undefined;
    return this.goTo(
      (tile, x, y) => tile === wanted && (evenIfOccupied || !this.isOccupied([x, y])),
    );
  }

  private explore(): DungeonAction | undefined {
    const action = this.plan.hasExplored ? undefined : this.goTo((tile) => tile === UNSEEN);
    if (!action) this.plan.hasExplored = 1;
    return action;
  }

  /** An item costs a point a turn, so one that is about to leave has no use for any. */
  private isOfUse(tile: string): boolean {
    const { items, health } = this.self;
    if (tile === POTION) return health <= ARENA.health;
    if (this.view.gold >= this.view.goal || items.includes(tile)) return false;
    return tile === SWORD || tile === ARMOUR || (tile === LANTERN && items === "");
  }

  private pickUp(): DungeonAction | undefined {
    const here = recall(this.view.memory, this.view.position);
    return canPickUp(this.view) && (here === GOLD || this.isOfUse(here))
      ? { type: "pickup" }
      : undefined;
  }

  /** One blow from death, it backs away from whoever is near. */
  private flee(): DungeonAction | undefined {
    const { health, turns } = this.self;
    // Only every other turn, or a neighbour that never moves could keep it from its goal.
    if (health > 1 || this.crowd.length === 0 || turns % 2 === 1) return undefined;
    const safety = (point: Point): number =>
      Math.min(...this.crowd.map((other) => stepsBetween(other, point)));
    const { position } = this.view;
    return openMoves(this.view).find(
      (move) =>
        move.type === "move" && safety(neighbour(position, move.direction)) > safety(position),
    );
  }

  private get isAtTruce(): boolean {
    return this.self.turns < (this.plan.truceUntil ?? 0);
  }

  private rob(): DungeonAction | undefined {
    const { others, scores } = this.view;
    const prey = others.filter(({ seat }) => scores[seat]?.gold);
    if (prey.length === 0 || this.isAtTruce) return undefined;
    const isPrey: Wanted = (_, x, y) => prey.some(({ position }) => isSamePoint(position, [x, y]));
    const way = this.find(isPrey, 2 * DETOUR);
    if (!way) return undefined;
    // If they slip out of sight, its patrol goes to where they were.
    [this.plan.x, this.plan.y] = way.end;
    return way.length === 1 ? this.strike(way) : this.follow(way);
  }

  private strike({ firstStep }: Way): DungeonAction {
    const { plan, self } = this;
    plan.blows = (plan.blows ?? 0) + 1;
    if (plan.blows >= MOST_BLOWS) {
      plan.blows = 0;
      plan.truceUntil = self.turns + TRUCE_TURNS;
    }
    return { type: "attack", direction: firstStep };
  }

  /** The way round the others if that is not much longer, and otherwise the way through them. */
  private find(isWanted: Wanted, longest?: number): Way | undefined {
    const { memory, position } = this.view;
    const direct = wayTo(memory, position, isWanted, [], longest);
    const { plan, self } = this;
    if (!direct || this.crowd.length === 0 || self.turns < (plan.boldUntil ?? 0)) return direct;
    const inTheWay = this.crowd.filter((point) => !isWanted(recall(memory, point), ...point));
    const round = wayTo(memory, position, isWanted, inTheWay, direct.length + DETOUR) ?? direct;
    if (round.firstStep !== direct.firstStep) {
      plan.swerves = ((plan.swerves ?? 0) + 1) % MOST_SWERVES;
      if (plan.swerves === 0) plan.boldUntil = self.turns + BOLD_TURNS;
    }
    return round;
  }

  private goTo(isWanted: Wanted, longest?: number): DungeonAction | undefined {
    const way = this.find(isWanted, longest);
    return way && this.follow(way);
  }

  private follow(way: Way): DungeonAction {
    if (!this.isOccupied(neighbour(this.view.position, way.firstStep))) {
      return { type: "move", direction: way.firstStep };
    }
    const fights =
      !this.isAtTruce && (this.self.items.includes(SWORD) || this.random.below(3) === 0);
    return fights ? this.strike(way) : this.stepAside();
  }

  /** Makes room, and waits there for the other to pass. */
  private stepAside(): DungeonAction {
    const moves = openMoves(this.view);
    this.plan.waitsIn = this.self.turns;
    return moves.length ? pick(this.random, moves) : END_TURN;
  }

  /** Walks from one known place to another, to come upon players and the gold that they drop. */
  private patrol(): DungeonAction {
    const { plan, random, view } = this;
    const toTarget = (): DungeonAction | undefined =>
      this.goTo((_, x, y) => x === plan.x && y === plan.y);
    const onward =
      plan.x === view.position[0] && plan.y === view.position[1] ? undefined : toTarget();
    if (onward) return onward;

    const places: Point[] = [];
    wayTo(view.memory, view.position, (_, x, y) => {
      places.push([x, y]);
      return false;
    });
    if (places.length === 0) return END_TURN;
    [plan.x, plan.y] = pick(random, places);
    return toTarget() ?? END_TURN;
  }
}

/** Gathers gold and items, and fights when it is barred or no gold is left. A hunter robs at sight. */
export function fight(
  view: DungeonView,
  random: Random,
  plan: Plan,
  isHunter = false,
): DungeonAction {
  const self = view.arena;
  if (!self || plan.waitsIn === self.turns) return END_TURN;
  return new Decision(view, self, random, plan).make(isHunter);
}
