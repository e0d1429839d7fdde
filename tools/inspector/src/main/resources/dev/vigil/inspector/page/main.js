import { bindAddress } from "./address.js";
import { AgentPanel } from "./agent/agent-panel.js";
import { bindControls } from "./controls.js";
import { Blocks } from "./data/blocks.js";
import { Recording } from "./data/recording.js";
import { byId, h } from "./dom.js";
import { MapView } from "./map/map-view.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline/timeline.js";
import { counted, seconds } from "./util.js";

/** @param {(string | HTMLElement)[]} content */
function warn(...content) {
  byId("warning").append(...content, " ");
  byId("warning").hidden = false;
}

/**
 * Names the first crash, and starts at it if it is what ended the recording.
 *
 * @param {Player} player
 */
function announceCrashes(player) {
  const [first, ...later] = player.recording.crashes();
  if (first) {
    const visit = () => {
      player.choose(first.track);
      player.seek(first.time);
    };
    const link = h("button.link", {}, `${first.track.name} crashed at ${seconds(first.time)}`);
    link.addEventListener("click", visit);
    warn(link, later.length > 0 ? `, the first of ${later.length + 1} crashes.` : ".");
    if (first.time === player.recording.end) {
      visit();
    }
  }
}

/** @param {unknown} error */
function reportError(error) {
  console.error(error);
  byId("warning").replaceChildren();
  warn(`This recording cannot be shown: ${error instanceof Error ? error.message : error}`);
  document.body.ariaBusy = "false";
}

async function openPage() {
  const pieces = [...document.querySelectorAll("script.recording")].map((script) => script.textContent ?? "");
  const recording = await Recording.open(new Blocks(pieces));
  const { title, seed } = recording.header;
  document.title = `${title} · Vigil inspector`;
  byId("title").textContent = title;
  byId("facts").textContent = [
    counted(recording.tracks.size, "agent"),
    seconds(recording.end - recording.start),
    `seed ${seed}`,
  ].join("  ·  ");
  if (recording.cutShort) {
    warn(`This recording was cut short. It is shown up to ${seconds(recording.end)}.`);
  }

  const player = new Player(recording, reportError);
  const map = new MapView(player);
  const timeline = new Timeline(player);
  for (const view of [map, timeline, new AgentPanel(player)]) {
    player.views.push((moment) => view.draw(moment));
  }
  bindControls(player, map, timeline);
  announceCrashes(player);
  bindAddress(player);
  new ResizeObserver(() => player.redraw()).observe(byId("map"));
}

openPage().catch(reportError);
