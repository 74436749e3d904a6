/** One line of JSON. `during` names a route or a task, and never holds a game's id or a token. */
export function logError(during: string, crash: unknown): void {
  const { name, message, stack } = crash instanceof Error ? crash : new Error(String(crash));
  console.error(JSON.stringify({ level: "error", during, name, message, stack }));
}
