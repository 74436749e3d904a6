import type { Link } from "#shared/api/link.ts";
import { newSecret } from "#shared/api/secret.ts";

/**
 * The seats that one address has used at a bridge. The protocol ends a connection with its round,
 * so a client that connects again is given its seat and score back.
 */
export class ClientSeats {
  private readonly idleSecrets: string[] = [];
  private connections = 0;
  /** Several clients at one address cannot be told apart, so none may get another's name. */
  private isShared = false;

  constructor(private readonly link: Link) {}

  /** `use` joins with the secret, and says whether it still holds a seat afterwards. */
  async lendSeat(use: (secret: string) => Promise<boolean>): Promise<void> {
    if (++this.connections > 1) this.isShared = true;
    const idle = this.idleSecrets.shift();
    if (idle && this.isShared) await this.giveUp(idle);
    const secret = idle && !this.isShared ? idle : newSecret();
    if (await use(secret)) this.idleSecrets.push(secret);
    this.connections--;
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
