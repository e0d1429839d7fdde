/** @import { Outline } from "./format.js" */
import { obtain } from "../util.js";

/**
 * What an agent is doing, for the timeline. Agents that run the same nodes share one.
 *
 * @typedef {object} Activity
 * @property {Tree} tree
 * @property {number[]} running
 * @property {number} node the state, branch or action that sums it up
 * @property {string} name the first name, from that node down, that is not a stock composite's or decorator's
 * @property {string} task the name of the leaf that does the work
 * @property {boolean} isChosen false in a plain script
 * @property {string[]} path the names of the choices that lead to the leaf
 */

const CHOOSERS = ["selector", "utility"];
/** How the names start that composites and decorators have unless they are given one. */
const STOCK_NAME =
  /^(when |subtree from |restart on |with service|with .* token$|time limit|(\w+ )?(sequence|selector|parallel)$|(cooldown|delay|repeat|retry|until|invert|force|uninterruptible)\b)/;

/** A behavior's outline, with links in both directions. */
export class Tree {
  /** @param {Outline} outline */
  constructor(outline) {
    this.nodes = outline.nodes;
    /** @type {number[][]} */
    this.children = this.nodes.map(() => []);
    this.nodes.forEach(({ parent }, node) => parent !== null && this.children[parent].push(node));
    /** @type {Map<string, Activity>} */
    this.activities = new Map();
  }

  /**
   * From the top down to the node's parent.
   *
   * @param {number} node
   * @returns {number[]}
   */
  ancestors(node) {
    const parent = this.nodes[node].parent;
    return parent === null ? [] : [...this.ancestors(parent), parent];
  }

  /** @param {number[]} running not empty */
  activity(running) {
    return obtain(this.activities, running.join(), () => {
      const line = this.#mainLine(0, new Set(running));
      const task = this.nodes[line[line.length - 1]].name;
      const choices = line.filter((node) => this.#isChoice(node));
      const isState = (/** @type {number} */ i) => this.nodes[choices[i]]?.kind === "state";
      let headline = 0;
      while (isState(headline) && isState(headline + 1)) {
        headline++;
      }
      const node = choices[headline] ?? line[1] ?? 0;
      const nameFrom = (/** @type {number} */ top) =>
        line
          .slice(line.indexOf(top))
          .map((below) => this.nodes[below])
          .find(({ name, kind }) => kind === "state" || !STOCK_NAME.test(name))?.name ?? task;
      const path = [...new Set([...(choices.length > 0 ? choices : [node]).map(nameFrom), task])];
      return { tree: this, running, node, name: nameFrom(node), task, path, isChosen: choices.length > 0 };
    });
  }

  /**
   * A node's children without its services. Any behavior may serve as one, in the first place under `withService`.
   *
   * @param {number} node
   */
  #work(node) {
    const { name, detail } = this.nodes[node];
    const served = name === "with service" || detail.startsWith("with service");
    return this.children[node].slice(served ? 1 : 0).filter((child) => this.nodes[child].kind !== "service");
  }

  /** @param {number} node */
  #isChoice(node) {
    const { parent, kind } = this.nodes[node];
    return kind === "state" || (parent !== null && CHOOSERS.includes(this.nodes[parent].kind));
  }

  /**
   * The running nodes from this one down to a leaf. Where several children run, it follows a state, or else the first.
   *
   * @param {number} node
   * @param {Set<number>} running
   * @returns {number[]}
   */
  #mainLine(node, running) {
    const active = this.#work(node).filter((child) => running.has(child));
    const next = active.find((child) => this.nodes[child].kind === "state") ?? active.at(0);
    return next === undefined ? [node] : [node, ...this.#mainLine(next, running)];
  }
}
