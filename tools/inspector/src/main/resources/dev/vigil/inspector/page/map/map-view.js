/** @import { Drawing, Pose } from "../data/chunk.js" */
/** @import { Moment, Player } from "../player.js" */
import { freshContext, wheelPixels } from "../canvas.js";
import { LENGTHS_PER_UNIT } from "../data/format.js";
import { byId, h, show } from "../dom.js";
import { paintActors } from "./actors.js";
import { Backdrop, pointsOf } from "./backdrop.js";
import { areaOf, boxAround, Camera } from "./camera.js";
import { paintLabels } from "./labels.js";
import { heightOf, Layers, styleOf } from "./layers.js";
import { ShapePainter } from "./shapes.js";

const PICK_PIXELS = 18;
const DRAG_PIXELS = 4;
/** Among more actors than this, the large shapes of the others fade further. */
const CROWD = 10;
/** A level of less area is shown whole at first. A larger one would leave the actors too small. */
const SMALL_LEVEL = (50 * LENGTHS_PER_UNIT) ** 2;

/** The world from above. */
export class MapView {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("map"));
  #backdrop = new Backdrop();
  #following = false;
  /** @type {"actors" | "level" | "either" | null} what the next frame fits into view */
  #toFit = "either";
  #fitsLevelNext = true;
  /** @type {Map<number, Pose>} */
  #poses = new Map();

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.camera = new Camera(player.recording.header.space === "Z_UP" ? -1 : 1);
    this.layers = new Layers(() => player.redraw());
    const factions = [...player.recording.factionColours.given];
    show(
      byId("factions"),
      factions.map(([name, colour]) => h("span.keyed", { style: `--swatch: ${colour}` }, name)),
    );
    this.#listen();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.camera.zoom(factor);
    this.#moved();
  }

  fit() {
    this.#toFit = this.#fitsLevelNext ? "level" : "actors";
    this.#following = false;
    this.player.redraw();
  }

  toggleFollow() {
    this.#following = !this.#following;
    this.#moved();
  }

  flip() {
    this.camera.down = this.camera.down > 0 ? -1 : 1;
    this.player.redraw();
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { camera, layers, player } = this;
    this.#poses = moment.chunk.poses(moment.frame);
    moment.chunk.drawings.forEach(({ layer, shapes }) => layers.meet(layer, shapes[0][1]));
    this.#aim(moment);
    this.#backdrop.paint(camera, moment.chunk.scenery, layers);

    const context = freshContext(this.#canvas);
    const painter = new ShapePainter(context, camera, this.#poses);
    for (const { drawing, opacity } of visibleDrawings(moment)) {
      const isFaded = layers.fadesOthers && drawing.owner !== null && drawing.owner !== player.track?.actor;
      if (layers.isOn(drawing.layer)) {
        const { others, recedes } = styleOf(drawing.layer);
        const thinning = recedes ? Math.min(1, CROWD / this.#poses.size) : 1;
        painter.paint(drawing, opacity * (isFaded ? others * thinning : 1));
      }
    }
    const { labels, bodies } = paintActors(context, camera, this.#poses, player, moment.time);
    paintLabels(context, layers.showsNames ? [...labels, ...painter.labels] : painter.labels, bodies);
    byId("follow").ariaPressed = String(this.#following);
  }

  /** @param {Moment} moment */
  #aim({ chunk }) {
    const { camera } = this;
    camera.width = this.#canvas.clientWidth;
    camera.height = this.#canvas.clientHeight;
    if (this.#toFit) {
      const actors = boxAround(this.#poses.values(), 6 * LENGTHS_PER_UNIT);
      const level = boxAround(pointsOf(chunk.scenery), 0);
      const isSmall = level !== undefined && areaOf(level) < SMALL_LEVEL;
      const fitsLevel = this.#toFit === "level" || (this.#toFit === "either" && isSmall);
      const box = fitsLevel ? (level ?? actors) : (actors ?? level);
      this.#fitsLevelNext = !fitsLevel;
      camera.fit(box ?? { left: -1000, top: -1000, right: 1000, bottom: 1000 }, byId("legend").offsetHeight);
      this.#toFit = null;
    }
    const followed = this.#following && this.#poses.get(this.player.track?.actor ?? -1);
    if (followed) {
      camera.x = followed.x;
      camera.y = followed.y;
    }
  }

  #moved() {
    this.#fitsLevelNext = false;
    this.player.redraw();
  }

  #listen() {
    const { camera } = this;
    const canvas = this.#canvas;
    /** @type {{ x: number, y: number, dragged: boolean } | null} */
    let grip = null;
    canvas.addEventListener("pointerdown", (event) => {
      grip = { x: event.offsetX, y: event.offsetY, dragged: false };
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", ({ offsetX: x, offsetY: y }) => {
      if (grip && (grip.dragged || Math.hypot(x - grip.x, y - grip.y) > DRAG_PIXELS)) {
        camera.drag(x - grip.x, y - grip.y);
        grip = { x, y, dragged: true };
        this.#following = false;
        this.#moved();
      }
      const at = camera.unproject(x, y);
      byId("pointer").textContent = [at.x, at.y].map((length) => (length / LENGTHS_PER_UNIT).toFixed(1)).join(", ");
      canvas.style.cursor = this.#agentAt(x, y) ? "pointer" : "";
    });
    canvas.addEventListener("pointerup", (event) => {
      if (grip && !grip.dragged) {
        this.player.choose(this.#agentAt(event.offsetX, event.offsetY));
      }
    });
    canvas.addEventListener("lostpointercapture", () => (grip = null));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-wheelPixels(event) / 500), event.offsetX, event.offsetY);
      this.#moved();
    });
  }

  /**
   * @param {number} x in pixels
   * @param {number} y
   */
  #agentAt(x, y) {
    const { camera, player } = this;
    const distance = (/** @type {Pose} */ pose) => Math.hypot(camera.screenX(pose.x) - x, camera.screenY(pose.y) - y);
    return [...this.#poses.values()]
      .filter((pose) => distance(pose) < PICK_PIXELS)
      .sort((a, b) => distance(a) - distance(b))
      .flatMap((pose) => player.recording.tracks.get(pose.actor.actor) ?? [])
      .at(0);
  }
}

/**
 * What is drawn at a moment and what still fades, from the bottom layer up.
 *
 * @param {Moment} moment
 */
function visibleDrawings({ chunk, earlier, frame, time }) {
  /** @type {{ drawing: Drawing, opacity: number }[]} */
  const visible = [];
  const add = (/** @type {Drawing} */ drawing, /** @type {number} */ until) => {
    const opacity = until > time ? 1 : 0.6 * (1 - (time - until) / styleOf(drawing.layer).linger);
    if (opacity > 0) {
      visible.push({ drawing, opacity });
    }
  };
  if (!chunk.entry.restored) {
    earlier?.drawings.forEach((drawing) => add(drawing, Math.min(drawing.until, chunk.entry.frames[0])));
  }
  chunk.drawings.forEach((drawing) => drawing.frame <= frame && add(drawing, drawing.until));
  return visible.sort((a, b) => heightOf(a.drawing.layer) - heightOf(b.drawing.layer));
}
