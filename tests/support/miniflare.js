// The built site in workerd, with the settings of wrangler.toml. A process of its own, so that a
// test can kill it. Its argument is JSON: the folder for games, the port, any `vars` to change,
// and a `script` to run in the Worker's place, which `isBare` leaves with no static site.
import { Miniflare } from "miniflare";
import { workerOptionsOnce } from "./worker-options.js";

const { data, port, vars, script, isBare } = JSON.parse(process.argv[2]);
const { workerOptions, main } = await workerOptionsOnce();
const miniflare = new Miniflare({
  ...workerOptions,
  ...(isBare && { assets: undefined }),
  bindings: { ...workerOptions.bindings, ...vars },
  modules: [script, main].filter(Boolean).map((path) => ({ type: "ESModule", path })),
  cf: false,
  port,
  durableObjectsPersist: data,
});
process.on("disconnect", () => miniflare.dispose());
process.send((await miniflare.ready).origin);
