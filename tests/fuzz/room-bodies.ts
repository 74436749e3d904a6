import fc from "fast-check";
import { handIn } from "../support/room.ts";
import { mostly, scrap } from "./fuzz.ts";

const ROOM = "POST /api/rooms/{id}";
const CHALLENGE = `${ROOM}/challenges/{challenge}`;

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const name = mostly(fc.constantFrom("Ada", "Di", "=1+1", "<b>", "شيماء"), scrap);
const id = fc.constantFrom("a", "b");
const member = fc.constant("<member>");
const typed = (type, fields) => fields.map((each) => ({ type, ...each }));

/** Valid bodies for a room's routes, with challenges of this kind of game. */
export const roomBodiesFor = ({ create }) => ({
  "POST /api/rooms": some({
    title: name,
    name,
    run: fc.constant({ game: "<game>", token: "<seat>" }),
  }),
  [`${ROOM}/join`]: fc.oneof(fc.record({ name, id }), fc.constant({ code: "<place>" })),
  [`${ROOM}/actions`]: fc.record({
    action: fc.oneof(
      typed("configure", some({ title: name, locked: fc.boolean(), hidesResults: fc.boolean() })),
      typed("rename", fc.record({ member, name })),
      typed("remove", fc.record({ member })),
      typed("close", fc.constant({ challenge: "<challenge>" })),
    ),
  }),
  [`${ROOM}/challenges`]: fc
    .tuple(
      fc.oneof(
        fc
          .tuple(create, fc.constantFrom("first", "best"))
          .map(([game, counts]) => ({ ...game, counts })),
        create.map(({ rules, options, settings }) => ({ kind: "pairs", rules, options, settings })),
        fc.constantFrom({ kind: "bot" }, { kind: "lesson", lesson: "walls" }),
      ),
      some({ title: name, id }),
    )
    .map(([challenge, more]) => ({ ...challenge, ...more })),
  [`${CHALLENGE}/hand-ins`]: some({ passed: fc.boolean() }).map((more) =>
    handIn("move('E')", more),
  ),
  [`${CHALLENGE}/scores`]: fc.record({
    member,
    handedIn: fc.constant("<at>"),
    score: fc.record({
      seed: id,
      points: fc.nat(10),
      outOf: fc.constant(10),
      levels: fc.constant({ step: 2 }),
      note: name,
    }),
    race: fc.constant({ won: true, moves: 2, route: "EE" }),
  }),
});
