/** @import { Happening } from "../data/chunk.js" */
/** @import { Mind } from "../data/mind.js" */
/** @import { Content } from "../dom.js" */
import { h } from "../dom.js";
import { EVENT_SORTS, sortOfEvent } from "../palette.js";
import { seconds } from "../util.js";
import { barOf, noteLine, nothing, timeLink } from "./notes.js";

/** For how many seconds a key counts as just changed. */
const JUST_CHANGED = 1;
const MOST_EVENTS = 30;
/** The tree and the blackboard show these already. */
const ROUTINE_EVENTS = ["Entered", "Exited", "KeyChanged", "BranchRefused"];

/** @type {(name: string, heading: string, ...content: (Content | Content[])[]) => HTMLElement} */
const section = (name, heading, ...content) =>
  h(
    "section",
    { "data-section": name },
    h("button.heading", { "data-heading": name }, h("h2", {}, heading)),
    ...content,
  );

/**
 * The options of each running node that chooses by score.
 *
 * @param {Mind} mind
 * @param {number} asked
 */
export function scoreSections(mind, asked) {
  const { nodes = [], children = [] } = mind.tree ?? {};
  return children.flatMap((options, chooser) => {
    const scored = (mind.runs(chooser) ? options : []).flatMap((node) => {
      const { score } = mind.node(node);
      return score ? [{ node, score }] : [];
    });
    const full = Math.max(1, ...scored.map(({ score }) => score.value));
    const rows = scored.map(({ node, score }) =>
      h(
        "button.score",
        { "data-node": node, "data-running": mind.runs(node) && "", "aria-pressed": String(node === asked) },
        h("span.name", {}, nodes[node].name),
        barOf({ ...score, full }),
        h("span.figure", {}, score.value.toFixed(2)),
      ),
    );
    return rows.length > 0 ? [section("scores", `Scores · ${nodes[chooser].name}`, rows)] : [];
  });
}

/** @param {Mind} mind */
export function boardSection(mind) {
  const rows = mind.keys().map(({ key, value, before, changed, expires }) => {
    const isFresh = changed !== null && mind.time - changed < JUST_CHANGED;
    const was = isFresh && before !== undefined && h("span.aside", {}, ` was ${before ?? "unset"}`);
    return h(
      "div.entry",
      { "data-fresh": isFresh && "" },
      h("span.name", {}, key),
      h("span", {}, h("span.value", { "data-unset": value === null && "" }, value ?? "unset"), was),
      changed !== null && timeLink(changed, `${(mind.time - changed).toFixed(1)} s ago`),
      expires !== null && h("span.aside", {}, `expires in ${seconds(expires - mind.time)}`),
    );
  });
  return section("board", "Blackboard", rows.length > 0 ? rows : nothing("Empty."));
}

/** @param {Mind} mind */
export function topicSections(mind) {
  return mind.topics().map(({ topic, notes }) => section(topic, topic, h("ul.notes", {}, notes.map(noteLine))));
}

/**
 * @param {Happening[]} events the oldest first
 * @param {number} now
 */
export function eventSection(events, now) {
  const rows = events
    .filter(({ kind }) => !ROUTINE_EVENTS.includes(kind))
    .slice(-MOST_EVENTS)
    .reverse()
    .map(({ time, kind, what, cause }) =>
      h(
        "div.event",
        {
          "data-fresh": time === now && "",
          "data-sort": EVENT_SORTS[sortOfEvent(kind)].name,
          title: `${what}: ${cause}`,
          style: `--swatch: ${EVENT_SORTS[sortOfEvent(kind)].colour}`,
        },
        timeLink(time),
        h("span", {}, what, h("span.aside", {}, cause)),
      ),
    );
  return section("events", "Recent events", rows.length > 0 ? rows : nothing("None in the last few seconds."));
}
