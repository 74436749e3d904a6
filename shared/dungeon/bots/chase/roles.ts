import type { Bot, Plan } from "../../../game/rules.ts";
import type { ChaseView, DungeonAction, DungeonShapes, DungeonView } from "../../schemas.ts";
import { CHASE } from "../../variants.ts";
import { COVERED, recall } from "../../view/memory.ts";
import { blunder, collect, LEAVE, LOOK } from "./random.ts";
import { pounce, stalk } from "./stalker.ts";

type Choose = Bot<DungeonShapes>["choose"];

/** A turn in the search for gold and an exit, unless there is nowhere left to try. */
type Seek = (view: DungeonView, plan: Plan) => DungeonAction | undefined;

/** A bot that plays to get out. As the villain it does too, but it never passes up the hero. */
export function afterGold(seek: Seek): Choose {
  return (view, random, plan) => {
    const isVillain = view.chase?.role === "villain";
    const action = (isVillain && (collect(view) ?? pounce(view, plan))) || seek(view, plan);
    if (action) return action;
    // Its own tile shows only from another.
    if (recall(view.memory, view.position) === COVERED) return blunder(view, random);
    return isVillain ? stalk(view, random, plan) : holdOut(view.chase);
  };
}

/** A bot that, as the villain, plays only for the catch. */
export function afterHero(asHero: Choose): Choose {
  return (view, random, plan) =>
    (view.chase?.role === "villain" ? stalk : asHero)(view, random, plan);
}

/** With too little gold left to win, a hero keeps watch for a draw, while there can be one. */
function holdOut(chase: ChaseView | undefined): DungeonAction {
  return chase && chase.villain !== null && chase.turns.hero <= CHASE.turns ? LOOK : LEAVE;
}
