import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { browserTest, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { LONG } from "../support/long.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const forgetful = useServer({ vars: { KEEP_DAYS: String(5 / (24 * 60 * 60)) } });
const visit = useBrowser(server);
const visitForgetful = useBrowser(forgetful);

browserTest("a student's page on another origin plays by HTTP and by socket", async () => {
  const student = createServer((_, response) => response.end("My page")).listen(0, "127.0.0.1");
  onTestFinished(() => student.close().closeAllConnections());
  await once(student, "listening");
  const page = await visit(`http://127.0.0.1:${student.address().port}`, { failing: /409/ });
  const seen = await page.evaluate(async (api) => {
    const post = async (path, body, token) => {
      const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
      const response = await fetch(api + path, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      });
      return { date: response.headers.get("Date"), ...(await response.json()) };
    };
    const { id, token } = await post("", { rules: "sticks" });
    const take = (count) => post(`/${id}/actions`, { action: { type: "take", count } }, token);
    const answers = [await take(1), await take(9)];
    const socket = new WebSocket(`${api.replace("http", "ws")}/${id}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    const { data } = await new Promise((resolve) => socket.addEventListener("message", resolve));
    return [...answers, JSON.parse(data)];
  }, `${server.origin}/api/games`);
  expect(seen).toMatchObject([
    { accepted: 1, date: expect.stringContaining("GMT") },
    { error: { code: "illegal_take" } },
    { game: { you: 0, version: 2 } },
  ]);
});

browserTest("a script that finds its way into a page does not run", async () => {
  const page = await visit("/", { failing: /Content Security Policy/ });
  const blocked = await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", '<img src="/icon.svg" onload="window.ran = 1">');
    return new Promise((resolve) =>
      document.addEventListener("securitypolicyviolation", (event) =>
        resolve(event.violatedDirective),
      ),
    );
  });
  expect([blocked, await page.evaluate(() => window.ran)]).toEqual(["script-src-attr", undefined]);
});

browserTest("no address that the site asks for holds the token", async () => {
  const ada = await server.create({ rules: "sticks" });
  const addresses = [];
  const prepare = (page) => {
    for (const event of ["request", "websocket"])
      page.on(event, (each) => addresses.push(each.url()));
  };
  const page = await visit(ada, { prepare });
  await press(page, "Take 1");
  await sees(page, ".last-move", "Random took");
  expect(addresses.join()).toContain("/socket");
  expect(addresses.join() + page.url()).not.toContain(ada.token);
});

browserTest("a game that expires in an open tab says so", LONG, async () => {
  const page = await visitForgetful("/", { failing: /404/ });
  await press(page, "Play Sticks");
  await seesStatus(page, /Your (turn|move)/);
  await sees(page, "h1", "This game has expired");
});
