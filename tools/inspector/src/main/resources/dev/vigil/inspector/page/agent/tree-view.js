/** @import { Mind, Note } from "../data/mind.js" */
/** @import { Tree } from "../data/tree.js" */
/** @import { Player } from "../player.js" */
import { byId, h, onClickOf, show } from "../dom.js";
import { obtain, seconds } from "../util.js";
import { barOf, isVeto, nothing } from "./notes.js";

/** In a larger tree, branches that do not run start folded. */
const MOST_NODES_UNFOLDED = 150;
/** For how many seconds a node that has ended says how. */
const ENDING_SHOWN = 1.5;
const ENDINGS = ["succeeded", "failed", "aborted", "stopped", "crashed"];

const GLYPHS = new Map(
  Object.entries({
    task: "●",
    service: "↻",
    sequence: "→",
    selector: "?",
    parallel: "∥",
    guard: "if",
    cooldown: "◷",
    decorator: "◇",
    "state tree": "▣",
    state: "■",
    utility: "%",
  }),
);

/**
 * What follows "it scores 0: ", since the row has the score as a bar.
 *
 * @param {Note} score
 */
const whyZero = (score) => isVeto(score) && / scores 0: (.+)/.exec(score.text)?.[1];

/** The chosen agent's whole behavior, one node to a row. */
export class TreeView {
  #element = byId("tree");
  /** @type {Map<Tree, Map<number, boolean>>} what the user has folded or unfolded */
  #folds = new Map();
  /** @type {{ tree: Tree, asked: number, open: Map<number, boolean> } | null} `open` has the rows, in order */
  #shown = null;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    onClickOf(this.#element, "fold", (node) => this.#toggle(Number(node)));
    this.#element.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Mind} mind
   * @param {number} asked
   */
  draw(mind, asked) {
    const { tree } = mind;
    if (!tree) {
      this.#shown = null;
      show(this.#element, [nothing("No behavior at this moment.")]);
      return;
    }
    const folds = this.#folds.get(tree);
    const aboveAsked = tree.ancestors(asked);
    /** @type {Map<number, boolean>} */
    const open = new Map();
    /** @type {(node: number, depth: number) => HTMLElement[]} */
    const rowsFrom = (node, depth) => {
      const opensItself = tree.nodes.length <= MOST_NODES_UNFOLDED || mind.runs(node) || aboveAsked.includes(node);
      open.set(node, folds?.get(node) ?? opensItself);
      const row = this.#row(mind, tree, node, { depth, isOpen: open.get(node) === true, isAsked: node === asked });
      return [row, ...(open.get(node) ? tree.children[node].flatMap((child) => rowsFrom(child, depth + 1)) : [])];
    };
    show(this.#element, rowsFrom(0, 0));
    this.#element.setAttribute("aria-activedescendant", `node-${asked}`);
    if (this.#shown?.asked !== asked || this.#shown.tree !== tree) {
      document.getElementById(`node-${asked}`)?.scrollIntoView({ block: "nearest" });
    }
    this.#shown = { tree, asked, open };
  }

  /**
   * @param {Mind} mind
   * @param {Tree} tree
   * @param {number} node
   * @param {{ depth: number, isOpen: boolean, isAsked: boolean }} place
   */
  #row(mind, tree, node, { depth, isOpen, isAsked }) {
    const { name, kind, detail, parent } = tree.nodes[node];
    const { since, why, notes, score, last } = mind.node(node);
    const hasChildren = tree.children[node].length > 0;
    const ending =
      since === null && last && ENDINGS.includes(last.what) && mind.time - last.time < ENDING_SHOWN && last.what;
    const reason = since === null && parent !== null && mind.runs(parent) && (score ? whyZero(score) : why[0]?.text);
    const bar = score ?? notes.find((note) => note.bar === "timer");
    const { stateColours, taskColours } = this.player.recording;
    const swatch = stateColours.given.get(name) ?? (hasChildren ? undefined : taskColours.given.get(name));
    return h(
      "div.node",
      {
        id: `node-${node}`,
        role: "treeitem",
        "aria-level": depth + 1,
        "aria-selected": String(isAsked),
        "aria-expanded": hasChildren && String(isOpen),
        "data-node": node,
        "data-running": since !== null && "",
        title: [`${name} (${kind})`, detail, reason].filter(Boolean).join("\n"),
        style: `--depth: ${depth}`,
      },
      h("span.fold", { "data-fold": hasChildren && node }),
      h("span.glyph", { style: swatch && `color: ${swatch}` }, GLYPHS.get(kind) ?? "◆"),
      h("span.name", {}, name),
      h("span.aside", {}, h("span", {}, reason || detail)),
      bar && barOf(bar),
      ending && h("span.ending", { "data-ending": ending }, ending),
      since !== null && h("span.figure", {}, seconds(mind.time - since)),
    );
  }

  /** @param {number} node */
  #toggle(node) {
    if (this.#shown) {
      obtain(this.#folds, this.#shown.tree, () => new Map()).set(node, !this.#shown.open.get(node));
      this.player.redraw();
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#shown || !["ArrowUp", "ArrowDown", "Enter"].includes(event.key)) {
      return;
    }
    event.preventDefault();
    const { tree, open } = this.#shown;
    const asked = this.player.asked?.tree === tree ? this.player.asked.node : this.#shown.asked;
    if (event.key === "Enter") {
      this.#toggle(asked);
    } else {
      const rows = [...open.keys()];
      this.player.ask({ tree, node: rows[rows.indexOf(asked) + (event.key === "ArrowUp" ? -1 : 1)] ?? asked });
    }
  }
}
