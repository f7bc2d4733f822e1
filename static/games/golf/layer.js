// The still picture from one camera, painted once and then only copied.

import { isDark } from "../../core/theme.js";
import { paintGround } from "./ground.js";
import { paintMap } from "./map.js";
import { palette } from "./palette.js";

/** @import { Context } from "../../core/paint.js" */
/** @import { HoleCamera } from "./camera.js" */
/** @import { HoleLayout } from "./layout.js" */
/** @import { FigureMap } from "./map.js" */

const MAP_OPACITY = 0.9;

export class Layer {
  /** @type {HTMLCanvasElement | undefined} */
  #ground;
  /** @type {{map: FigureMap, picture: HTMLCanvasElement} | undefined} */
  #mapped;
  /** Pixels of the canvas to a CSS pixel: the screen's, or a saved picture's. */
  #ratio = 0;

  /** @param {HoleLayout} layout @param {HoleCamera} camera */
  constructor(layout, camera) {
    this.layout = layout;
    this.camera = camera;
  }

  /**
   * Copy the picture as `seenBy` sees it, which differs from its own camera during a zoom.
   * @param {Context} context
   * @param {FigureMap | undefined} map
   */
  show(context, map, seenBy = this.camera) {
    const { layout, camera } = this;
    const zoom = seenBy.scale / camera.scale;
    const [width, height] = [camera.width * zoom, camera.height * zoom];
    const { x, y } = seenBy.toScreen(camera.centre);
    const ratio = context.getTransform().a;
    if (ratio !== this.#ratio)
      [this.#ratio, this.#ground, this.#mapped] = [ratio, undefined, undefined];
    this.#ground ??= this.#painted((pen) => paintGround(pen, layout, camera, palette(isDark())));
    const picture = map ? this.#withMap(map, this.#ground) : this.#ground;
    context.drawImage(picture, x - width / 2, y - height / 2, width, height);
  }

  /** @param {FigureMap} map @param {HTMLCanvasElement} ground */
  #withMap(map, ground) {
    if (this.#mapped?.map !== map) {
      const { layout, camera } = this;
      const tints = this.#painted((pen) => paintMap(pen, layout, camera, map));
      const picture = this.#painted((pen) => {
        pen.drawImage(ground, 0, 0, camera.width, camera.height);
        pen.globalAlpha = MAP_OPACITY;
        pen.drawImage(tints, 0, 0, camera.width, camera.height);
      });
      this.#mapped = { map, picture };
    }
    return this.#mapped.picture;
  }

  /** @param {(pen: Context) => void} paint */
  #painted(paint) {
    const { width, height } = this.camera;
    const canvas = document.createElement("canvas");
    canvas.width = Math.round(width * this.#ratio);
    canvas.height = Math.round(height * this.#ratio);
    const pen = /** @type {Context} */ (canvas.getContext("2d"));
    pen.scale(canvas.width / width, canvas.height / height);
    paint(pen);
    return canvas;
  }
}
