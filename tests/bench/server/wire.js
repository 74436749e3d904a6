// One lean client for every contender, so that only the servers differ.
import { once } from "node:events";
import { Agent, request } from "node:http";
import WebSocket from "ws";

/** A socket whose messages are awaited one at a time. `hears` picks those that matter. */
export async function openSocket(url, hears = () => true) {
  const socket = new WebSocket(url, { perMessageDeflate: false });
  const inbox = [];
  const waiting = [];
  socket.on("message", (data) => {
    const text = String(data);
    if (!hears(text, socket)) return;
    if (waiting.length) waiting.shift()(text);
    else inbox.push(text);
  });
  const [[{ socket: tcp }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  const next = () => inbox.shift() ?? new Promise((resolve) => waiting.push(resolve));
  return {
    next,
    ask(text) {
      socket.send(text);
      return next();
    },
    bytes: () => tcp.bytesRead + tcp.bytesWritten,
    close: () => socket.terminate(),
  };
}

const agent = new Agent({ keepAlive: true, timeout: 4000 });

export function post(url, body, headers) {
  return new Promise((resolve, reject) => {
    const call = request(url, { method: "POST", agent, headers }, (response) => {
      let text = "";
      response.on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () => resolve(text));
    });
    call.on("error", reject).end(body);
  });
}
