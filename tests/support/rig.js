// The built Worker, with ways for a test to look inside an object and to make things fail.
import app, * as built from "../../dist/worker/index.js";

const open = (Built) =>
  class extends Built {
    /** Tells one life of the object from the next. */
    life = crypto.randomUUID();

    async inspect() {
      return { life: this.life, alarm: await this.ctx.storage.getAlarm() };
    }

    sql(query, ...bindings) {
      return this.ctx.storage.sql.exec(query, ...bindings).toArray();
    }
  };

export class CodeObject extends open(built.CodeObject) {}

export class RoomObject extends open(built.RoomObject) {
  /** As after a sleep: all that it had in memory of the room is gone. */
  forget() {
    this.store.awake = undefined;
  }
}

export class GameObject extends open(built.GameObject) {
  snapshot() {
    this.store.withGame(({ state }) => this.store.database.snapshot(state));
  }

  /** The report that its room still lacks. */
  report() {
    return this.store.withGame(({ state }) => ({ value: state.report })).value;
  }

  /** Until it sleeps or is killed. */
  failRoomCalls(fault) {
    this.store.room.rooms = failing(this.env.ROOMS, fault, { tries: 0 });
  }

  /** As when the time has come that its alarm was set for. */
  ringNow() {
    this.store.alarm.ringBy(Date.now());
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

/** A room's method is called, and its orders go out, just before an attempt's game is made. */
function interrupted({ GAMES, ROOMS }, [id, method, ...args]) {
  const room = ROOMS.getByName(id);
  const beginAttempt = async (setup, token) => {
    await room[method](...args);
    while ((await room.sql("SELECT 1 FROM orders")).length > 0) await scheduler.wait(5);
    return GAMES.getByName(setup.id).beginAttempt(setup, token);
  };
  let calls = 0;
  return { getByName: (name) => (calls++ === 0 ? { beginAttempt } : GAMES.getByName(name)) };
}

export default {
  async fetch(request, env, ctx) {
    const [, id, method, objects = "GAMES"] =
      /\/api\/rig\/(\w+)\/(\w+)(?:\?(\w+))?/.exec(request.url) ?? [];
    if (id) {
      const answer = await env[objects].getByName(id)[method](...(await request.json()));
      return Response.json(answer ?? null);
    }
    const meanwhile = request.headers.get("Meanwhile");
    if (meanwhile) {
      return app.fetch(request, { ...env, GAMES: interrupted(env, JSON.parse(meanwhile)) }, ctx);
    }
    const fault = request.headers.get("Fault");
    if (!fault) return app.fetch(request, env, ctx);
    const tally = { tries: 0 };
    const GAMES = failing(env.GAMES, JSON.parse(fault), tally);
    const response = await app.fetch(request, { ...env, GAMES }, ctx);
    return Response.json({ ...(await response.json()), ...tally }, response);
  },
};
