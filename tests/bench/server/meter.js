// The built Worker, counting what Cloudflare bills for. /api/meter is not counted: it gives the
// counts, or with a game's id and a token, that seat's view.
import app, * as built from "../../../dist/worker/index.js";

const counts = {
  workerRequests: 0,
  objectCalls: 0,
  messages: 0,
  alarms: 0,
  rowsWritten: 0,
  rowsRead: 0,
  /** Those that went with a whole database or table, which workerd does not count as written. */
  rowsErased: 0,
  objectsErased: 0,
};

/** Each call takes a stub of its own. */
function meteredEnv(env) {
  const objects = ["GAMES", "ROOMS", "CODES"].map((binding) => {
    const getByName = (name) => {
      counts.objectCalls++;
      return env[binding].getByName(name);
    };
    return [binding, { getByName }];
  });
  return { ...env, ...Object.fromEntries(objects) };
}

function meterStorage(storage) {
  const exec = storage.sql.exec.bind(storage.sql);
  const rowsIn = (table) => exec(`SELECT count(*) AS count FROM ${table}`).one().count;
  const metered = (query, bindings) => {
    const [, dropped] = /DROP TABLE (\w+)/.exec(query) ?? [];
    if (dropped) counts.rowsErased += rowsIn(dropped);
    const cursor = exec(query, ...bindings);
    // By then it has been read to its end.
    queueMicrotask(() => {
      counts.rowsWritten += cursor.rowsWritten;
      counts.rowsRead += cursor.rowsRead;
    });
    return cursor;
  };
  // A cursor counts only the last statement of a query.
  storage.sql.exec = (query, ...bindings) =>
    query
      .split(";")
      .filter((statement) => statement.trim())
      .map((statement) => metered(statement, bindings))
      .at(-1);

  const before = (owner, method, count) => {
    const real = owner[method].bind(owner);
    owner[method] = (...args) => {
      count();
      return real(...args);
    };
  };
  before(storage, "setAlarm", () => counts.rowsWritten++);
  before(storage, "deleteAlarm", () => counts.rowsWritten++);
  before(storage.kv, "put", () => counts.rowsWritten++);
  before(storage, "deleteAll", () => {
    counts.objectsErased++;
    const tables = exec(
      "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf*'",
    );
    for (const { name } of tables.toArray()) counts.rowsErased += rowsIn(name);
  });
}

const metered = (Built) =>
  class extends Built {
    constructor(ctx, env) {
      super(ctx, meteredEnv(env));
      meterStorage(ctx.storage);
    }

    alarm(call) {
      counts.alarms++;
      return super.alarm(call);
    }

    webSocketMessage(socket, data) {
      counts.messages++;
      super.webSocketMessage(socket, data);
    }
  };

export const RoomObject = metered(built.RoomObject);
export const CodeObject = metered(built.CodeObject);

export class GameObject extends metered(built.GameObject) {
  peek(token) {
    return { game: this.read(token).value, bytes: this.ctx.storage.sql.databaseSize };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [isMeter, id, token] = /\/api\/meter(?:\/(.+)\/(.+))?/.exec(request.url) ?? [];
    if (isMeter) return Response.json(id ? await env.GAMES.getByName(id).peek(token) : counts);
    counts.workerRequests++;
    return app.fetch(request, meteredEnv(env), ctx);
  },
};
