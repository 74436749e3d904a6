import assert from "node:assert/strict";
import { execSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import WebSocket from "ws";

/** The built site in a process of its own, and the ways to call it. */
export class Server {
  origin = "";
  data = mkdtempSync(join(tmpdir(), "parlour-"));
  child;
  /** All that it has logged. */
  log = "";

  /** `settings` are those of miniflare.js. */
  constructor(settings = {}) {
    this.settings = settings;
  }

  async start() {
    const port = this.origin ? Number(new URL(this.origin).port) : 0;
    const settings = JSON.stringify({ ...this.settings, data: this.data, port });
    this.child = fork("tests/support/miniflare.js", [settings], {
      detached: true,
      execArgv: [],
      silent: true,
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on("data", (text) => {
        this.log += text;
        if (!this.settings.isQuiet) process.stderr.write(text);
      });
    }
    [this.origin] = await once(this.child, "message");
  }

  /** With no warning, and workerd too. */
  async kill() {
    process.kill(-this.child.pid, "SIGKILL");
    await once(this.child, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.data, { recursive: true, maxRetries: 3 });
  }

  /** Every byte that the games have put on disk. */
  stored() {
    return readdirSync(this.data, { recursive: true })
      .filter((file) => String(file).includes(".sqlite"))
      .map((file) => readFileSync(join(this.data, String(file)), "latin1"))
      .join("");
  }

  /** The memory that workerd holds. */
  kilobytes() {
    const processes = execSync("ps -A -o pgid=,rss=,comm=", { encoding: "utf8" });
    return Number(new RegExp(`^ *${this.child.pid} +(\\d+) .*workerd`, "m").exec(processes)[1]);
  }

  /** With rig.js as the script, `inside(game).sql(…)` calls that method of the game's object. */
  inside({ id }, objects = "GAMES") {
    const call = async (method, body) =>
      (await this.call(`/api/rig/${id}/${method}?${objects}`, { body })).body;
    return new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) =>
            call(method, args),
      },
    );
  }

  /** A string is sent as it is, and with no content type of JSON, as `curl -d` would. */
  async call(path, { body, token, headers } = {}) {
    const response = await fetch(this.origin + path, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const reply = { status: response.status, body: text && JSON.parse(text) };
    const retryAfter = response.headers.get("Retry-After");
    return retryAfter ? { ...reply, retryAfter } : reply;
  }

  async create(request, address) {
    const headers = address && { "CF-Connecting-IP": address };
    const { status, body } = await this.call("/api/games", { body: request, headers });
    assert.equal(status, 201, body.error?.message);
    return this.seat(body);
  }

  async join({ id }, request = {}) {
    const { status, body } = await this.call(`/api/games/${id}/join`, { body: request });
    assert.equal(status, 200, body.error?.message);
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

  socketUrl(id) {
    return `${this.origin.replace("http", "ws")}/api/games/${id}/socket`;
  }

  async socket(id) {
    const socket = new WebSocket(this.socketUrl(id));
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

/** The same, as `parlour serve` runs it: from this checkout, or the one that `root` names. */
export class Served extends Server {
  async start() {
    const serve = [
      join(this.settings.root ?? ".", "dist/node/parlour.js"),
      "serve",
      "--port",
      "0",
      "--data",
      this.data,
    ];
    const stdio = ["ignore", "pipe", "ignore"];
    this.child = spawn(process.execPath, serve, { detached: true, stdio });
    const [greeting] = await once(createInterface(this.child.stdout), "line");
    this.origin = greeting.replace(/.*(?=http)/, "");
  }
}
