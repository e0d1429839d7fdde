/**
 * The index of the last item at or before a value, or -1.
 *
 * @template T
 * @param {readonly T[]} sorted
 * @param {number} value
 * @param {(item: T) => number} valueOf
 */
export function lastAtOrBefore(sorted, value, valueOf) {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (valueOf(sorted[middle]) <= value) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low - 1;
}

/** @param {{ time: number }} item */
export const timeOf = (item) => item.time;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {number} time */
export const seconds = (time) => `${Math.max(0, time).toFixed(2)} s`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The least of 1, 2, 5, 10, 20 and so on that is at least as large.
 *
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * The value of a key, which is made and put in if it is missing.
 *
 * @template K, V
 * @param {Map<K, V>} map
 * @param {K} key
 * @param {() => V} make
 */
export function obtain(map, key, make) {
  if (!map.has(key)) {
    map.set(key, make());
  }
  return /** @type {V} */ (map.get(key));
}
