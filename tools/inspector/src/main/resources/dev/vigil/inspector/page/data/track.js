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
    const times = [this.spans, this.marks].flatMap((list) => list[neighbour(list, time, direction)]?.time ?? []);
    return times.sort((a, b) => (a - b) * direction).at(0);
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
    for (let i = neighbour(this.spans, time, direction); i >= 0 && i < this.spans.length; i += direction) {
      if (runs(i) && !runs(i - 1)) {
        return this.spans[i].time;
      }
    }
    return undefined;
  }
}

/** Less than the microsecond to which times are stored. */
const INSTANT = 1e-7;

/** @type {(list: { time: number }[], time: number, direction: 1 | -1) => number} */
const neighbour = (list, time, direction) =>
  direction > 0 ? lastAtOrBefore(list, time, timeOf) + 1 : lastAtOrBefore(list, time - INSTANT, timeOf);
