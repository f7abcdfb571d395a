// The pairs of teams that the battle benchmarks play.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, file } from "./tools.js";

/** @typedef {{name: string, a: string, b: string, poke_engine?: string}} Matchup */

/**
 * @param {string} name a file of the tests' data, with a matchup on each line
 * @returns {Matchup[]}
 */
export const matchups = (name) =>
  readFileSync(join(ROOT, "crates/golpe-packs/tests/data", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/**
 * Writes both teams to files, and gives their paths.
 * @param {{a: string, b: string}} matchup
 */
export const teams = ({ a, b }) => [file("a.txt", a), file("b.txt", b)];
