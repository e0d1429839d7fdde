import { clamp, roundStep } from "../util.js";

const SHORTEST_SPAN = 0.25;
const LEAST_TICK_PIXELS = 64;

/** The stretch of time that the timeline shows, and where on it a time lies. */
export class Axis {
  width = 1;

  /**
   * @param {number} first the recording's first time
   * @param {number} last
   */
  constructor(first, last) {
    this.first = first;
    this.whole = Math.max(SHORTEST_SPAN, last - first);
    this.from = first;
    this.span = this.whole;
  }

  /** @param {number} time */
  x(time) {
    return ((time - this.from) / this.span) * this.width;
  }

  /** @param {number} x */
  time(x) {
    return this.from + (x / this.width) * this.span;
  }

  /**
   * @param {number} factor
   * @param {number} fixed the time that stays where it is
   */
  zoom(factor, fixed) {
    const part = (fixed - this.from) / this.span;
    this.span = clamp(this.span / factor, SHORTEST_SPAN, this.whole);
    this.startAt(fixed - part * this.span);
  }

  /** @param {number} time */
  startAt(time) {
    this.from = clamp(time, this.first, this.first + this.whole - this.span);
  }

  /** @param {number} time */
  reveal(time) {
    if (time < this.from || time > this.from + this.span) {
      this.startAt(time - this.span * (time < this.from ? 0.9 : 0.1));
    }
  }

  ticks() {
    const step = roundStep((LEAST_TICK_PIXELS / this.width) * this.span);
    const ticks = [];
    for (let i = Math.ceil(this.from / step); i * step <= this.from + this.span; i++) {
      ticks.push({ x: this.x(i * step), label: `${Number((i * step).toFixed(3))} s` });
    }
    return ticks;
  }
}
