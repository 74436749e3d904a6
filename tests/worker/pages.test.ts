import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();

async function previewOf(path) {
  const response = await fetch(new URL(path, server.origin));
  expect(response.status).toBe(200);
  const tags = (await response.text()).matchAll(/property="og:(\w+)"\s+content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, property, content]) => [property, content]));
}

test("a game's link previews as an invitation, takes no seat, and keeps a name as text", async () => {
  const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN], name: '"><b>A&amp;' });
  const name = "&quot;&#62;&#60;b&#62;A&#38;amp;";
  expect((await previewOf(ada.first.url)).title).toBe(`${name} invites you to play Sticks`);
  expect((await ada.read()).version).toBe(ada.first.version);
  await server.join(ada, { name: "Grace" });
  expect((await previewOf(ada.first.url)).title).toBe(`Sticks, with ${name} and Grace`);
  expect((await previewOf(`${ada.first.url}/replay/1`)).title).toBe("A replay of Sticks");
});

test("a chase's link names the chase", async () => {
  const options = { variant: "chase" };
  const ada = await server.create({
    rules: "dungeon",
    options,
    seats: [HUMAN, HUMAN],
    name: "Ada",
  });
  expect((await previewOf(ada.first.url)).title).toBe("Ada invites you to play The Chase");
});

test.each([
  ["/g/nothing", "Parlour: three small games"],
  [`/g/${"0".repeat(20)}`, "Parlour: three small games"],
  ["/g/", "Parlour: three small games"],
  ["/class/dungeon", "Dungeon of Dooom"],
  ["/class/chase", "The Chase"],
  ["/class/a/b", "Parlour: three small games"],
  ["/map", "A dungeon, drawn for you to play"],
])("%s previews with a title and a picture that exists", async (path, wanted) => {
  const { title, image } = await previewOf(path);
  expect(title).toBe(wanted);
  expect(new URL(image).origin).toBe(server.origin);
  expect((await fetch(image)).headers.get("Content-Type")).toBe("image/jpeg");
});

test.each(["/", "/editor", "/new/sticks"])("%s has the usual preview", async (path) => {
  const { title, image } = await previewOf(path);
  expect(title).toBe("Parlour: three small games");
  expect((await fetch(server.origin + image)).headers.get("Content-Type")).toBe("image/jpeg");
});

test("each icon in the manifest is served", async () => {
  const { icons } = await (await fetch(`${server.origin}/manifest.webmanifest`)).json();
  const types = icons.map(async ({ src }) =>
    (await fetch(server.origin + src)).headers.get("Content-Type"),
  );
  expect(await Promise.all(types)).toEqual(["image/svg+xml", "image/png", "image/png"]);
});

test("the OpenAPI document is written by the build, so no request pays for it", async () => {
  const document = await (await fetch(`${server.origin}/api/openapi.json`)).text();
  expect(JSON.parse(document).openapi).toBe("3.1.0");
  expect(readFileSync("dist/worker/index.js", "utf8").includes(JSON.stringify(document))).toBe(
    true,
  );
});
