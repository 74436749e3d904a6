import * as z from "zod";
import { roomUpdate, roomView } from "../room/view.ts";
import { errorReply } from "./replies.ts";

export const enteredRoom = roomView
  .extend({ token: z.string(), url: z.string() })
  .meta({ id: "EnteredRoom" });

export const roomMessage = z
  .union([
    z.object({ type: z.literal("room"), room: roomView }),
    z.object({ type: z.literal("update"), update: roomUpdate }),
    z.object({ type: z.literal("error"), ...errorReply.shape }),
  ])
  .meta({ id: "RoomMessage" });
export type RoomMessage = z.infer<typeof roomMessage>;
