/** @import { Chunk } from "./data/chunk.js" */
/** @import { Recording } from "./data/recording.js" */
/** @import { Track } from "./data/track.js" */
/** @import { Tree } from "./data/tree.js" */
import { clamp } from "./util.js";

/**
 * What the views are asked to show.
 *
 * @typedef {object} Moment
 * @property {Chunk} chunk
 * @property {Chunk | undefined} earlier the chunk before it, once that is inflated
 * @property {number} frame
 * @property {number} time the frame's
 */

/** A tab that comes back from the background goes on from where it was. */
const LONGEST_STEP = 0.25;

/** Where the user is in the recording, and what they have chosen. It draws the views at most once a frame. */
export class Player {
  playing = false;
  speed = 1;
  /** @type {{ tree: Tree, node: number } | null} the node that is asked about; null follows what the agent does */
  asked = null;
  /** @type {((moment: Moment) => void)[]} */
  views = [];

  #requested = false;
  #inflating = false;
  #lastFrameAt = 0;
  /** @type {Moment | undefined} */
  #moment;

  /**
   * @param {Recording} recording
   * @param {(error: unknown) => void} onError
   */
  constructor(recording, onError) {
    this.recording = recording;
    this.onError = onError;
    this.tracks = [...recording.tracks.values()];
    /** @type {Track | undefined} */
    this.track = this.tracks.find((track) => track.spans.some(({ activity }) => activity?.isChosen)) ?? this.tracks[0];
    // Nothing runs before a new world's first update.
    this.time = this.track?.spans[0]?.time ?? recording.start;
  }

  /** @param {number | undefined} time undefined stays */
  seek(time) {
    this.time = clamp(time ?? this.time, this.recording.start, this.recording.end);
    this.playing = false;
    this.redraw();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.seek(this.recording.step(this.time, direction));
  }

  /** @param {1 | -1} direction */
  skip(direction) {
    this.seek(this.track?.nextHappening(this.time, direction));
  }

  togglePlay() {
    this.playing = !this.playing;
    if (this.playing && this.time >= this.recording.end) {
      this.time = this.recording.start;
    }
    this.#lastFrameAt = performance.now();
    this.redraw();
  }

  /** @param {Track | undefined} track undefined keeps the present one */
  choose(track) {
    this.track = track ?? this.track;
    this.redraw();
  }

  /** @param {1 | -1} direction */
  chooseNext(direction) {
    this.choose(this.track && this.tracks[this.tracks.indexOf(this.track) + direction]);
  }

  /** @param {{ tree: Tree, node: number } | null} asked */
  ask(asked) {
    this.asked = asked;
    this.redraw();
  }

  redraw() {
    document.body.ariaBusy = "true";
    if (!this.#requested) {
      this.#requested = true;
      requestAnimationFrame(() => {
        this.#requested = false;
        try {
          this.#draw();
        } catch (error) {
          this.playing = false;
          this.onError(error);
        }
      });
    }
  }

  #draw() {
    const { recording } = this;
    if (this.playing) {
      const now = performance.now();
      const elapsed = Math.min(LONGEST_STEP, (now - this.#lastFrameAt) / 1000);
      this.#lastFrameAt = now;
      this.time = Math.min(recording.end, this.time + elapsed * this.speed);
      this.playing = this.time < recording.end;
      this.redraw();
    }
    const { index } = recording.locate(this.time);
    this.#moment = this.#momentAt(this.time) ?? this.#moment;
    const wanted = this.playing ? [index, index + 1] : [index, index - 1];
    const missing = wanted.find((i) => recording.entries[i] && !recording.peek(i));
    if (missing !== undefined) {
      this.#inflate(missing, this.time);
    }
    for (const view of this.#moment ? this.views : []) {
      view(/** @type {Moment} */ (this.#moment));
    }
    document.body.ariaBusy = String(missing !== undefined);
  }

  /** @param {number} time */
  #momentAt(time) {
    const { index, frame } = this.recording.locate(time);
    const chunk = this.recording.peek(index);
    return chunk && { chunk, earlier: this.recording.peek(index - 1), frame, time: chunk.entry.frames[frame] };
  }

  /**
   * One chunk at a time, so that a fast scrub skips what it passes and builds up no queue.
   *
   * @param {number} index
   * @param {number} time shown once the chunk is there, unless a newer time can be
   */
  #inflate(index, time) {
    if (!this.#inflating) {
      this.#inflating = true;
      this.recording
        .inflate(index)
        .finally(() => (this.#inflating = false))
        .then(() => {
          this.#moment = this.#momentAt(time) ?? this.#moment;
          this.redraw();
        }, this.onError);
    }
  }
}
