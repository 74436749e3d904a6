/** The oldest browsers that the site supports, by MDN's names. The build and the linter read this. */
export const OLDEST_BROWSERS = {
  chrome: "111",
  edge: "111",
  firefox: "121",
  safari: "16.4",
  safari_ios: "16.4",
} as const;

/** The same, as Vite names them. */
export const BUILD_TARGET: string[] = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => browser.replace("safari_", "") + version,
);

/** Features that the site may use although one of those lacks them, and what happens there. */
export const DISPENSABLE: Record<string, string> = {
  "api.Navigator.share": "The Share button is left out.",
  "css.properties.cursor": "A finger has no cursor.",
  "css.properties.resize": "The box keeps its size.",
  "css.properties.-webkit-tap-highlight-color": "There is no highlight to hide.",
};
