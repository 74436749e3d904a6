export const take = (count) => ({ type: "take", count });
export const PICKUP = { type: "pickup" };
export const RESIGN = { type: "resign" };
export const RESTART = { type: "restart" };

/** "EE*S": east, east, pick up, south. */
export const steps = (route) =>
  [...route].map((step) => (step === "*" ? PICKUP : { type: "move", direction: step }));
export const step = (letter) => steps(letter)[0];

export const START = { type: "start" };
export const DECLINE = { type: "decline" };
export const END_TURN = { type: "endturn" };
export const LOOK = { type: "look" };
export const WAIT = { type: "wait" };
export const EXIT = { type: "exit" };
export const attack = (direction) => ({ type: "attack", direction });
export const gift = (direction) => ({ type: "gift", direction });
export const chat = (text) => ({ type: "chat", text });
