/** @import { Player } from "./player.js" */

/** Browsers limit how often a page may change its address. */
const SETTLE_MILLISECONDS = 400;

/**
 * Keeps the time, the agent and the asked node in the address, so that a reload or a link comes back to them.
 *
 * @param {Player} player
 */
export function bindAddress(player) {
  const read = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    const number = (/** @type {string} */ name) => Number.parseFloat(fields.get(name) ?? "");
    player.seek(Number.isNaN(number("t")) ? undefined : number("t"));
    player.choose(player.recording.tracks.get(number("agent")));
    const tree = player.track?.activityAt(player.time)?.tree;
    player.ask(tree?.nodes[number("node")] ? { tree, node: number("node") } : null);
  };
  const write = () => {
    const agent = player.track ? `&agent=${player.track.actor}` : "";
    const node = player.asked ? `&node=${player.asked.node}` : "";
    history.replaceState(null, "", `#t=${Number(player.time.toFixed(6))}${agent}${node}`);
  };

  let timer = 0;
  read();
  window.addEventListener("hashchange", read);
  player.views.push(() => {
    clearTimeout(timer);
    timer = setTimeout(write, SETTLE_MILLISECONDS);
  });
}
