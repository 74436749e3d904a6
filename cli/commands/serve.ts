import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { Miniflare } from "miniflare";
import { addressesOf, type ListenFlags, listen } from "../program/listen.ts";
import { InputError, messageOf } from "../terminal/exit.ts";
import { DATA_FOLDER } from "../terminal/files.ts";
import { print, tell } from "../terminal/output.ts";
import { workersWith } from "./serve-workers.ts";

interface ServeFlags extends ListenFlags {
  data?: string;
  chat: boolean;
  keepDays: string;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, host, data, chat, keepDays } = flags;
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
    workers: workersWith({ CHAT: chat ? "on" : "off", KEEP_DAYS: keepDays }),
    host,
    port,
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
