// The built site in workerd, with the settings of wrangler.toml. A process of its own, so that a
// test can kill it. Arguments: the folder for games, and the port.
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

const [data, port] = process.argv.slice(2);
const { workerOptions, main } = unstable_getMiniflareWorkerOptions("wrangler.toml");
const miniflare = new Miniflare({
  ...workerOptions,
  modules: [{ type: "ESModule", path: main }],
  cf: false,
  port: Number(port),
  durableObjectsPersist: data,
});
process.on("disconnect", () => miniflare.dispose());
process.send((await miniflare.ready).origin);
