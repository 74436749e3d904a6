import { findProgram } from "./find-program.ts";

export function findChromium(): string | undefined {
  return findProgram(["chromium", "chromium-browser", "chromium.exe"], process.env.CHROMIUM);
}
