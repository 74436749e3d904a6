import { expect, test } from "vitest";
import { parseLink } from "../../shared/api/link.ts";
import { actRequest, clientMessage, createRequest } from "../../shared/api/requests.ts";
import { parse } from "../../shared/game/parse.ts";
import * as actions from "../support/actions.ts";

test.each([
  ["parlour.example.dev/g/1a", "https://parlour.example.dev"],
  ["<HTTP://parlour.example.dev/g/1a>.", "http://parlour.example.dev"],
  ["localhost:8787/g/1a", "http://localhost:8787"],
  ["192.0.2.7/g/1a", "http://192.0.2.7"],
  ["teacher.local/g/1a", "http://teacher.local"],
  ["teacher.example.org:8787/g/1a", "http://teacher.example.org:8787"],
])("the link %s is to %s", (link, origin) => {
  expect(parseLink(link).value).toMatchObject({ client: { origin }, id: "1a" });
});

const { START, RESIGN, PICKUP, END_TURN, take, step, attack, chat } = actions;

test.each([
  ...[START, RESIGN, PICKUP, END_TURN, take(1), step("N"), attack("N"), chat("Hi")].map(
    (action) => [action.type, actRequest, (more) => ({ action: { ...action, ...more } })],
  ),
  ["hello", clientMessage, (more) => ({ type: "hello", ...more })],
  ["a seat", createRequest, (more) => ({ rules: "sticks", seats: [{ kind: "human", ...more }] })],
])("a field that %s does not have is refused, and not ignored", (_, schema, request) => {
  expect(parse(schema, request({})).ok).toBe(true);
  expect(parse(schema, request({ tokn: 1 })).error.message).toContain('There is no field "tokn"');
});
