import { Session } from "../../shared/session/session.ts";

/** A seat in a real game from `host`, whose answers come only when the test lets them. */
export class SlowSession extends Session {
  queue = [];

  constructor(table, seat = 0) {
    super();
    Object.assign(this, { table, seat, game: table.view(seat) });
  }

  get backlog() {
    return this.queue.map(({ action }) => ({ action }));
  }

  act(action) {
    return new Promise((resolve) => {
      this.queue.push({ action, resolve });
      this.notify();
    });
  }

  /** Answers the oldest action, and lets whoever waited for that go on. */
  async answer() {
    const { table, seat, game: before } = this;
    const { action, resolve } = this.queue.shift();
    const acted = table.act(seat, action);
    this.game = table.view(seat);
    this.notify({ before, events: table.game.update(seat, acted.value?.change).events });
    resolve(acted);
    await new Promise(setImmediate);
  }
}
