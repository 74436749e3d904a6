/** The event that Vite sends when a script cannot be fetched. */
export const LOAD_FAILED = "vite:preloadError";

/**
 * A deploy takes away the scripts that an open page has yet to fetch. When one fails to load and the
 * site has indeed changed, the page loads itself anew. Its game is on the server, and its seat is kept.
 */
export function renewAfterDeploys(): void {
  addEventListener(LOAD_FAILED, async () => {
    const own = document.querySelector("script")?.getAttribute("src") ?? "";
    const latest = await fetch("/", { cache: "no-store" })
      .then((response) => response.text())
      .catch(() => "");
    if (latest.includes('src="/assets/') && !latest.includes(own)) location.reload();
  });
}
