import { BOT, FLOOR, GOLD, neighbour, PERSON, POTION } from "#shared/dungeon/grid.ts";
import { type Command, makeCommand } from "#shared/dungeon/protocol/commands.ts";
import { parseReplyLine, type ReplyLine } from "#shared/dungeon/protocol/parse-reply.ts";
import type {
  DungeonAction,
  DungeonEvent,
  DungeonShapes,
  DungeonView,
  Figure,
} from "#shared/dungeon/schemas.ts";
import {
  ARENA,
  type Role,
  VARIANTS,
  type Variant,
  type VariantRules,
} from "#shared/dungeon/variants.ts";
import { enterChase } from "#shared/dungeon/view/chase.ts";
import { recall, remember } from "#shared/dungeon/view/memory.ts";
import { foldDungeon, outsideView } from "#shared/dungeon/view/view.ts";
import type { Random } from "#shared/game/random.ts";
import type { Bot, Plan } from "#shared/game/rules.ts";
import { keyboard } from "../../terminal/keyboard.ts";
import { print } from "../../terminal/output.ts";

const SELF = 0;
/** A look does not tell players apart, so all the others count as this one seat. */
const RIVAL = 1;
const TURNS_TO_FIND_GOLD = 3;

class RoundOver extends Error {}

/** Whoever referees the bot's round. */
export interface RemoteReferee {
  send(command: Command): void;
  /** Its next line, if that is of any use. */
  read(): Promise<ReplyLine | undefined>;
}

const onStdio: RemoteReferee = {
  send: (command) => print(makeCommand(command)),
  async read() {
    const line = await keyboard().read();
    return line === undefined ? { type: "end" } : parseReplyLine(line);
  },
};

/** A view that is built from the referee's lines alone. */
class ProtocolClient {
  view: DungeonView;
  private readonly self = {
    health: Number(ARENA.health),
    items: "",
    points: 0,
    turns: 0,
    misses: 0,
  };
  private isToMove = false;

  constructor(
    private readonly variant: VariantRules,
    private readonly referee: RemoteReferee,
    role: Role,
  ) {
    const nobody = { gold: 0, moves: 0 };
    this.view = {
      ...outsideView(0, [nobody, nobody]),
      arena: variant.hasFights ? this.self : null,
    };
    if (variant.hasVillain) this.view = enterChase(this.view, seatsWith(role));
  }

  async greet(): Promise<void> {
    if (this.variant.isBlind) return this.attempt({ type: "wait" });
    if (!this.variant.dialect.hasNotices) this.referee.send({ type: "hello", text: "" });
    await this.hear("gold");
  }

  /** Waits for its turn, and finds out how things stand. */
  async prepare(): Promise<void> {
    const { hasNotices } = this.variant.dialect;
    if (this.variant.isBlind) return;
    do {
      if (hasNotices && !this.isToMove) await this.hear("startturn");
      this.referee.send({ type: "look" });
      await this.hearLook();
      if (!hasNotices) return;
      this.referee.send({ type: "apget" });
      await this.hear("ap");
    } while (!this.isToMove);
  }

  async perform(action: DungeonAction): Promise<void> {
    if (this.variant.isBlind) return this.attempt(action);
    this.referee.send(action);
    const heard = await this.hear("verdict", action.type === "endturn" ? "endturn" : "verdict");
    if (heard.type !== "verdict" || !heard.succeeded) return;
    const { view, self } = this;
    if (action.type === "move") {
      const position = neighbour(view.position, action.direction);
      this.view = foldDungeon({ ...view, position }, { type: "moved", seat: SELF }, SELF);
    } else if (action.type === "pickup") {
      const tile = recall(view.memory, view.position);
      // Some referees draw the player over their own tile, so no look would show the thing gone.
      this.view = { ...view, memory: remember(view.memory, view.position, [FLOOR]) };
      if (!this.variant.dialect.hasNotices) this.addGold(SELF, 1);
      else if (tile !== GOLD && tile !== POTION) self.items += tile;
    }
  }

  /** In the chase, tells the view what the engine would have: a turn, a try, and what came of it. */
  private async attempt(action: DungeonAction): Promise<void> {
    const { type } = action;
    const role = this.view.chase?.role ?? "hero";
    this.referee.send(action);
    this.fold({ type: "turned", role });
    let succeeded = true;
    if (type === "look") await this.hearLook();
    else {
      const heard = await this.hear(type === "wait" ? "gold" : type === "exit" ? "end" : "verdict");
      succeeded = heard.type !== "verdict" || heard.succeeded;
    }
    this.fold({ type: "tried", action, succeeded });
    if (succeeded && type === "move") this.fold({ type: "moved", seat: SELF });
    if (succeeded && type === "pickup") this.addGold(SELF, 1);
    // The protocol never says that there is no other player, so one is taken to be there.
    this.fold({ type: "turned", role: otherThan(role) });
  }

  private fold(event: DungeonEvent): void {
    this.view = foldDungeon(this.view, event, SELF);
  }

  private async hearLook(): Promise<void> {
    const look: string[] = [];
    do {
      const row = await this.hear("row");
      if (row.type === "row") look.push(row.tiles);
    } while (look.length < (look[0]?.length ?? 0));

    const { position } = this.view;
    const reach = (look.length - 1) / 2;
    const others = look.flatMap((row, y) =>
      [...row].flatMap((tile, x): Figure[] =>
        !this.variant.sharesTiles &&
        (tile === PERSON || tile === BOT) &&
        (x !== reach || y !== reach)
          ? [{ seat: RIVAL, position: [position[0] + x - reach, position[1] + y - reach] }]
          : [],
      ),
    );
    this.fold({ type: "saw", position, look, others });
  }

  /** The referee's next line of one of these types. Each line on the way is taken in too. */
  private async hear(...types: ReplyLine["type"][]): Promise<ReplyLine> {
    for (;;) {
      const reply = await this.referee.read();
      if (reply) this.takeIn(reply);
      if (reply && types.includes(reply.type)) return reply;
    }
  }

  private takeIn(reply: ReplyLine): void {
    const { self } = this;
    switch (reply.type) {
      case "end":
        throw new RoundOver();
      case "gold":
        this.view = { ...this.view, goal: reply.number };
        break;
      case "ap":
        self.points = reply.number;
        break;
      case "hitmod":
        self.health += reply.number;
        break;
      case "treasuremod":
        this.addGold(SELF, reply.number);
        break;
      case "startturn":
        this.isToMove = true;
        break;
      case "endturn":
        this.isToMove = false;
        self.turns++;
        // The protocol never says who carries gold. After a few turns, anyone may.
        if (self.turns === TURNS_TO_FIND_GOLD) this.addGold(RIVAL, 1);
    }
  }

  private addGold(seat: number, amount: number): void {
    const gold = (this.view.scores[seat]?.gold ?? 0) + amount;
    this.fold({ type: "scored", seat, gold });
  }
}

function otherThan(role: Role): Role {
  return role === "hero" ? "villain" : "hero";
}

function seatsWith(role: Role): Parameters<typeof enterChase>[1] {
  return role === "hero"
    ? { hero: SELF, villain: RIVAL, role }
    : { hero: RIVAL, villain: SELF, role };
}

/** The player's end of the protocol, on stdin and stdout unless another referee is given. */
export async function speakDungeon(
  choose: Bot<DungeonShapes>["choose"],
  random: Random,
  variant: Variant,
  { role = "hero", referee = onStdio }: { role?: Role; referee?: RemoteReferee } = {},
): Promise<void> {
  const client = new ProtocolClient(VARIANTS[variant], referee, role);
  const plan: Plan = {};
  try {
    await client.greet();
    for (;;) {
      await client.prepare();
      await client.perform(choose(client.view, random, plan));
    }
  } catch (error) {
    if (!(error instanceof RoundOver)) throw error;
  }
}
