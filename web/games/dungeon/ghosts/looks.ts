import { colour, newBrush, paintShape } from "../picture/brush.ts";
import { figureShape, type Shape } from "../picture/shapes.tsx";

const COLOURS = 8;
const HEM = "V.94l-.1-.1-.1 .1-.1-.1-.1 .1-.1-.1-.1 .1z";
/** Round a ghost's sprite, as a share of the ghost, so that its hat is not cut off. */
export const SPRITE_MARGIN = 0.15;
/** In the heights of its letters. */
const WIDEST_LABEL = 8;

export const colourNameOf = (member: number): string => `seat-${member % COLOURS}`;

/** No two of any 64 ids in a row have both one colour and one hat. A bot has a square head. */
export function ghostShape(member: number, isBot = false): Shape {
  const hat = (member + Math.floor(member / COLOURS)) % COLOURS;
  return [
    [(isBot ? "M.2 .28h.6" : "M.2 .52a.3 .3 0 0 1 .6 0") + HEM, colourNameOf(member)],
    ["M.39 .44a.075 .09 0 1 0 .001 0zM.61 .44a.075 .09 0 1 0 .001 0z", "seat-7"],
    ["M.41 .52v.03M.63 .52v.03", "seat-7"],
    ...figureShape(hat).slice(-1),
  ];
}

export function ghostSprite(shape: Shape, size: number): HTMLCanvasElement {
  const side = Math.ceil(size * (1 + 2 * SPRITE_MARGIN));
  const brush = newBrush(side, side);
  brush.scale(size, size);
  paintShape(brush, [SPRITE_MARGIN, SPRITE_MARGIN], shape);
  return brush.canvas;
}

/** A name on a tag of its ghost's colour, in letters that are `size` pixels tall. */
export function labelSprite(name: string, member: number, size: number): HTMLCanvasElement {
  const brush = newBrush(1, 1);
  const font = `600 ${size}px ${colour("sans")}`;
  brush.font = font;
  const letters = [...name];
  let text = name;
  while (brush.measureText(text).width > WIDEST_LABEL * size && letters.pop())
    text = `${letters.join("").trimEnd()}…`;
  const width = Math.ceil(brush.measureText(text).width + 0.8 * size);
  const height = Math.ceil(1.4 * size);
  // Setting its size resets the brush.
  Object.assign(brush.canvas, { width, height });
  Object.assign(brush, { font, textAlign: "center", textBaseline: "middle", lineWidth: 2 });
  brush.roundRect(1, 1, width - 2, height - 2, 0.4 * size);
  brush.fillStyle = colour(colourNameOf(member));
  brush.fill();
  brush.strokeStyle = colour("dungeon-dark");
  brush.stroke();
  brush.fillStyle = colour("dungeon-dark");
  brush.fillText(text, width / 2, 0.53 * height);
  return brush.canvas;
}
