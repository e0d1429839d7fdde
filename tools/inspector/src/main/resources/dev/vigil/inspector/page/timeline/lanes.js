/** @import { Recording } from "../data/recording.js" */
/** @import { Track } from "../data/track.js" */
/** @import { Axis } from "./axis.js" */
import { EVENT_SORTS, sortOfEvent } from "../palette.js";
import { lastAtOrBefore, obtain, timeOf } from "../util.js";

export const RULER_HEIGHT = 22;
export const LANE_HEIGHT = 28;

const MARK_HEIGHT = 7;
const BAND_HEIGHT = 15;
const TASK_HEIGHT = 3;
const LEAST_LABELLED_PIXELS = 32;

/** @type {Map<string, number>} */
const sortsByKind = new Map();

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Axis} axis
 * @param {Recording} recording
 */
export function paintRuler(context, axis, recording) {
  context.clearRect(0, 0, axis.width, RULER_HEIGHT);
  for (const { x, label } of axis.ticks()) {
    context.fillStyle = "#39445a";
    context.fillRect(Math.round(x), 5, 1, RULER_HEIGHT - 5);
    context.fillStyle = "#8f9cb0";
    context.fillText(label, x + 5, RULER_HEIGHT / 2);
  }
  context.fillStyle = "#c79bff";
  for (const { frames } of recording.entries.filter((entry) => entry.restored)) {
    context.fillRect(Math.round(axis.x(frames[0])), 0, 2, context.canvas.clientHeight);
  }
}

/**
 * An agent's states as bands, with the marks of its events above and a thin line of its tasks below.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Axis} axis
 * @param {Recording} recording
 * @param {Track} track
 * @param {number} top
 */
export function paintLane(context, axis, recording, track, top) {
  const y = top + MARK_HEIGHT + 1;
  for (const { name, left, width } of stretches(axis, track, recording.end, "name")) {
    context.fillStyle = recording.stateColours.of(name);
    context.fillRect(left, y, width > 4 ? width - 1 : width, BAND_HEIGHT);
    if (width > LEAST_LABELLED_PIXELS) {
      context.fillStyle = "#0d1117";
      context.fillText(shortened(context, name, width - 7), left + 4, y + BAND_HEIGHT / 2 + 0.5);
    }
  }
  for (const { name, left, width } of stretches(axis, track, recording.end, "task")) {
    context.fillStyle = recording.taskColours.of(name);
    context.fillRect(left, y + BAND_HEIGHT + 1, width, TASK_HEIGHT);
  }
  paintMarks(context, axis, track, top);
}

/**
 * The stretches in view over which a field of an agent's activity stays the same.
 *
 * @param {Axis} axis
 * @param {Track} track
 * @param {number} end
 * @param {"name" | "task"} field
 */
function* stretches(axis, { spans }, end, field) {
  const isInView = (/** @type {number} */ i) => i < spans.length && axis.x(spans[i].time) < axis.width;
  for (let i = Math.max(0, lastAtOrBefore(spans, axis.from, timeOf)); isInView(i);) {
    const name = spans[i].activity?.[field];
    const left = Math.max(0, axis.x(spans[i].time));
    do {
      i++;
    } while (isInView(i) && spans[i].activity?.[field] === name);
    if (name !== undefined) {
      yield { name, left, width: Math.min(axis.width, axis.x(spans[i]?.time ?? end)) - left };
    }
  }
}

/** @type {(context: CanvasRenderingContext2D, text: string, room: number) => string} */
function shortened(context, text, room) {
  const part = room / context.measureText(text).width;
  return part >= 1 ? text : `${text.slice(0, Math.max(1, Math.floor(text.length * part - 1.5)))}…`;
}

/**
 * Where marks crowd, the one of the foremost sort is painted.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Axis} axis
 * @param {Track} track
 * @param {number} top
 */
function paintMarks(context, axis, { marks }, top) {
  /** @type {Map<number, number>} */
  const sortsByX = new Map();
  const last = lastAtOrBefore(marks, axis.from + axis.span, timeOf);
  for (let i = Math.max(0, lastAtOrBefore(marks, axis.from, timeOf)); i <= last; i++) {
    const { time, kind } = marks[i];
    const x = 3 * Math.round(axis.x(time) / 3);
    const sort = obtain(sortsByKind, kind, () => sortOfEvent(kind));
    sortsByX.set(x, Math.min(sort, sortsByX.get(x) ?? sort));
  }
  for (const [x, sort] of sortsByX) {
    context.fillStyle = EVENT_SORTS[sort].colour;
    context.fillRect(x - 1, top + 2, 2, MARK_HEIGHT - 2);
  }
}

/**
 * The marks of the one update that is nearest to a point of a lane, if the point is on them.
 *
 * @param {Axis} axis
 * @param {Track} track
 * @param {number} x
 * @param {number} y from the lane's top
 */
export function marksAt(axis, { marks }, x, y) {
  const before = lastAtOrBefore(marks, axis.time(x), timeOf);
  const distance = (/** @type {number} */ i) => Math.abs(axis.x(marks[i]?.time ?? Infinity) - x);
  const nearest = distance(before) <= distance(before + 1) ? before : before + 1;
  const isOnIt = y <= MARK_HEIGHT + 2 && distance(nearest) <= 4;
  return isOnIt ? marks.filter(({ time }) => time === marks[nearest].time) : [];
}
