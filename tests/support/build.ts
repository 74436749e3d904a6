import { execSync } from "node:child_process";
import { workerOptionsOnce } from "./worker-options.js";

/** Each project that needs the build asks for it, and the first one makes it. */
export default async function setUp() {
  if (process.env.PARLOUR_IS_BUILT) return;
  // Vitest's NODE_ENV would make it a development build.
  execSync("npm run --silent build", {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
  await workerOptionsOnce();
  process.env.PARLOUR_IS_BUILT = "yes";
}
