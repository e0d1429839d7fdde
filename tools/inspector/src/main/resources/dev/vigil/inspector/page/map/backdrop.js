/** @import { Scenery } from "../data/format.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Layers } from "./layers.js" */
import { freshContext } from "../canvas.js";
import { LENGTHS_PER_UNIT } from "../data/format.js";
import { byId } from "../dom.js";
import { roundStep } from "../util.js";
import { paintLabels } from "./labels.js";
import { pointsOfShape, ShapePainter } from "./shapes.js";

const LEAST_GRID_PIXELS = 44;

/** The grid and the scenery. They have a canvas of their own, which is painted again only when the view changes. */
export class Backdrop {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("backdrop"));
  /** @type {unknown[]} */
  #painted = [];

  /**
   * @param {Camera} camera
   * @param {Scenery} scenery
   * @param {Layers} layers
   */
  paint(camera, scenery, layers) {
    scenery.layers.forEach(({ name, shapes }) => layers.meet(name, shapes[0]?.[1] ?? 0));
    const shown = scenery.layers.filter(({ name }) => layers.isOn(name));
    const inputs = [...Object.values(camera), window.devicePixelRatio, ...shown];
    if (inputs.length === this.#painted.length && inputs.every((input, i) => input === this.#painted[i])) {
      return;
    }
    this.#painted = inputs;
    const context = freshContext(this.#canvas);
    paintGrid(context, camera);
    const painter = new ShapePainter(context, camera, new Map());
    for (const { name, shapes } of shown) {
      painter.paint({ layer: name, owner: null, mode: 0, shapes, texts: scenery.texts }, 1);
    }
    paintLabels(context, painter.labels);
  }
}

/** @param {Scenery} scenery */
export const pointsOf = (scenery) =>
  scenery.layers.flatMap(({ shapes }) => shapes.flatMap((shape) => pointsOfShape(shape)));

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 */
function paintGrid(context, camera) {
  const step = roundStep(LEAST_GRID_PIXELS / camera.scale);
  const pixels = step * camera.scale;
  context.fillStyle = "#ffffff10";
  for (let x = camera.screenX(0) % pixels; x < camera.width; x += pixels) {
    context.fillRect(Math.round(x), 0, 1, camera.height);
  }
  for (let y = camera.screenY(0) % pixels; y < camera.height; y += pixels) {
    context.fillRect(0, Math.round(y), camera.width, 1);
  }
  byId("scale").style.width = `${pixels}px`;
  byId("scale").textContent = String(step / LENGTHS_PER_UNIT);
}
