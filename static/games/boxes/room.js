// The room that the boxes stand in: a papered wall, lamplight, and wooden shelves.

import { isDark } from "../../core/theme.js";
import { block, shades } from "./chest.js";
import { SHELF } from "./layout.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { Size } from "../../core/surface.js" */
/** @import { Layout } from "./layout.js" */

const LIGHT = {
  wall: ["#cfe0d6", "#a9c6b9"],
  stripe: "rgb(255 255 255 / 16%)",
  lamp: "255 250 225",
  glare: 85,
  wood: ["#c48f55", "#9a6533", "#74481f"],
  counter: ["#4a2d17", "#33200f"],
};
const DARK = {
  wall: ["#27484a", "#182d2c"],
  stripe: "rgb(255 255 255 / 2.5%)",
  lamp: "255 220 150",
  glare: 24,
  wood: ["#93653a", "#6b4423", "#472b13"],
  counter: ["#33200f", "#22150a"],
};
export const palette = () => (isDark() ? DARK : LIGHT);

/** @param {Context} context @param {Size} size @param {Layout} layout */
export function paintRoom(context, { width, height }, { type, stalls, shelves }) {
  const { wall, stripe, lamp, glare, wood } = palette();
  block(context, [0, 0, width, height], 0, shades(context, 0, height, wall));
  for (let x = (width / 2 - 0.6 * type) % (2.4 * type); x < width; x += 2.4 * type)
    block(context, [x, 0, 1.2 * type, height], 0, stripe);
  for (const { chest } of Object.values(stalls)) {
    const reach = 1 + 0.8 * Math.max(0, Math.min(1.2 * chest.width, chest.height));
    const [x, y] = [chest.x + chest.width / 2, chest.y + chest.height - 0.45 * reach];
    const light = context.createRadialGradient(x, y, 0, x, y, reach);
    light.addColorStop(0, `rgb(${lamp} / ${glare}%)`);
    light.addColorStop(1, `rgb(${lamp} / 0%)`);
    block(context, [x - reach, y - reach, 2 * reach, 1.45 * reach], 0, light);
  }
  for (const y of shelves) {
    const [top, foot] = [y - 0.3 * type, y + SHELF * type];
    const shadow = shades(context, foot, foot + type, ["#00000047", "#00000000"]);
    block(context, [0, foot, width, type], 0, shadow);
    block(context, [0, top, width, 0.5 * type], 0, shades(context, top, y, [wood[1], wood[0]]));
    block(
      context,
      [0, y + 0.2 * type, width, foot - y - 0.2 * type],
      0,
      shades(context, y, foot, wood.slice(1)),
    );
    block(context, [0, y + 0.2 * type, width, 1], 0, "rgb(255 235 200 / 45%)");
  }
}
