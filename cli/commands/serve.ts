import { once } from "node:events";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { addressesOf, type ListenFlags, listen } from "../program/listen.ts";
import { InputError } from "../terminal/exit.ts";
import { DATA_FOLDER } from "../terminal/files.ts";
import { print, tell } from "../terminal/output.ts";
import { claimFolder } from "./serve-folder.ts";
import { startWorkerd } from "./serve-workerd.ts";
import { workersWith } from "./serve-workers.ts";

interface ServeFlags extends ListenFlags {
  data?: string;
  chat: boolean;
  keepDays: string;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, host, data, chat, keepDays } = flags;
  const folder = resolve(data ?? join(DATA_FOLDER, "games"));
  await claimFolder(folder);
  await checkCanListen(flags);
  const workers = workersWith({ CHAT: chat ? "on" : "off", KEEP_DAYS: keepDays });
  const workerd = await startWorkerd({
    workers,
    host,
    port,
    cf: false,
    durableObjectsPersist: folder,
  });

  const [own, ...onNetwork] = addressesOf(host);
  print(`Parlour is at http://${own}:${workerd.port}`);
  for (const address of onNetwork) print(`On this network, open http://${address}:${workerd.port}`);
  tell(`Games are kept in ${folder}. Press Ctrl-C to stop.`);
  throw new InputError(
    `The server, workerd, stopped (${await workerd.ended}). Its games are kept; run this command again to go on.`,
  );
}

/** workerd would answer the same mistakes with a stack trace of its own. */
async function checkCanListen(flags: ListenFlags): Promise<void> {
  const probe = createServer();
  await listen(probe, flags);
  await once(probe.close(), "close");
}
