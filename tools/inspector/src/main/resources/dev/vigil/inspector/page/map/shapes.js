/** @import { Drawing, Pose } from "../data/chunk.js" */
/** @import { Shape } from "../data/format.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Label } from "./labels.js" */
import { cssColour } from "../palette.js";
import { styleOf } from "./layers.js";

const WORLD = { x: 0, y: 0, angle: 0 };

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
          this.labels.push({ x, y, text: texts[shape[4]], colour: cssColour(colour | 0xff), rank: opacity });
        }
        continue;
      }
      this.#trace(shape, project);
      context.strokeStyle = context.fillStyle = cssColour(colour);
      if (kind !== "l" && style.fill > 0) {
        context.globalAlpha = opacity * style.fill;
        context.fill();
      }
      context.globalAlpha = opacity;
      context.stroke();
    }
    context.restore();
  }

  /**
   * @param {Shape} shape
   * @param {(x: number, y: number) => number[]} project
   */
  #trace([kind, , ...numbers], project) {
    const { context } = this;
    context.beginPath();
    for (let i = 0; i + 1 < numbers.length; i += 2) {
      const [x, y] = project(numbers[i], numbers[i + 1]);
      if (kind === "c") {
        context.arc(x, y, Math.max(1.5, numbers[2] * this.camera.scale), 0, 2 * Math.PI);
        return;
      }
      context.lineTo(x, y);
    }
    if (kind === "p") {
      context.closePath();
    }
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
