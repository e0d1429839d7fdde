import { byId, h } from "../dom.js";
import { cssColour } from "../palette.js";

/**
 * How a layer is painted.
 *
 * @typedef {object} LayerStyle
 * @property {number} fill the opacity of the inside of circles and polygons
 * @property {number} width of lines, in pixels
 * @property {number} others the opacity of what belongs to an agent other than the chosen one
 * @property {number} linger the seconds for which it fades once it is gone
 * @property {number[]} dash
 * @property {boolean} recedes whether a shape grows fainter as it covers more of the view
 */

/** @type {LayerStyle} */
const PLAIN = { fill: 0.08, width: 1.25, others: 0.45, linger: 0, dash: [], recedes: false };

/** From the bottom up. Other layers go on top. */
const STYLES = new Map(
  Object.entries({
    walls: { fill: 1 },
    earshot: { fill: 0, others: 0, dash: [2, 5] },
    "view zones": { fill: 0.09, width: 1, others: 0.25, recedes: true },
    sectors: { fill: 0.1, others: 1 },
    "query points": { fill: 0.4, width: 1, others: 0 },
    bodies: { fill: 0.15, width: 1, others: 1 },
    paths: { width: 2, others: 0.4 },
    "last known positions": { dash: [5, 4], others: 0.12 },
    noises: { others: 1, linger: 1, width: 1.5 },
    tokens: { fill: 0.12, width: 2, others: 1 },
    strikes: { fill: 0.3, width: 1.5, others: 1, linger: 0.3 },
    projectiles: { fill: 0.6, others: 1 },
    hazards: { fill: 0.15, others: 1 },
  }).map(([name, style]) => [name, { ...PLAIN, ...style }]),
);
const LAYER_ORDER = [...STYLES.keys()];

/** @param {string} layer */
export const styleOf = (layer) => STYLES.get(layer) ?? PLAIN;

/** @param {string} layer */
export const heightOf = (layer) => (STYLES.has(layer) ? LAYER_ORDER.indexOf(layer) : LAYER_ORDER.length);

/** The legend, with a switch for each layer that has been met. */
export class Layers {
  /** @type {Map<string, HTMLInputElement>} */
  #switches = new Map();

  /** @param {() => void} onChange */
  constructor(onChange) {
    byId("legend").addEventListener("change", onChange);
  }

  /**
   * @param {string} layer
   * @param {number} colour
   */
  meet(layer, colour) {
    if (!this.#switches.has(layer)) {
      const input = /** @type {HTMLInputElement} */ (h("input", { type: "checkbox", checked: "" }));
      const above = [...this.#switches].filter(([other]) => heightOf(other) <= heightOf(layer)).length;
      const row = h("label", { style: `--swatch: ${cssColour(colour | 0xff)}` }, input, layer);
      byId("layers").insertBefore(row, byId("layers").children[above] ?? null);
      this.#switches.set(layer, input);
    }
  }

  /** @param {string} layer */
  isOn(layer) {
    return this.#switches.get(layer)?.checked ?? true;
  }

  get showsNames() {
    return /** @type {HTMLInputElement} */ (byId("show-names")).checked;
  }

  get fadesOthers() {
    return /** @type {HTMLInputElement} */ (byId("fade-others")).checked;
  }
}
