export const CANVAS_FONT = '500 11px Inter, "Segoe UI", system-ui, sans-serif';

/**
 * Clears a canvas, matches it to its size on the screen, and returns a context that draws in CSS pixels.
 *
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const ratio = window.devicePixelRatio;
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(ratio, ratio);
  context.font = CANVAS_FONT;
  context.textBaseline = "middle";
  return context;
}

/**
 * How far a wheel turned, in pixels.
 *
 * @param {WheelEvent} event
 */
export const wheelPixels = (event) => (event.deltaY || event.deltaX) * (event.deltaMode === 0 ? 1 : 30);
