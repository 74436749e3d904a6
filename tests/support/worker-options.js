/**
 * What wrangler.toml tells Miniflare. Wrangler takes longer to load than a server does to start,
 * so the first process to ask leaves the answer for those that it starts.
 */
export async function workerOptionsOnce() {
  process.env.PARLOUR_WORKER_OPTIONS ??= JSON.stringify(
    (await import("wrangler")).unstable_getMiniflareWorkerOptions("wrangler.toml"),
  );
  return JSON.parse(process.env.PARLOUR_WORKER_OPTIONS);
}
