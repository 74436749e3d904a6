// The built Worker, with ways for a test to look inside a game's object and to make things fail.
import app, { GameObject as Built } from "../../dist/worker/index.js";

export { CodeObject, RoomObject } from "../../dist/worker/index.js";

export class GameObject extends Built {
  /** Tells one life of the object from the next. */
  life = crypto.randomUUID();

  async inspect() {
    return { life: this.life, alarm: await this.ctx.storage.getAlarm() };
  }

  sql(query, ...bindings) {
    return this.ctx.storage.sql.exec(query, ...bindings).toArray();
  }

  snapshot() {
    this.store.withGame(({ state }) => this.store.database.snapshot(state));
  }

  /** What the runtime does when the disk fails: the next change is never committed. */
  breakNextWrite() {
    const { database } = this.store;
    const append = database.append.bind(database);
    database.append = (...change) => {
      append(...change);
      this.ctx.abort("The write was lost");
    };
  }
}

/** The first `times` calls of an object throw, before or after they reach it. */
function failing(games, { times, marks, message = "Secret detail", isAfter }, tally) {
  const getByName = (name) =>
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          async (...args) => {
            const fails = ++tally.tries <= times;
            const answer = (!fails || isAfter) && (await games.getByName(name)[method](...args));
            if (fails) throw Object.assign(new Error(message), marks);
            return answer;
          },
      },
    );
  return { getByName };
}

export default {
  async fetch(request, env, ctx) {
    const [, id, method] = /\/api\/rig\/(\w+)\/(\w+)/.exec(request.url) ?? [];
    if (id) {
      const answer = await env.GAMES.getByName(id)[method](...(await request.json()));
      return Response.json(answer ?? null);
    }
    const fault = request.headers.get("Fault");
    if (!fault) return app.fetch(request, env, ctx);
    const tally = { tries: 0 };
    const GAMES = failing(env.GAMES, JSON.parse(fault), tally);
    const response = await app.fetch(request, { ...env, GAMES }, ctx);
    return Response.json({ ...(await response.json()), ...tally }, response);
  },
};
