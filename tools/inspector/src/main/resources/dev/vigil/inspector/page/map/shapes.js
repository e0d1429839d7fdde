/** @import { Drawing, Pose } from "../data/chunk.js" */
/** @import { Shape } from "../data/format.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Label } from "./labels.js" */
import { cssColour, labelColour } from "../palette.js";
import { areaOf, boxAround } from "./camera.js";
import { styleOf } from "./layers.js";

const WORLD = { x: 0, y: 0, angle: 0 };
/** Below this opacity a fill costs time and shows nothing. */
const FAINTEST_FILL = 0.012;
/** The part of the view above which a shape recedes. */
const LARGE_SHAPE = 0.15;

/** Paints drawings in one frame, and collects their labels for later. */
export class ShapePainter {
  /** @type {Label[]} */
  labels = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Map<number, Pose>} poses
   */
  constructor(context, camera, poses) {
    this.context = context;
    this.camera = camera;
    this.poses = poses;
  }

  /**
   * @param {Pick<Drawing, "layer" | "owner" | "mode" | "shapes" | "texts">} drawing
   * @param {number} opacity
   */
  paint({ layer, owner, mode, shapes, texts }, opacity) {
    const { context } = this;
    const origin = mode === 0 ? WORLD : this.poses.get(owner ?? -1);
    if (!origin || opacity <= 0) {
      return;
    }
    const project = this.#projection(origin, mode === 2 ? origin.angle : 0);
    const style = styleOf(layer);
    context.save();
    context.lineWidth = style.width;
    context.lineJoin = "round";
    context.setLineDash(style.dash);
    for (const shape of shapes) {
      const [kind, colour] = shape;
      if (kind === "t") {
        const [x, y] = project(shape[2], shape[3]);
        if (opacity > 0.5) {
          this.labels.push({ x, y, text: texts[shape[4]], colour: labelColour(colour), rank: opacity });
        }
        continue;
      }
      const points = pointsOfShape(shape, project);
      const radius = kind === "c" ? Math.max(1.5, shape[4] * this.camera.scale) : 0;
      const strength = style.recedes ? this.#strengthOf(points, radius) : 1;
      context.beginPath();
      points.forEach(({ x, y }) => (radius > 0 ? context.arc(x, y, radius, 0, 2 * Math.PI) : context.lineTo(x, y)));
      if (kind === "p") {
        context.closePath();
      }
      context.strokeStyle = context.fillStyle = cssColour(colour);
      if (kind !== "l" && opacity * style.fill * strength > FAINTEST_FILL) {
        context.globalAlpha = opacity * style.fill * strength;
        context.fill();
      }
      context.globalAlpha = opacity * Math.sqrt(strength);
      context.stroke();
    }
    context.restore();
  }

  /**
   * @param {{ x: number, y: number }[]} points
   * @param {number} radius
   */
  #strengthOf(points, radius) {
    const box = boxAround(points, radius);
    return box ? Math.min(1, (LARGE_SHAPE * this.camera.width * this.camera.height) / areaOf(box)) : 1;
  }

  /**
   * @param {{ x: number, y: number }} origin
   * @param {number} angle
   * @returns {(x: number | null, y: number) => number[]} NaN for an actor that is not there, which a canvas skips
   */
  #projection(origin, angle) {
    const { camera, poses } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return (x, y) =>
      x === null
        ? [camera.screenX(poses.get(y)?.x ?? NaN), camera.screenY(poses.get(y)?.y ?? NaN)]
        : [camera.screenX(origin.x + x * cos - y * sin), camera.screenY(origin.y + x * sin + y * cos)];
  }
}

/**
 * A shape's corners, or else its one point.
 *
 * @param {Shape} shape
 * @param {(x: number, y: number) => number[]} project
 */
export function pointsOfShape(shape, project = (x, y) => [x, y]) {
  const points = [];
  for (let i = 2; i + 1 < shape.length; i += 2) {
    const [x, y] = project(/** @type {number} */ (shape[i]), /** @type {number} */ (shape[i + 1]));
    points.push({ x, y });
  }
  return points;
}
