import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** This file runs from dist/node/. */
export const PACKAGE: string = resolve(fileURLToPath(import.meta.url), "../../..");
