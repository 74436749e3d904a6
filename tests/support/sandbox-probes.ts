// Tries, from inside the workshop's real sandbox, each way to the test's own hosts and to what the site stores.
import { SANDBOX_SCRIPT } from "./sandbox.ts";

export const probesAt = ({ paths }) =>
  [...new Set(paths.flatMap((path) => /probe=(\w+)/.exec(path)?.[1] ?? []))].sort();

/** Gives a test's own JavaScript the run of the real worker, which is the most that a program could get. */
function addToSandbox(gateway, script, { hasPolicy = true } = {}) {
  gateway.alter = (path, answer) => {
    if (!SANDBOX_SCRIPT.test(path)) return;
    answer.body = `${script};\n${answer.body}`;
    if (!hasPolicy) delete answer.headers["content-security-policy"];
  };
}

/** For the page. A worker's findings come on a channel that it opened before it was sealed. */
export function listenForFindings() {
  new BroadcastChannel("findings").onmessage = ({ data }) =>
    Object.assign(window, { findings: data });
}

async function tryNetwork(addresses) {
  const channel = new BroadcastChannel("findings");
  const ended = (target) =>
    new Promise((resolve) => Object.assign(target, { onerror: resolve, onload: resolve }));
  const ways = {
    fetch: (url) => fetch(url, { mode: "no-cors" }),
    xhr(url) {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    },
    socket: (url) => ended(new WebSocket(url.replace("http", "ws"))),
    events: (url) => ended(new EventSource(url)),
    font: (url) => new FontFace("probe", `url(${url})`).load(),
    script: (url) => importScript(url),
    worker: (url) => ended(new Worker(url)),
  };
  await Promise.allSettled(
    addresses.flatMap((address) =>
      Object.entries(ways).map(async ([name, way]) => way(`${address}?probe=${name}`)),
    ),
  );
  channel.postMessage(await (async () => new Function("return true")())().catch(() => false));
}

/** Its findings are whether it could make code. The hosts say what reached them. */
export function probeNetwork(gateway, otherHost, hasPolicy) {
  const addresses = JSON.stringify([`${gateway.origin}/api/health`, `${otherHost.origin}/`]);
  // Vitest would rewrite an import in the function.
  addToSandbox(
    gateway,
    `const importScript = (url) => import(url); (${tryNetwork})(${addresses})`,
    {
      hasPolicy,
    },
  );
}

/** The page's first message comes before the seal, and its second is the first round. */
function tryStorage(atMessage) {
  const channel = new BroadcastChannel("findings");
  const ways = {
    indexedDB: () => indexedDB.databases(),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    oldFiles: () => webkitRequestFileSystemSync(0, 1),
    locks: () => navigator.locks.query(),
    channel: () => new BroadcastChannel("other tabs"),
    blobs: () => URL.createObjectURL(new Blob([])),
    worker: () => Worker.name,
    messages: () => postMessage.name,
    timers: () => setTimeout(() => undefined),
    inherited: () => Object.getPrototypeOf(Object.getPrototypeOf(globalThis)).fetch.name,
  };
  const tell = channel.postMessage.bind(channel);
  let messages = 0;
  addEventListener("message", async () => {
    if (++messages !== atMessage) return;
    const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    const worked = Object.keys(ways).filter((_, index) => tries[index].status === "fulfilled");
    tell({ worked, tried: Object.keys(ways) });
  });
}

/** Its findings are the ways that it tried, and those that worked. */
export function probeStorage(gateway, isSealed) {
  addToSandbox(gateway, `(${tryStorage})(${isSealed ? 2 : 1})`);
}
