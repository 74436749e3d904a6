// What Cloudflare does in the Worker's place once the day's requests are spent.
export { CodeObject, GameObject, RoomObject } from "../../dist/worker/index.js";

const PAGE = `<!doctype html>
<title>This website has been temporarily rate limited</title>
<h2 class="cf-subheadline">Error 1027</h2>`;

export default {
  fetch: () => new Response(PAGE, { status: 429, headers: { "Content-Type": "text/html" } }),
};
