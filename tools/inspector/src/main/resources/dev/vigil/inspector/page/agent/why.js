/** @import { Content } from "../dom.js" */
/** @import { Mind, Note } from "../data/mind.js" */
/** @import { Track } from "../data/track.js" */
/** @import { Tree } from "../data/tree.js" */
import { h } from "../dom.js";
import { seconds } from "../util.js";
import { noteLine, timeLink } from "./notes.js";

/**
 * The answer to why a node is, or is not, running.
 *
 * @param {Mind} mind
 * @param {Tree} tree
 * @param {number} node
 * @param {Track} track
 * @returns {Content[]}
 */
export function whyAnswer(mind, tree, node, track) {
  const { name, kind, detail } = tree.nodes[node];
  const { since, why, notes, last } = mind.node(node);
  const runs = since !== null;
  const progress = notes.filter((note) => !why.some(({ text }) => text === note.text));
  const blocker = runs ? undefined : tree.ancestors(node).find((ancestor) => !mind.runs(ancestor));
  const isUnexplained = why.length === 0 && blocker === undefined;
  return [
    h("p.verdict", { "data-running": runs && "" }, h("b", {}, name), runs ? " is running" : " is not running"),
    h("p.about", {}, [...new Set([kind, detail])].filter(Boolean).join(" · "), runs && [" · since ", timeLink(since)]),
    reasons(why),
    isUnexplained && reasons([plainNote(runs && last ? last.cause : "No reason was recorded.")]),
    ...(blocker === undefined ? [] : blockedBy(mind, tree, blocker)),
    ...headed("Now", progress.map(noteLine)),
    ...headed("Last time", !runs && last ? [lastTime(last)] : []),
    otherRuns(track, tree, node, since ?? mind.time, mind.time),
  ];
}

/** @param {Note[]} notes */
const reasons = (notes) => notes.length > 0 && h("ul.notes.reasons", {}, notes.map(noteLine));

/** @type {(heading: string, items: HTMLElement[]) => HTMLElement[]} */
const headed = (heading, items) => (items.length > 0 ? [h("h3", {}, heading), h("ul.notes", {}, items)] : []);

/** @param {{ time: number, what: string, cause: string }} last */
const lastTime = ({ time, what, cause }) =>
  h("li.note", {}, `${what} at `, timeLink(time), cause && cause !== `it ${what}` && `: ${cause}`);

/** @type {(text: string) => Note} */
const plainNote = (text) => ({ text, bar: undefined, value: 0, full: 0 });

/**
 * @param {Mind} mind
 * @param {Tree} tree
 * @param {number} ancestor
 */
function blockedBy(mind, tree, ancestor) {
  const link = h("button.link", { "data-node": ancestor }, tree.nodes[ancestor].name);
  return [h("p", {}, "It is inside ", link, ", which is not running:"), reasons(mind.node(ancestor).why)];
}

/**
 * @param {Track} track
 * @param {Tree} tree
 * @param {number} node
 * @param {number} before
 * @param {number} after
 */
function otherRuns(track, tree, node, before, after) {
  const previous = track.nextStart(tree, node, before, -1);
  const next = track.nextStart(tree, node, after, 1);
  return h(
    "p.runs",
    {},
    previous === undefined ? h("span", {}, "no earlier run") : timeLink(previous, `← ran at ${seconds(previous)}`),
    next === undefined ? h("span", {}, "no later run") : timeLink(next, `runs at ${seconds(next)} →`),
  );
}
