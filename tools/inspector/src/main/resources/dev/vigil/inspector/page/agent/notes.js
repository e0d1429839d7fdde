/** @import { Note } from "../data/mind.js" */
import { h } from "../dom.js";
import { clamp, seconds } from "../util.js";

/** @param {Pick<Note, "bar" | "value" | "full">} note */
export function barOf({ bar, value, full }) {
  const percent = (100 * clamp(value / full || 0, 0, 1)).toFixed(1);
  return h(`span.bar`, { "data-bar": bar, role: "meter", "aria-valuenow": percent, style: `--filled: ${percent}%` });
}

/** @param {Note} note */
export const isVeto = ({ bar, value }) => bar === "score" && value === 0;

/**
 * A note as a line of text, over its bar if it has one.
 *
 * @param {Note} note
 */
export function noteLine(note) {
  return h("li.note", { "data-zero": isVeto(note) && "" }, note.text, note.bar && barOf(note));
}

/**
 * A time that takes the player there when it is clicked.
 *
 * @param {number} time
 */
export const timeLink = (time, text = seconds(time)) => h("button.link", { "data-time": time }, text);

/** @param {string} text */
export const nothing = (text) => h("p.nothing", {}, text);
