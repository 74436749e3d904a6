import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import WebSocket from "ws";

export const HUMAN = { kind: "human" };
export const bot = (name) => ({ kind: "bot", bot: name });

class Server {
  origin = "";
  data = mkdtempSync(join(tmpdir(), "parlour-"));
  child;

  async start() {
    const port = this.origin ? new URL(this.origin).port : "0";
    this.child = fork("tests/support/miniflare.js", [this.data, port], {
      detached: true,
      execArgv: [],
    });
    [this.origin] = await once(this.child, "message");
  }

  /** With no warning, and workerd too. */
  async kill() {
    process.kill(-this.child.pid, "SIGKILL");
    await once(this.child, "exit");
  }

  /** Every byte that the games have put on disk. */
  stored() {
    return readdirSync(this.data, { recursive: true })
      .filter((file) => String(file).includes(".sqlite"))
      .map((file) => readFileSync(join(this.data, String(file)), "latin1"))
      .join("");
  }

  /** A string is sent as it is, and with no content type of JSON, as `curl -d` would. */
  async call(path, { body, token } = {}) {
    const response = await fetch(this.origin + path, {
      method: body === undefined ? "GET" : "POST",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const reply = { status: response.status, body: text && JSON.parse(text) };
    const retryAfter = response.headers.get("Retry-After");
    return retryAfter ? { ...reply, retryAfter } : reply;
  }

  async create(request) {
    const { status, body } = await this.call("/api/games", { body: request });
    expect(status, body.error?.message).toBe(201);
    return this.seat(body);
  }

  async join({ id }, request = {}) {
    const { status, body } = await this.call(`/api/games/${id}/join`, { body: request });
    expect(status, body.error?.message).toBe(200);
    return this.seat(body);
  }

  seat(game) {
    const { id, token } = game;
    const send = (body) => this.call(`/api/games/${id}/actions`, { body, token });
    return {
      id,
      token,
      first: game,
      send,
      act: (action) => send({ action }),
      read: async () => (await this.call(`/api/games/${id}`, { token })).body,
    };
  }

  async socket(id) {
    const socket = new WebSocket(`${this.origin.replace("http", "ws")}/api/games/${id}/socket`);
    const inbox = [];
    /** Kept apart, since they come between the others whenever somebody comes or goes. */
    const presences = [];
    socket.on("message", (data) => {
      const text = String(data);
      if (text.startsWith('{"type":"presence"')) presences.push(JSON.parse(text));
      else inbox.push(text);
    });
    await once(socket, "open");
    const nextText = async () => {
      while (inbox.length === 0) await once(socket, "message");
      return inbox.shift();
    };
    const next = async () => JSON.parse(await nextText());
    const ask = (message) => {
      socket.send(
        typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message),
      );
      return next();
    };
    return { socket, next, nextText, ask, presences };
  }

  async greeted({ id, token }) {
    const line = await this.socket(id);
    return { ...line, hello: await line.ask({ type: "hello", token }) };
  }
}

/** A server for the tests of one file. */
export function useServer() {
  const server = new Server();
  beforeAll(() => server.start());
  afterAll(async () => {
    await server.kill();
    rmSync(server.data, { recursive: true, maxRetries: 3 });
  });
  return server;
}
