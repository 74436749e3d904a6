/** Each lesson's title, in the order that they are taught. A room names a lesson without loading it. */
export const LESSON_TITLES: Readonly<Record<string, string>> = {
  step: "Take a step",
  walls: "Never hit a wall",
  gold: "Pick up gold",
  exit: "Get out",
  sight: "Go to what you see",
  detour: "Go round a wall",
  memory: "Remember the map",
  plan: "Beat Clever",
  legal: "Make a legal move",
  finish: "Finish when you can",
  pattern: "Find the pattern",
  team: "Write a second player",
};
