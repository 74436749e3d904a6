// A Web Worker, since reading a large map takes longer than a frame.
import { inspect } from "./inspect.ts";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof inspect>>) =>
  postMessage(inspect(...data)),
);
