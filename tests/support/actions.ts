export const take = (count) => ({ type: "take", count });
export const PICKUP = { type: "pickup" };
export const RESIGN = { type: "resign" };
export const RESTART = { type: "restart" };

/** "EE*S": east, east, pick up, south. */
export const steps = (route) =>
  [...route].map((step) => (step === "*" ? PICKUP : { type: "move", direction: step }));
export const step = (letter) => steps(letter)[0];
