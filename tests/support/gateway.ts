import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, afterEach, beforeAll } from "vitest";

/**
 * A host on loopback that notes each request, and passes it on to `server` if it has one.
 * Playwright's own routes would turn off the browser's cache, and miss some of a worker's requests.
 * A test may set `alter(path, { headers, body }, response)`, to change an answer or to give it itself.
 */
export function useGateway(server, hostname = "127.0.0.1") {
  const gateway = { origin: "", paths: [], alter: undefined };
  const host = createServer(async ({ url }, response) => {
    gateway.paths.push(url);
    if (!server) return response.writeHead(204, { "Access-Control-Allow-Origin": "*" }).end();
    const passed = await fetch(server.origin + url, { headers: { "Accept-Encoding": "identity" } });
    const answer = {
      headers: Object.fromEntries(passed.headers),
      body: Buffer.from(await passed.arrayBuffer()),
    };
    for (const name of ["content-length", "transfer-encoding"]) delete answer.headers[name];
    response.statusCode = passed.status;
    await gateway.alter?.(url, answer, response);
    if (response.headersSent || response.destroyed) return;
    response.setHeaders(new Headers(answer.headers)).end(answer.body);
  });
  host.on("upgrade", ({ url }, socket) => {
    gateway.paths.push(url);
    socket.destroy();
  });
  beforeAll(async () => {
    await once(host.listen(0, "127.0.0.1"), "listening");
    gateway.origin = `http://${hostname}:${host.address().port}`;
  });
  afterEach(() => Object.assign(gateway, { paths: [], alter: undefined }));
  afterAll(() => {
    host.close().closeAllConnections();
  });
  return gateway;
}
