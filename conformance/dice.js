// Seeded choices for the recorders, apart from the simulator's own dice.

/** @typedef {(sides: number) => number} Dice A whole number from 0 to just under `sides`. */

/**
 * A 32-bit counter, pushed through an integer hash.
 * @param {number} seed
 * @returns {Dice}
 */
export function dice(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d) >>> 0;
  return (sides) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * sides);
  };
}

/**
 * @template T
 * @param {readonly T[]} list
 * @param {Dice} roll
 */
export const any = (list, roll) => list[roll(list.length)];

/**
 * A seed for the simulator.
 * @param {Dice} roll
 */
export const seedFrom = (roll) =>
  /** @type {`${number},${string}`} */ ([roll(65536), roll(65536), roll(65536), roll(65536)].join(","));
