/** @import { Box } from "./camera.js" */

/** @typedef {{ x: number, y: number, text: string, colour: string, rank: number }} Label */

/** A label of at least this rank moves up a line to find room. */
export const NAME_RANK = 3;

const LINE_HEIGHT = 13;
const LONGEST_LABEL = 32;
const MOST_LABELS = 150;

/**
 * Writes labels, centred on their points. Where two would overlap, the one of the higher rank stays.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Label[]} labels
 */
export function paintLabels(context, labels) {
  const { clientWidth, clientHeight } = context.canvas;
  /** @type {Box[]} */
  const taken = [];
  context.textAlign = "center";
  context.lineJoin = "round";
  context.lineWidth = 3;
  context.strokeStyle = "#0d1117e0";
  const visible = labels.filter(({ x, y }) => x > 0 && y > 0 && x < clientWidth && y < clientHeight);
  for (const { x, y, text, colour, rank } of visible.sort((a, b) => b.rank - a.rank).slice(0, MOST_LABELS)) {
    const shown = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;
    const half = context.measureText(shown).width / 2 + 2;
    const box = [y, y - LINE_HEIGHT]
      .map((top) => ({ left: x - half, right: x + half, top, bottom: top + LINE_HEIGHT }))
      .slice(0, rank >= NAME_RANK ? 2 : 1)
      .find((place) => !taken.some((other) => overlaps(place, other)));
    if (box) {
      taken.push(box);
      context.fillStyle = colour;
      context.strokeText(shown, x, box.top);
      context.fillText(shown, x, box.top);
    }
  }
}

/** @type {(a: Box, b: Box) => boolean} */
const overlaps = (a, b) => b.left < a.right && a.left < b.right && b.top < a.bottom && a.top < b.bottom;
