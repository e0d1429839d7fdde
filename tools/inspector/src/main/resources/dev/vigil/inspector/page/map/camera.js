import { clamp } from "../util.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** Turns stored lengths into the canvas's CSS pixels. */
export class Camera {
  x = 0;
  y = 0;
  /** Pixels to a stored length. */
  scale = 1;
  width = 1;
  height = 1;

  /** @param {1 | -1} down 1 if y grows down the screen */
  constructor(down) {
    this.down = down;
  }

  /** @param {number} x */
  screenX(x) {
    return (x - this.x) * this.scale + this.width / 2;
  }

  /** @param {number} y */
  screenY(y) {
    return (y - this.y) * this.scale * this.down + this.height / 2;
  }

  /**
   * @param {number} screenX
   * @param {number} screenY
   */
  unproject(screenX, screenY) {
    return {
      x: this.x + (screenX - this.width / 2) / this.scale,
      y: this.y + ((screenY - this.height / 2) / this.scale) * this.down,
    };
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  drag(right, down) {
    this.x -= right / this.scale;
    this.y -= (down / this.scale) * this.down;
  }

  /**
   * Zooms, and keeps what is under a pixel where it is.
   *
   * @param {number} factor
   */
  zoom(factor, screenX = this.width / 2, screenY = this.height / 2) {
    const fixed = this.unproject(screenX, screenY);
    this.scale = clamp(this.scale * factor, 1e-6, 50);
    this.drag(screenX - this.screenX(fixed.x), screenY - this.screenY(fixed.y));
  }

  /**
   * @param {Box} box
   * @param {number} covered the pixels at the top to keep clear
   */
  fit({ left, top, right, bottom }, covered) {
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
    this.scale =
      0.94 *
      Math.min(this.width / Math.max(1, right - left), Math.max(1, this.height - covered) / Math.max(1, bottom - top));
    this.drag(0, covered / 2);
  }
}

/**
 * The box around some points, or undefined if there are none.
 *
 * @param {Iterable<{ x: number, y: number }>} points
 * @param {number} margin
 */
export function boxAround(points, margin) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box.left <= box.right ? box : undefined;
}

/** @param {Box} box */
export const areaOf = ({ left, top, right, bottom }) => (right - left) * (bottom - top);
