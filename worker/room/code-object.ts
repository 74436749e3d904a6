import { DurableObject } from "cloudflare:workers";
import { ROOM_FORMAT } from "#shared/room/state/records.ts";
import { type Row, readRow } from "./database.ts";

interface Claim {
  room: string;
  expires: number;
}

/** One short code, which is the object's name. Asking after one that no room has stores nothing. */
export class CodeObject extends DurableObject {
  /** The id of the room that it leads to. */
  read(): string | undefined {
    const row = this.ctx.storage.kv.get<Row>("claim");
    const claim = row && readRow<Claim>(row);
    return claim && claim.expires > Date.now() ? claim.room : undefined;
  }

  /** False if another room has it. */
  claim(claim: Claim): boolean {
    if ((this.read() ?? claim.room) !== claim.room) return false;
    this.ctx.storage.kv.put<Row>("claim", { format: ROOM_FORMAT, json: JSON.stringify(claim) });
    void this.ctx.storage.setAlarm(claim.expires);
    return true;
  }

  async release(room: string): Promise<void> {
    if (this.read() === room) await this.alarm();
  }

  override alarm(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }
}
