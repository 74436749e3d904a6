// The built Worker, counting what Cloudflare bills for. /api/meter is not counted: it gives the
// counts, or with a game's id and a token, that seat's view.
import app, { GameObject as Built } from "../../../dist/worker/index.js";

const counts = { workerRequests: 0, objectCalls: 0, messages: 0, rowsWritten: 0, rowsRead: 0 };

export class GameObject extends Built {
  constructor(ctx, env) {
    super(ctx, env);
    const { storage } = ctx;
    const exec = storage.sql.exec.bind(storage.sql);
    const setAlarm = storage.setAlarm.bind(storage);
    const metered = (query, bindings) => {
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
    storage.setAlarm = (due) => {
      counts.rowsWritten++;
      return setAlarm(due);
    };
  }

  peek(token) {
    return { game: this.read(token).value, bytes: this.ctx.storage.sql.databaseSize };
  }

  webSocketMessage(socket, data) {
    counts.messages++;
    super.webSocketMessage(socket, data);
  }
}

export default {
  async fetch(request, env, ctx) {
    const [isMeter, id, token] = /\/api\/meter(?:\/(.+)\/(.+))?/.exec(request.url) ?? [];
    if (isMeter) return Response.json(id ? await env.GAMES.getByName(id).peek(token) : counts);
    counts.workerRequests++;
    // Each call takes a stub of its own.
    const getByName = (name) => {
      counts.objectCalls++;
      return env.GAMES.getByName(name);
    };
    return app.fetch(request, { ...env, GAMES: { getByName } }, ctx);
  },
};
