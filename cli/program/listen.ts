import { once } from "node:events";
import type { Server } from "node:net";
import { networkInterfaces } from "node:os";
import { InputError, messageOf } from "../terminal/exit.ts";

export interface ListenFlags {
  host: string;
  port: number;
}

export async function listen(server: Server, { host, port }: ListenFlags): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new InputError(
      `Cannot listen on ${host}, port ${port}; choose another --port or --host. ${messageOf(error)}`,
    );
  }
}

/** How a listener on `host` is reached: from this computer, and then from others. */
export function addressesOf(host: string): [string, ...string[]] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return ["localhost", ...onNetwork.map(({ address }) => address)];
}
