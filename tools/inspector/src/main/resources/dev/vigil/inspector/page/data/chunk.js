/** @import { Actor, Detail, Scenery, Shape } from "./format.js" */
/** @import { ChunkEntry } from "./recording.js" */
import { lastAtOrBefore, seconds } from "../util.js";

/**
 * @typedef {{ actor: Actor, x: number, y: number, angle: number }} Pose in stored lengths, and radians
 * @typedef {{ time: number, kind: string, what: string, cause: string }} Happening
 */

/**
 * @typedef {object} Drawing
 * @property {string} layer
 * @property {number | null} owner
 * @property {number} mode
 * @property {Shape[]} shapes
 * @property {string[]} texts
 * @property {number} frame when it was drawn
 * @property {number} until the time at which it was replaced, which may be infinite
 */

// eslint-disable-next-line no-control-regex -- the format marks running times with these characters
const RUNNING_TIME = /\u0001([+-])([^\u0002]*)\u0002/g;

/** A few seconds of a recording, inflated. */
export class Chunk {
  /**
   * @param {ChunkEntry} entry
   * @param {Detail} detail
   * @param {Scenery} scenery
   */
  constructor(entry, detail, scenery) {
    this.entry = entry;
    this.detail = detail;
    this.scenery = scenery;
    for (const [, , ...series] of detail.poses) {
      series.forEach(accumulate);
    }
    this.drawings = drawingsWithEnds(detail, entry.frames);
  }

  /**
   * A text, with its running times as they stand at a time.
   *
   * @param {number} index
   * @param {number} time
   */
  text(index, time) {
    return this.detail.texts[index].replace(RUNNING_TIME, (_, sign, at) =>
      seconds(sign === "-" ? Number(at) - time : time - Number(at)),
    );
  }

  /**
   * Where every actor is, by its number.
   *
   * @param {number} frame
   */
  poses(frame) {
    const { samples } = this.detail;
    const { frames, actors } = this.entry;
    const sample = Math.max(0, lastAtOrBefore(samples, frame, Number));
    const from = frames[samples[sample]];
    const part = (frames[frame] - from) / (frames[samples[sample + 1]] - from) || 0;
    const present = new Map(
      actors.filter(({ from, until }) => from <= frame && frame < (until ?? Infinity)).map((a) => [a.actor, a]),
    );
    /** @type {Map<number, Pose>} */
    const poses = new Map();
    for (const [number, first, xs, ys, angles] of this.detail.poses) {
      const actor = present.get(number);
      const at = sample - first;
      if (actor && at >= 0 && at < xs.length) {
        const next = Math.min(at + 1, xs.length - 1);
        const turn = angles[next] - angles[at];
        poses.set(number, {
          actor,
          x: xs[at] + (xs[next] - xs[at]) * part,
          y: ys[at] + (ys[next] - ys[at]) * part,
          angle: ((angles[at] + (turn - 360 * Math.round(turn / 360)) * part) * Math.PI) / 180,
        });
      }
    }
    return poses;
  }

  /**
   * An actor's events up to a time, with the failures that name no actor.
   *
   * @param {number} actor
   * @param {number} until
   * @returns {Happening[]}
   */
  events(actor, until) {
    const { frames } = this.entry;
    return this.detail.events
      .filter(([frame, owner]) => (owner ?? actor) === actor && frames[frame] <= until)
      .map(([frame, , ...texts]) => {
        const time = frames[frame];
        const [kind, what, cause] = [texts[0], texts[1], texts[2]].map((text) => this.text(text, time));
        return { time, kind, what, cause };
      });
  }
}

/** @param {number[]} differences become values */
function accumulate(differences) {
  for (let i = 1; i < differences.length; i++) {
    differences[i] += differences[i - 1];
  }
}

/**
 * @param {Detail} detail
 * @param {number[]} frames
 */
function drawingsWithEnds({ drawings, texts }, frames) {
  /** @type {Map<string, Drawing>} */
  const latest = new Map();
  const all = drawings.map(([frame, layer, owner, mode, shapes]) => {
    /** @type {Drawing} */
    const drawing = { layer: texts[layer], owner, mode, shapes, texts, frame, until: Infinity };
    const replaced = latest.get(`${layer} ${owner}`);
    if (replaced) {
      replaced.until = frames[frame];
    }
    latest.set(`${layer} ${owner}`, drawing);
    return drawing;
  });
  return all.filter((drawing) => drawing.shapes.length > 0);
}
