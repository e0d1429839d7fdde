/** @import { Moment, Player } from "../player.js" */
/** @import { Tree } from "../data/tree.js" */
import { Mind } from "../data/mind.js";
import { byId, h, onClickOf, show } from "../dom.js";
import { nothing } from "./notes.js";
import { boardSection, eventSection, scoreSections, topicSections } from "./sections.js";
import { TreeView } from "./tree-view.js";
import { whyAnswer } from "./why.js";

/** All about the chosen agent. */
export class AgentPanel {
  /** @type {Tree | null} */
  #tree = null;
  /** @type {Set<string>} the sections that the user has folded */
  #folded = new Set();
  /** The answer's box only grows while one agent is shown, so that what lies below it seldom moves. */
  #answerBox = { actor: -1, height: 0 };

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.treeView = new TreeView(player);
    onClickOf(byId("agent"), "node", (node) => player.ask(this.#tree && { tree: this.#tree, node: Number(node) }));
    onClickOf(byId("sections"), "heading", (name) => {
      if (!this.#folded.delete(name)) {
        this.#folded.add(name);
      }
      player.redraw();
    });
  }

  /** @param {Moment} moment */
  draw({ chunk, earlier, frame, time }) {
    const { track, asked, recording } = this.player;
    if (!track) {
      show(byId("who"), [nothing("No agent was recorded.")]);
      return;
    }
    const mind = new Mind(chunk, frame, track.actor);
    const { tree } = mind;
    const activity = track.activityAt(time);
    const isAsked = asked !== null && asked.tree === tree;
    const node = isAsked ? asked.node : activity?.tree === tree ? activity.node : 0;
    this.#tree = tree;

    const colour = activity && recording.stateColours.of(activity.name);
    show(byId("who"), [
      h("b.name", {}, track.name),
      h("span.keyed", { style: `--swatch: ${recording.factionColours.of(track.faction)}` }, track.faction),
      mind.paused && h("span.step", {}, "paused"),
      h(
        "span.path",
        {},
        activity?.path.map((name) => h("span.step", { style: name === activity.name && `--swatch: ${colour}` }, name)),
      ),
    ]);
    this.treeView.draw(mind, node);
    show(byId("why"), tree ? whyAnswer(mind, tree, node, track) : []);
    byId("unpin").hidden = !isAsked;
    const events = [earlier, chunk].flatMap((source) => source?.events(track.actor, time) ?? []);
    const sections = [
      ...scoreSections(mind, node),
      boardSection(mind),
      ...topicSections(mind),
      eventSection(events, time),
    ];
    for (const section of sections) {
      section.children[0].ariaExpanded = String(!this.#folded.has(section.dataset.section ?? ""));
    }
    show(byId("sections"), sections);
    this.#sizeAnswer(track.actor);
  }

  /** @param {number} actor */
  #sizeAnswer(actor) {
    const kept = this.#answerBox.actor === actor ? this.#answerBox.height : 0;
    this.#answerBox = { actor, height: Math.max(kept, byId("why").offsetHeight) };
    byId("agent").style.setProperty("--answer", `${this.#answerBox.height}px`);
  }
}
