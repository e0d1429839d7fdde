/** @import { MapView } from "./map/map-view.js" */
/** @import { Player } from "./player.js" */
/** @import { Timeline } from "./timeline/timeline.js" */
import { byId, h, onClickOf, show } from "./dom.js";

/** @typedef {{ keys: string[], label: string, run: () => void }} Command */

const KEY_CAPS = new Map([
  [" ", "Space"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["Shift+ArrowLeft", "Shift ←"],
  ["Shift+ArrowRight", "Shift →"],
  ["Escape", "Esc"],
]);

/**
 * @param {Player} player
 * @param {MapView} map
 * @param {Timeline} timeline
 * @returns {Record<string, Command>} by the name that a button gives in `data-command`
 */
function commandsOf(player, map, timeline) {
  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  return {
    play: { keys: [" "], label: "Play or pause", run: () => player.togglePlay() },
    back: { keys: ["ArrowLeft"], label: "One update back", run: () => player.step(-1) },
    forward: { keys: ["ArrowRight"], label: "One update on", run: () => player.step(1) },
    secondBack: { keys: ["Shift+ArrowLeft"], label: "One second back", run: () => player.seek(player.time - 1) },
    secondOn: { keys: ["Shift+ArrowRight"], label: "One second on", run: () => player.seek(player.time + 1) },
    previous: { keys: ["p", "["], label: "The agent's previous event", run: () => player.skip(-1) },
    next: { keys: ["n", "]"], label: "The agent's next event", run: () => player.skip(1) },
    start: { keys: ["Home"], label: "To the start", run: () => player.seek(0) },
    end: { keys: ["End"], label: "To the end", run: () => player.seek(Infinity) },
    above: { keys: ["ArrowUp"], label: "The agent or node above", run: () => player.chooseNext(-1) },
    below: { keys: ["ArrowDown"], label: "The agent or node below", run: () => player.chooseNext(1) },
    current: { keys: ["Escape"], label: "Explain whatever is running", run: () => player.ask(null) },
    zoomIn: { keys: ["+", "="], label: "Zoom the map in", run: () => map.zoom(1.5) },
    zoomOut: { keys: ["-"], label: "Zoom the map out", run: () => map.zoom(1 / 1.5) },
    fit: { keys: ["f"], label: "Fit the map: the actors, then the level", run: () => map.fit() },
    follow: { keys: ["c"], label: "Keep the agent in the centre", run: () => map.toggleFollow() },
    flip: { keys: ["y"], label: "Flip the map's vertical axis", run: () => map.flip() },
    stretch: { keys: ["."], label: "Zoom the timeline in", run: () => timeline.zoom(2) },
    shrink: { keys: [","], label: "Zoom the timeline out", run: () => timeline.zoom(1 / 2) },
    help: { keys: ["?"], label: "Show the keys", run: () => (help.open ? help.close() : help.showModal()) },
  };
}

/**
 * Wires the buttons and the keyboard to one table of commands, from which the help is made too.
 *
 * @param {Player} player
 * @param {MapView} map
 * @param {Timeline} timeline
 */
export function bindControls(player, map, timeline) {
  const commands = commandsOf(player, map, timeline);
  const cap = (/** @type {Command} */ { keys }) =>
    KEY_CAPS.get(keys[0]) ?? keys[0].replace(/^.$/, (key) => key.toUpperCase());

  onClickOf(document.body, "command", (name) => commands[name].run());
  onClickOf(document.body, "time", (time) => player.seek(Number(time)));
  for (const button of document.querySelectorAll("[data-command]")) {
    const command = commands[button.getAttribute("data-command") ?? ""];
    button.setAttribute("title", `${command.label} (${cap(command)})`);
    button.setAttribute("aria-label", command.label);
  }
  show(
    byId("keys"),
    Object.values(commands).map((command) => h("li", {}, h("kbd", {}, cap(command)), command.label)),
  );

  // A control that was clicked gives up the focus, so that Space still plays.
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement?.matches("button, input")) {
      /** @type {HTMLElement} */ (document.activeElement).blur();
    }
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : (event.shiftKey ? "Shift+" : "") + event.key;
    const command = Object.values(commands).find(({ keys }) => keys.includes(key));
    if (command && !belongsElsewhere(event)) {
      event.preventDefault();
      command.run();
    }
  });
}

/** @param {KeyboardEvent} event */
function belongsElsewhere(event) {
  const target = /** @type {Element} */ (event.target);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const presses = event.key === " " && target.matches("button, input");
  const isInHelp = event.key !== "?" && target.closest("dialog") !== null;
  return event.defaultPrevented || isShortcut || presses || isInHelp || target.matches("select");
}
