import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { Miniflare, type WorkerOptions } from "miniflare";
import { parse } from "smol-toml";
import * as z from "zod";
import { DATA_FOLDER } from "../data-folder.ts";
import { InputError, messageOf } from "../exit.ts";
import { addressesOf, type ListenFlags, listen } from "../io/listen.ts";
import { print, tell } from "../io/output.ts";
import { PACKAGE } from "../package-folder.ts";

const wranglerSettings = z.object({
  name: z.string(),
  main: z.string(),
  compatibility_date: z.string(),
  assets: z.object({
    directory: z.string(),
    binding: z.string(),
    not_found_handling: z.literal("single-page-application"),
    run_worker_first: z.array(z.string()),
  }),
  durable_objects: z.object({
    bindings: z.array(z.object({ name: z.string(), class_name: z.string() })),
  }),
});

/** The Worker as wrangler.toml describes it. Wrangler itself is too heavy to install for this. */
function workerOptions(): WorkerOptions {
  const settings = wranglerSettings.parse(
    parse(readFileSync(join(PACKAGE, "wrangler.toml"), "utf8")),
  );
  const { name, main, compatibility_date, assets, durable_objects } = settings;
  return {
    name,
    modulesRoot: PACKAGE,
    modules: [{ type: "ESModule", path: join(PACKAGE, main) }],
    compatibilityDate: compatibility_date,
    durableObjects: Object.fromEntries(
      durable_objects.bindings.map((binding) => [
        binding.name,
        { className: binding.class_name, useSQLite: true },
      ]),
    ),
    assets: {
      workerName: name,
      binding: assets.binding,
      directory: join(PACKAGE, assets.directory),
      routerConfig: {
        has_user_worker: true,
        static_routing: { user_worker: assets.run_worker_first },
      },
      assetConfig: { not_found_handling: assets.not_found_handling, compatibility_date },
    },
  };
}

export async function serve(flags: ListenFlags & { data?: string; chat: boolean }): Promise<void> {
  const { port, host, data, chat } = flags;
  const folder = resolve(data ?? join(DATA_FOLDER, "games"));
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(
      `Games cannot be kept in ${folder}; choose another folder with --data. ${messageOf(error)}`,
    );
  }
  await checkCanListen(flags);
  const miniflare = new Miniflare({
    ...workerOptions(),
    host,
    port,
    bindings: { CHAT: chat ? "on" : "off" },
    cf: false,
    durableObjectsPersist: folder,
  });
  const ready = await miniflare.ready;

  const [own, ...onNetwork] = addressesOf(host);
  print(`Parlour is at http://${own}:${ready.port}`);
  for (const address of onNetwork) print(`On this network, open http://${address}:${ready.port}`);
  tell(`Games are kept in ${folder}. Press Ctrl-C to stop.`);
  // Miniflare stops workerd, and exits, on a signal.
  await new Promise(() => undefined);
}

/** workerd would answer the same mistakes with a stack trace of its own. */
async function checkCanListen(flags: ListenFlags): Promise<void> {
  const probe = createServer();
  await listen(probe, flags);
  await once(probe.close(), "close");
}
