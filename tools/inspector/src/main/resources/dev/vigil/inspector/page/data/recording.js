/** @import { Block, Blocks } from "./blocks.js" */
/** @import { Actor, Header, Scenery, Summary } from "./format.js" */
import { FACTION_COLOURS, Palette, STATE_COLOURS, TASK_COLOURS } from "../palette.js";
import { lastAtOrBefore, obtain } from "../util.js";
import { Chunk } from "./chunk.js";
import { Track } from "./track.js";
import { Tree } from "./tree.js";

/**
 * What is kept of a chunk while it is not inflated.
 *
 * @typedef {object} ChunkEntry
 * @property {number[]} frames
 * @property {number} shift
 * @property {boolean} restored
 * @property {Actor[]} actors
 * @property {Tree[]} trees
 * @property {Block} detail
 * @property {Block | null} scenery
 */

const CHUNKS_KEPT = 12;
const SUMMARIES_AT_ONCE = 32;

/** A recording whose summaries are read when it opens, and whose details are inflated when they are looked at. */
export class Recording {
  /** @type {ChunkEntry[]} */
  entries = [];
  /** @type {Map<number, Track>} by actor */
  tracks = new Map();
  stateColours = new Palette(STATE_COLOURS);
  taskColours = new Palette(TASK_COLOURS);
  factionColours = new Palette([...FACTION_COLOURS.values()], FACTION_COLOURS);

  /** @type {Map<number, Tree>} */
  #trees = new Map();
  /** @type {Map<number, Chunk>} the least recently used first */
  #inflated = new Map();
  /** @type {{ block: Block | null, scenery: Scenery }} */
  #latestScenery = { block: null, scenery: { texts: [], layers: [] } };

  /**
   * @param {Blocks} blocks
   * @param {Header} header
   * @param {boolean} cutShort
   */
  constructor(blocks, header, cutShort) {
    this.blocks = blocks;
    this.header = header;
    this.cutShort = cutShort;
  }

  /** @param {Blocks} blocks */
  static async open(blocks) {
    const list = blocks.list();
    const parts = wholeChunks(list);
    if (parts.length === 0) {
      throw new Error("it ends before its first seconds");
    }
    const recording = new Recording(blocks, await blocks.inflate(list[0]), list.at(-1)?.type !== "E");
    for (let first = 0; first < parts.length; first += SUMMARIES_AT_ONCE) {
      const batch = parts.slice(first, first + SUMMARIES_AT_ONCE);
      const summaries = await Promise.all(batch.map((part) => blocks.inflate(part.summary)));
      batch.forEach((part, i) => recording.#add(summaries[i], part.detail, part.scenery));
    }
    return recording;
  }

  get start() {
    return this.entries[0].frames[0];
  }

  get end() {
    return this.entries.at(-1)?.frames.at(-1) ?? 0;
  }

  /** When each agent's code threw, the earliest first. */
  crashes() {
    return [...this.tracks.values()]
      .flatMap((track) => {
        const times = track.marks.filter(({ kind }) => kind === "Crash" || kind === "Failure").map(({ time }) => time);
        return [...new Set(times)].map((time) => ({ track, time }));
      })
      .sort((a, b) => a.time - b.time);
  }

  /**
   * The last update at or before a time.
   *
   * @param {number} time
   */
  locate(time) {
    const index = Math.max(
      0,
      lastAtOrBefore(this.entries, time, (entry) => entry.frames[0]),
    );
    return { index, frame: Math.max(0, lastAtOrBefore(this.entries[index].frames, time, Number)) };
  }

  /**
   * The time of the update after or before the one at a time. Updates that took no time count as one.
   *
   * @param {number} time
   * @param {1 | -1} direction
   */
  step(time, direction) {
    const { index, frame } = this.locate(time);
    const frames = this.entries[index].frames;
    if (direction < 0) {
      const before = this.locate(frames[frame] - 1e-7);
      return this.entries[before.index].frames[before.frame];
    }
    return frames[frame + 1] ?? this.entries[index + 1]?.frames[0] ?? this.end;
  }

  /**
   * A chunk, if it is inflated.
   *
   * @param {number} index
   */
  peek(index) {
    const chunk = this.#inflated.get(index);
    if (chunk) {
      this.#inflated.delete(index);
      this.#inflated.set(index, chunk);
    }
    return chunk;
  }

  /** @param {number} index */
  async inflate(index) {
    const entry = this.entries[index];
    if (entry.scenery !== this.#latestScenery.block) {
      const scenery = entry.scenery ? await this.blocks.inflate(entry.scenery) : { texts: [], layers: [] };
      this.#latestScenery = { block: entry.scenery, scenery };
    }
    const { scenery } = this.#latestScenery;
    this.#inflated.set(index, new Chunk(entry, await this.blocks.inflate(entry.detail), scenery));
    for (const oldest of [...this.#inflated.keys()].slice(0, -CHUNKS_KEPT)) {
      this.#inflated.delete(oldest);
    }
  }

  /**
   * @param {Summary} summary
   * @param {Block} detail
   * @param {Block | null} scenery
   */
  #add({ frames, shift, restored, actors, outlines, agents }, detail, scenery) {
    const trees = outlines.map((outline) => obtain(this.#trees, outline.key, () => new Tree(outline)));
    this.entries.push({ frames, shift, restored, actors, trees, detail, scenery });
    actors.forEach((actor) => this.factionColours.of(actor.faction));
    const byNumber = new Map(actors.map((actor) => [actor.actor, actor]));
    const absent = new Set(this.tracks.values());
    for (const { actor, running, entered = [], marks } of agents) {
      const { name = "?", faction = "" } = byNumber.get(actor) ?? {};
      const track = obtain(this.tracks, actor, () => new Track(actor, name, faction));
      if (running[0]?.[0] === 0) {
        absent.delete(track);
      } else if (absent.delete(track)) {
        track.run(frames[0], null);
      }
      for (const [frame, outline, nodes] of running) {
        const activity = outline === null || nodes.length === 0 ? null : trees[outline].activity(nodes);
        track.run(frames[frame], activity);
        if (activity) {
          this.stateColours.of(activity.name);
          this.taskColours.of(activity.task);
        }
      }
      for (const [frame, outline, nodes] of entered) {
        track.entries.push({ time: frames[frame], tree: trees[outline ?? 0], nodes });
      }
      marks.forEach(([frame, kind]) => track.marks.push({ time: frames[frame], kind }));
    }
    absent.forEach((track) => track.run(frames[0], null));
  }
}

/** @param {Block[]} list */
function wholeChunks(list) {
  /** @type {Block | null} */
  let scenery = null;
  return list.flatMap((block, i) => {
    scenery = block.type === "W" ? block : scenery;
    return block.type === "D" ? [{ summary: list[i - 1], detail: block, scenery }] : [];
  });
}
