import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Link } from "#shared/api/link.ts";
import { newSecret } from "#shared/api/secret.ts";
import type { Connection } from "../program/connection.ts";

/** A client that has only half closed may be playing on, so it is not waited for without end. */
const LEAVING_MS = 5000;

/**
 * The seats that one address has used at a bridge. The protocol ends a connection with its round,
 * so a client that connects again is given its seat and score back.
 */
export class ClientSeats {
  private readonly idleSecrets: string[] = [];
  /** Each connection that has a seat, and when it will have given it back. */
  private readonly lent = new Map<Connection, Promise<void>>();
  /** Several clients at one address cannot be told apart, so none may get another's name. */
  private isShared = false;

  constructor(private readonly link: Link) {}

  /** `use` joins with the secret, and says whether it still holds a seat afterwards. */
  async lendSeat(connection: Connection, use: (secret: string) => Promise<boolean>): Promise<void> {
    if (this.lent.size > 0) await this.awaitLeavers();
    if (this.lent.size > 0) this.isShared = true;
    const returned = this.lend(use).finally(() => this.lent.delete(connection));
    this.lent.set(connection, returned);
    return returned;
  }

  /** A client can be back before the server has heard that it left. That is no second client. */
  private async awaitLeavers(): Promise<void> {
    // Its hanging up may have arrived together with its new connection.
    await nextTurn();
    const leavers = [...this.lent].flatMap(([{ isLeaving }, returned]) =>
      isLeaving ? [returned] : [],
    );
    await Promise.race([Promise.allSettled(leavers), sleep(LEAVING_MS)]);
  }

  private async lend(use: (secret: string) => Promise<boolean>): Promise<void> {
    const idle = this.idleSecrets.shift();
    if (idle && this.isShared) await this.giveUp(idle);
    const secret = idle && !this.isShared ? idle : newSecret();
    if (await use(secret)) this.idleSecrets.push(secret);
  }

  private async giveUp(secret: string): Promise<void> {
    const { client, id } = this.link;
    const joined = await client.join(id, { id: secret, mayHost: false });
    if (!joined.ok) return;
    await client.act(id, joined.value.token, {
      action: { type: "free", seat: joined.value.you ?? 0 },
    });
  }
}
