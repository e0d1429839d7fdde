/** @import { Activity, Tree } from "./tree.js" */
import { lastAtOrBefore, timeOf } from "../util.js";

/** One agent's story through the whole recording: what it ran, and when something happened to it. */
export class Track {
  /**
   * @param {number} actor
   * @param {string} name
   * @param {string} faction
   */
  constructor(actor, name, faction) {
    this.actor = actor;
    this.name = name;
    this.faction = faction;
    /** @type {{ time: number, activity: Activity | null }[]} each holds until the next */
    this.spans = [];
    /** @type {{ time: number, kind: string }[]} */
    this.marks = [];
    /** @type {{ time: number, tree: Tree, nodes: number[] }[]} starts that the spans do not show */
    this.entries = [];
  }

  /**
   * @param {number} time
   * @param {Activity | null} activity
   */
  run(time, activity) {
    if ((this.spans.at(-1)?.activity ?? null) !== activity) {
      this.spans.push({ time, activity });
    }
  }

  /** @param {number} time */
  activityAt(time) {
    return this.spans[lastAtOrBefore(this.spans, time, timeOf)]?.activity ?? null;
  }

  /**
   * The time of the nearest event or change of activity, strictly before or after a time.
   *
   * @param {number} time
   * @param {1 | -1} direction
   */
  nextHappening(time, direction) {
    const times = [this.spans, this.marks].map((list) => nextWhere(list, time, direction, () => true));
    return nearest(times, direction);
  }

  /**
   * The nearest time, strictly before or after a time, at which a node starts to run.
   *
   * @param {Tree} tree
   * @param {number} node
   * @param {number} time
   * @param {1 | -1} direction
   */
  nextStart(tree, node, time, direction) {
    const runs = (/** @type {number} */ span) => {
      const activity = this.spans[span]?.activity;
      return activity?.tree === tree && activity.running.includes(node);
    };
    const { spans, entries } = this;
    const lasting = nextWhere(spans, time, direction, (i) => runs(i) && !runs(i - 1));
    const brief = nextWhere(
      entries,
      time,
      direction,
      (i) => entries[i].tree === tree && entries[i].nodes.includes(node),
    );
    return nearest([lasting, brief], direction);
  }
}

/** Less than the microsecond to which times are stored. */
const INSTANT = 1e-7;

/**
 * The time of the nearest item, strictly before or after a time, whose index passes a test.
 *
 * @param {{ time: number }[]} list
 * @param {number} time
 * @param {1 | -1} direction
 * @param {(index: number) => boolean} passes
 */
function nextWhere(list, time, direction, passes) {
  const first = direction > 0 ? lastAtOrBefore(list, time, timeOf) + 1 : lastAtOrBefore(list, time - INSTANT, timeOf);
  for (let i = first; i >= 0 && i < list.length; i += direction) {
    if (passes(i)) {
      return list[i].time;
    }
  }
  return undefined;
}

/** @type {(times: (number | undefined)[], direction: 1 | -1) => number | undefined} */
const nearest = (times, direction) =>
  times
    .flatMap((time) => time ?? [])
    .sort((a, b) => (a - b) * direction)
    .at(0);
