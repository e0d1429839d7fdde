import { obtain } from "./util.js";

/** Hands out colours in the order in which names are first met, so that the first few are far apart. */
export class Palette {
  /** @param {string[]} colours */
  constructor(colours) {
    this.colours = colours;
    /** @type {Map<string, string>} */
    this.given = new Map();
  }

  /** @param {string} name */
  of(name) {
    return obtain(this.given, name, () => this.colours[this.given.size % this.colours.length]);
  }
}

/** Light enough for dark text. */
export const STATE_COLOURS = [
  "#6fa8dc",
  "#e3b964",
  "#e88482",
  "#79c9a0",
  "#b79ae6",
  "#62c7d2",
  "#ea9f68",
  "#dd93c3",
  "#b1c56c",
  "#95a3ee",
  "#c7ab92",
  "#a3b4c4",
];

export const FACTION_COLOURS = ["#5eb1ff", "#ff8a65", "#69d6a3", "#c79bff", "#ffd866", "#ff8fc7"];

/** @param {number} rgba as `0xRRGGBBAA` */
export const cssColour = (rgba) => `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;

/** The sorts of event. An event is of the first sort that matches its kind. */
export const EVENT_SORTS = [
  { name: "problem", colour: "#ff6b6b", kinds: /Failure|Warning|Crash/ },
  { name: "senses", colour: "#ffd866", kinds: /Sense|Alert/ },
  { name: "combat", colour: "#ff8fc7", kinds: /Combat|Token|Used|Struck|Affected|Died/ },
  { name: "decision", colour: "#e8edf5", kinds: /Transition|Branch|Mind|Chose/ },
  { name: "other", colour: "#6f7f96", kinds: /^/ },
];

/** @param {string} kind */
export const sortOfEvent = (kind) => EVENT_SORTS.findIndex((sort) => sort.kinds.test(kind));
