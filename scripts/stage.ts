import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { Client } from "../shared/api/client.ts";
import type { CreateRequest } from "../shared/api/requests.ts";
import { unwrap } from "../shared/game/result.ts";
import { findChromium } from "./chromium.ts";
import { seatedStorage } from "./seated.ts";

export interface Stage {
  client: Client;
  visit(path: string, profile: BrowserContextOptions): Promise<Page>;
  /** Starts a game, and opens it in its first seat once `prepare` has had its turn. */
  play(
    request: CreateRequest,
    profile: BrowserContextOptions,
    prepare?: (id: string, token: string) => Promise<unknown>,
  ): Promise<Page>;
}

/** Builds the site, and runs it with a browser for as long as `work` takes. */
export async function onStage(work: (stage: Stage) => Promise<void>): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("This needs Chromium on the PATH, or named by CHROMIUM.");
  execSync("npm run --silent build", { stdio: "inherit" });
  const browser = await chromium.launch({ executablePath });
  const data = mkdtempSync(join(tmpdir(), "parlour-"));
  const server = spawn(process.execPath, [
    "dist/node/parlour.js",
    "serve",
    "--port",
    "0",
    "--data",
    data,
  ]);
  try {
    const [greeting] = await once(createInterface(server.stdout), "line");
    const client = new Client(String(greeting).replace(/.*(?=http)/, ""));

    const visit: Stage["visit"] = async (path, profile) => {
      // A picture is dressed with inline styles, which the site's policy forbids.
      const page = await browser.newPage({ ...profile, bypassCSP: true });
      await page.goto(client.origin + path);
      return page;
    };
    const play: Stage["play"] = async (request, profile, prepare) => {
      const { id, token } = unwrap(await client.create(request));
      await prepare?.(id, token);
      const storageState = seatedStorage(client.origin, id, token);
      const page = await visit(`/g/${id}`, { ...profile, storageState });
      await page.locator(".cave, .felt").waitFor();
      return page;
    };
    await work({ client, visit, play });
  } finally {
    await browser.close();
    server.kill();
    await once(server, "exit");
    rmSync(data, { recursive: true, maxRetries: 3 });
  }
}
