/** @import { Chunk } from "./chunk.js" */
/** @import { KeyChange, NodeChange, StoredNote } from "./format.js" */
/** @import { Tree } from "./tree.js" */
import { clamp } from "../util.js";

/**
 * @typedef {object} Note
 * @property {string} text
 * @property {"score" | "meter" | "timer" | undefined} bar
 * @property {number} value a score, a level, or the seconds left
 * @property {number} full the value that fills the bar
 */

/**
 * @typedef {object} NodeState
 * @property {number | null} since null unless it runs
 * @property {Note[]} why
 * @property {Note[]} notes
 * @property {Note | undefined} score
 * @property {{ time: number, what: string, cause: string } | null} last
 */

/** One agent in one frame: its nodes, its blackboard and what its systems say. */
export class Mind {
  /** @type {Tree | null} */
  tree = null;
  paused = false;

  /** @type {Map<number, NodeChange>} */
  #nodes = new Map();
  /** @type {Map<number, { now: KeyChange, before: KeyChange | undefined }>} */
  #keys = new Map();
  /** @type {Map<number, StoredNote[]>} */
  #topics = new Map();

  /**
   * @param {Chunk} chunk
   * @param {number} frame
   * @param {number | undefined} actor
   */
  constructor(chunk, frame, actor) {
    this.chunk = chunk;
    this.time = chunk.entry.frames[frame];
    for (const change of chunk.detail.agents.find((agent) => agent.actor === actor)?.changes ?? []) {
      if (change[0] > frame) {
        break;
      } else if (change[1] === "a") {
        this.tree = change[2] === null ? null : chunk.entry.trees[change[2]];
        this.paused = change[3];
        [this.#nodes, this.#keys, this.#topics].forEach((map) => map.clear());
      } else if (change[1] === "n") {
        this.#nodes.set(change[2], change);
      } else if (change[1] === "k") {
        const old = this.#keys.get(change[2]);
        this.#keys.set(change[2], { now: change, before: old?.now[3] === change[3] ? old.before : old?.now });
      } else if (change[1] === "t") {
        this.#topics.set(change[2], change[3]);
      }
    }
  }

  /** @param {number} node */
  runs(node) {
    return (this.#nodes.get(node)?.[3] ?? null) !== null;
  }

  /**
   * @param {number} node
   * @returns {NodeState}
   */
  node(node) {
    const [, , , since = null, stored = [], notes = [], last = null] = this.#nodes.get(node) ?? [];
    const why = this.#notes(stored);
    return {
      since,
      why,
      notes: this.#notes(notes),
      score: why[0]?.bar === "score" ? why[0] : undefined,
      last: last && { time: last[0], what: this.#text(last[1]), cause: this.#text(last[2]) },
    };
  }

  /** By name. `before` is the value that was replaced, if this chunk saw it. */
  keys() {
    const value = (/** @type {KeyChange} */ change) => (change[3] === null ? null : this.#text(change[3]));
    return [...this.#keys.values()]
      .map(({ now, before }) => ({
        key: this.#text(now[2]),
        value: value(now),
        before: before && value(before),
        changed: now[4],
        expires: now[5],
      }))
      .sort((a, b) => a.key.localeCompare(b.key));
  }

  topics() {
    return [...this.#topics]
      .filter(([, notes]) => notes.length > 0)
      .map(([topic, notes]) => ({ topic: this.#text(topic), notes: this.#notes(notes) }));
  }

  /** @param {number} index */
  #text(index) {
    return this.chunk.text(index, this.time);
  }

  /**
   * @param {StoredNote[]} stored
   * @returns {Note[]}
   */
  #notes(stored) {
    return stored.map(([index, bar, first = 0, second = 1]) => {
      const text = this.#text(index);
      return bar === "timer"
        ? { text, bar, value: clamp(second - this.time, 0, second - first), full: second - first }
        : { text, bar, value: Number(first), full: Number(second) };
    });
  }
}
