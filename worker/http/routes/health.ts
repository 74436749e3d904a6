import * as z from "zod";
import { orRefuse } from "../../responses.ts";
import { allowsChat, keepMs } from "../../settings.ts";
import { type App, callGame, ID_BYTES } from "../call-game.ts";
import { addGet } from "../route.ts";

/** Asking after a game that does not exist reaches an object and its storage, and stores nothing. */
const NO_GAME = "00".repeat(ID_BYTES);

export function addHealthRoute(app: App): void {
  addGet(
    app,
    {
      path: "/api/health",
      summary: "Check that the host's settings are sound, and that games can be read",
      reply: { schema: z.object({ ok: z.boolean() }), description: "They are, and they can." },
    },
    async (c) => {
      orRefuse(keepMs(c.env));
      orRefuse(allowsChat(c.env));
      await callGame(c, (game) => game.read(), { id: NO_GAME });
      return { ok: true };
    },
  );
}
