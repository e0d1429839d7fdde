import { bindAddress } from "./address.js";
import { AgentPanel } from "./agent/agent-panel.js";
import { bindControls } from "./controls.js";
import { Blocks } from "./data/blocks.js";
import { Recording } from "./data/recording.js";
import { byId } from "./dom.js";
import { MapView } from "./map/map-view.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline/timeline.js";
import { counted, seconds } from "./util.js";

/** @param {string} text */
function warn(text) {
  byId("warning").textContent = text;
  byId("warning").hidden = false;
}

/** @param {unknown} error */
function reportError(error) {
  console.error(error);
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
  bindAddress(player);
  new ResizeObserver(() => player.redraw()).observe(byId("map"));
}

openPage().catch(reportError);
