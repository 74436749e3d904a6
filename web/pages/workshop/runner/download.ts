import RUNTIMES from "virtual:runtimes";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import type { RuntimeFiles } from "../sandbox/messages.ts";

/** A line that brings nothing for this long is taken to be cut. */
const STALLED_MS = 20_000;

export interface Progress {
  language: WorkshopLanguage;
  /** In bytes. All are loaded while the runtime is starting. */
  loaded: number;
  total: number;
}

export function sizeOf(language: WorkshopLanguage): number {
  return RUNTIMES[language].reduce((total, { size }) => total + size, 0);
}

/** Fetches a runtime's files. It rejects unless each comes whole. */
export async function download(
  language: WorkshopLanguage,
  cache: RequestCache,
  onBytes: (count: number) => void,
): Promise<RuntimeFiles> {
  const line = new AbortController();
  const watch = (): number => setTimeout(() => line.abort(), STALLED_MS);
  let timer = watch();

  async function fetchWhole(url: string, size: number): Promise<RuntimeFiles[number]> {
    const { ok, body, status } = await fetch(url, { cache, signal: line.signal });
    if (!ok || !body) throw new Error(`${url} was answered with ${status}`);
    const bytes = new Uint8Array(size);
    const reader = body.getReader();
    let filled = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      onBytes(part.value.length);
      clearTimeout(timer);
      timer = watch();
    }
    if (filled < size) throw new Error(`${url} was cut short`);
    return bytes;
  }

  try {
    return await Promise.all(RUNTIMES[language].map(({ url, size }) => fetchWhole(url, size)));
  } catch (error) {
    line.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
