/** @import { Box } from "./camera.js" */

/** @typedef {{ x: number, y: number, text: string, colour: string, rank: number }} Label */

/** A label of at least this rank is a name, and looks for room above its point. */
export const NAME_RANK = 3;

const LINE_HEIGHT = 13;
const LONGEST_LABEL = 32;
const MOST_LABELS = 150;

/**
 * Writes labels, centred on their points. The higher ranks go first, and one that finds no room is left out.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Label[]} labels
 * @param {Box[]} bodies which no label may cover; one that would moves down
 */
export function paintLabels(context, labels, bodies = []) {
  const { clientWidth, clientHeight } = context.canvas;
  const taken = [...bodies];
  context.textAlign = "center";
  context.lineJoin = "round";
  context.lineWidth = 3;
  context.strokeStyle = "#0d1117e0";
  const visible = labels.filter(({ x, y }) => x > 0 && y > 0 && x < clientWidth && y < clientHeight);
  for (const { x, y, text, colour, rank } of visible.sort((a, b) => b.rank - a.rank).slice(0, MOST_LABELS)) {
    const shown = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;
    const half = context.measureText(shown).width / 2 + 2;
    const isOnBody = bodies.some((body) => overlaps(body, { left: x, right: x, top: y, bottom: y }));
    const lines = rank >= NAME_RANK ? [0, -1] : isOnBody ? [1.5, 2.6, -2.6] : [0];
    const box = lines
      .map((line) => y + (line - 0.5) * LINE_HEIGHT)
      .map((top) => ({ left: x - half, right: x + half, top, bottom: top + LINE_HEIGHT - 1 }))
      .find((place) => !taken.some((other) => overlaps(place, other)));
    if (box) {
      taken.push(box);
      context.fillStyle = colour;
      context.strokeText(shown, x, box.top + LINE_HEIGHT / 2);
      context.fillText(shown, x, box.top + LINE_HEIGHT / 2);
    }
  }
}

/** @type {(a: Box, b: Box) => boolean} */
const overlaps = (a, b) => b.left < a.right && a.left < b.right && b.top < a.bottom && a.top < b.bottom;
