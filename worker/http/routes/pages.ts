import type { GameView } from "#shared/game/view.ts";
import { DEFINITIONS } from "#shared/registry.ts";
import { listed } from "#shared/text.ts";
import { type App, askGame, type Call } from "../call-game.ts";
import { askRoom } from "../call-room.ts";

// A chat app runs no script, so what it shows for a link has to be in the page as it is served.

/** Variants that the site lists as games of their own. */
const OWN_TITLES = new Map([["chase", "The Chase"]]);

function titleOf(name: string): string | undefined {
  return OWN_TITLES.get(name) ?? DEFINITIONS.find(({ id }) => id === name)?.title;
}

function wordGame({ rules, options, seats, host }: GameView, isReplay: boolean): string {
  const title = OWN_TITLES.get(Reflect.get(options, "variant")) ?? titleOf(rules);
  if (isReplay) return `A replay of ${title}`;
  const players = seats.filter(({ taken }) => taken).map(({ name }) => name);
  return players.length < seats.length
    ? `${seats[host]?.name} invites you to play ${title}`
    : `${title}, with ${listed(players, "and")}`;
}

async function gameTitle(c: Call): Promise<string | undefined> {
  try {
    const game = await askGame(c, (game) => game.read());
    return game ? wordGame(game, c.req.path.includes("/replay")) : undefined;
  } catch {
    // The page itself says what is wrong.
    return undefined;
  }
}

async function roomTitle(c: Call): Promise<string | undefined> {
  const door = await askRoom(c, (room) => room.door()).catch(() => undefined);
  return door?.title;
}

/** Changes one tag of the preview. */
function amend(rewriter: HTMLRewriter, property: string, change: (usual: string) => string): void {
  rewriter.on(`meta[property="${property}"]`, {
    element(meta): void {
      // The rewriter escapes quotation marks, and nothing else.
      const content = change(meta.getAttribute("content") ?? "");
      meta.setAttribute(
        "content",
        content.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
      );
    },
  });
}

async function page(c: Call, title?: string): Promise<Response> {
  const rewriter = new HTMLRewriter();
  amend(rewriter, "og:image", (path) => new URL(path, c.req.url).href);
  amend(rewriter, "og:title", (usual) => title ?? usual);
  const response = rewriter.transform(await c.env.SITE.fetch(new URL("/", c.req.url)));
  response.headers.delete("ETag");
  return response;
}

/** The manual is static files, so a request that reaches the Worker is for none of them. */
async function missingFromManual(c: Call): Promise<Response> {
  const { body, headers } = await c.env.SITE.fetch(new URL("/docs/no-such-page", c.req.url));
  const response = new Response(body, { status: 404, headers });
  response.headers.delete("ETag");
  return response;
}

/** The API, a hashed file, or a file at the top such as /favicon.ico. */
const NO_PAGE = /^\/(api\/|assets\/|[^/]*\.\w+$)/;

/** The pages that people send to each other. The rest are static files, in web/public/_redirects. */
export function addPageRoutes(app: App): void {
  app.get("/g/:id/*", async (c) => page(c, await gameTitle(c)));
  app.get("/r/:id/*", async (c) => page(c, await roomTitle(c)));
  app.get("/class/:rules", (c) => page(c, titleOf(c.req.param("rules"))));
  app.get("/map", (c) => page(c, "A dungeon, drawn for you to play"));
  app.get("/docs/*", missingFromManual);
  // At an address that it does not know, the page itself says so.
  app.get("*", (c) => (NO_PAGE.test(c.req.path) ? c.notFound() : page(c)));
}
