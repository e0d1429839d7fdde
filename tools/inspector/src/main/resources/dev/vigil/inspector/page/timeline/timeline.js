/** @import { Moment, Player } from "../player.js" */
import { freshContext, wheelPixels } from "../canvas.js";
import { byId, h, onClickOf, show } from "../dom.js";
import { EVENT_SORTS } from "../palette.js";
import { clamp, seconds } from "../util.js";
import { Axis } from "./axis.js";
import { LANE_HEIGHT, marksAt, paintLane, paintRuler, RULER_HEIGHT } from "./lanes.js";

/** The clock, and a lane for each agent. Only the lanes in view are painted, and only when they have moved. */
export class Timeline {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("lanes"));
  #names = byId("names");
  #painted = "";
  #revealed = NaN;
  #chosenRow = -1;

  /** @param {Player} player */
  constructor(player) {
    const { recording, tracks } = player;
    this.player = player;
    this.axis = new Axis(recording.start, recording.end);
    byId("timeline").style.cssText = `--ruler: ${RULER_HEIGHT}px; --lane: ${LANE_HEIGHT}px; --lanes: ${tracks.length}`;
    const keyed = (/** @type {string} */ colour) => `--swatch: ${colour}`;
    show(
      this.#names,
      tracks.map(({ actor, name, faction }) =>
        h(
          "button.keyed",
          { "data-agent": actor, tabindex: -1, style: keyed(recording.factionColours.of(faction)) },
          name,
        ),
      ),
    );
    show(
      byId("sorts"),
      EVENT_SORTS.map(({ name, colour }) => h("span.keyed", { style: keyed(colour) }, name)),
    );
    this.#canvas.ariaValueMin = String(recording.start);
    this.#canvas.ariaValueMax = String(recording.end);
    byId("length").textContent = `/ ${seconds(recording.end)}`;
    this.#listen();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.axis.zoom(factor, this.player.time);
    this.player.redraw();
  }

  /** @param {Moment} moment */
  draw({ chunk, time }) {
    const { axis, player } = this;
    axis.width = this.#canvas.clientWidth;
    if (this.#revealed !== player.time) {
      this.#revealed = player.time;
      axis.reveal(player.time);
    }
    this.#markChosen();
    this.#paint();
    byId("playhead").style.transform = `translateX(${axis.x(player.time)}px)`;
    byId("clock").textContent = seconds(time);
    byId("shift").textContent = chunk.entry.shift ? `world time ${seconds(time + chunk.entry.shift)}` : "";
    byId("play").ariaPressed = String(player.playing);
    this.#canvas.ariaValueNow = String(time);
  }

  #markChosen() {
    const { tracks, track } = this.player;
    const row = track ? tracks.indexOf(track) : -1;
    if (row !== this.#chosenRow) {
      this.#names.children[this.#chosenRow]?.removeAttribute("aria-current");
      this.#names.children[row].setAttribute("aria-current", "true");
      this.#names.children[row].scrollIntoView({ block: "nearest" });
      this.#chosenRow = row;
    }
  }

  #paint() {
    const { axis, player } = this;
    const height = this.#canvas.clientHeight;
    const scrolled = this.#names.scrollTop;
    const inputs = [axis.from, axis.span, axis.width, height, scrolled, this.#chosenRow, devicePixelRatio].join();
    if (inputs === this.#painted) {
      return;
    }
    this.#painted = inputs;
    const context = freshContext(this.#canvas);
    const topOf = (/** @type {number} */ row) => RULER_HEIGHT + row * LANE_HEIGHT - scrolled;
    context.fillStyle = "#263147";
    context.fillRect(0, topOf(this.#chosenRow), axis.width, LANE_HEIGHT);
    for (let row = Math.floor(scrolled / LANE_HEIGHT); row < player.tracks.length && topOf(row) < height; row++) {
      paintLane(context, axis, player.recording, player.tracks[row], topOf(row));
    }
    paintRuler(context, axis, player.recording);
  }

  #listen() {
    const { axis, player } = this;
    const canvas = this.#canvas;
    const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    speed.addEventListener("change", () => (player.speed = Number(speed.value)));
    onClickOf(this.#names, "agent", (actor) => player.choose(player.recording.tracks.get(Number(actor))));
    this.#names.addEventListener("scroll", () => player.redraw());
    canvas.addEventListener("pointerdown", (event) => {
      const { track, time } = this.#under(event);
      canvas.setPointerCapture(event.pointerId);
      player.choose(track);
      player.seek(time);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) {
        byId("tip").hidden = true;
        player.seek(axis.time(clamp(event.offsetX, 0, axis.width)));
      } else {
        this.#showTip(event);
      }
    });
    canvas.addEventListener("pointerleave", () => (byId("tip").hidden = true));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) {
        axis.zoom(Math.exp(-wheelPixels(event) / 300), axis.time(event.offsetX));
      } else if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
        axis.startAt(axis.time(event.deltaX || wheelPixels(event)));
      } else {
        this.#names.scrollTop += wheelPixels(event);
      }
      player.redraw();
    });
  }

  /** @param {PointerEvent} event */
  #under({ offsetX, offsetY }) {
    const y = offsetY - RULER_HEIGHT + this.#names.scrollTop;
    const track = offsetY < RULER_HEIGHT ? undefined : this.player.tracks.at(Math.floor(y / LANE_HEIGHT));
    const marks = track ? marksAt(this.axis, track, offsetX, y % LANE_HEIGHT) : [];
    return { track, marks, time: marks.at(0)?.time ?? this.axis.time(offsetX) };
  }

  /** @param {PointerEvent} event */
  #showTip(event) {
    const { track, marks, time } = this.#under(event);
    const kinds = new Set(marks.map(({ kind }) => kind.replace(/\B[A-Z]/g, " $&").toLowerCase()));
    const tip = byId("tip");
    show(tip, [h("b", {}, seconds(time)), [...kinds].join(", ") || track?.activityAt(time)?.path.join(" › ")]);
    tip.hidden = false;
    tip.style.left = `${clamp(event.clientX - tip.offsetWidth / 2, 4, innerWidth - tip.offsetWidth - 4)}px`;
    tip.style.top = `${event.clientY - tip.offsetHeight - 12}px`;
  }
}
