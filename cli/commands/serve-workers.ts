import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { WorkerOptions } from "miniflare";
import { parse } from "smol-toml";
import * as z from "zod";
import { PACKAGE } from "../terminal/files.ts";

/** Games are filed under this name, so it does not follow the one that a host may change. */
const API = "parlour";

const wranglerSettings = z.object({
  main: z.string(),
  compatibility_date: z.string(),
  assets: z.object({ directory: z.string(), binding: z.string() }),
  durable_objects: z.object({
    bindings: z.array(z.object({ name: z.string(), class_name: z.string() })),
  }),
  ratelimits: z.array(
    z.object({ name: z.string(), simple: z.object({ limit: z.int(), period: z.literal(60) }) }),
  ),
});

/**
 * The Worker as wrangler.toml describes it; Wrangler itself is too heavy to install for this.
 * It runs twice, so that the API's requests need not pass through the router of the static files.
 */
export function workersWith(vars: Record<string, string>): WorkerOptions[] {
  const { main, compatibility_date, assets, durable_objects, ratelimits } = wranglerSettings.parse(
    parse(readFileSync(join(PACKAGE, "wrangler.toml"), "utf8")),
  );
  const worker: WorkerOptions = {
    modulesRoot: PACKAGE,
    modules: [{ type: "ESModule", path: join(PACKAGE, main) }],
    compatibilityDate: compatibility_date,
    bindings: vars,
    ratelimits: Object.fromEntries(ratelimits.map((each) => [each.name, { simple: each.simple }])),
    durableObjects: Object.fromEntries(
      durable_objects.bindings.map((binding) => [
        binding.name,
        { className: binding.class_name, scriptName: API, useSQLite: true },
      ]),
    ),
  };
  const site: WorkerOptions = {
    ...worker,
    name: "site",
    assets: {
      workerName: "site",
      binding: assets.binding,
      directory: join(PACKAGE, assets.directory),
      routerConfig: { has_user_worker: true },
      assetConfig: { compatibility_date },
    },
  };
  // The first takes whatever no route matches.
  return [site, { ...worker, name: API, routes: ["*/api/*"] }];
}
