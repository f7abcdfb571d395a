// The solver and the damage calculator. Each run is a whole command, start-up included.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { matchups, teams } from "./matchups.js";
import { GOLPE, ROOT, file, measure, oneOf, show } from "./tools.js";

const TOLERANCE = 0.01;

/**
 * @param {{a: string, b: string}} row
 * @param {string} flags
 */
function solve(row, flags) {
  const run = measure([GOLPE, "battle", "solve", ...teams(row), "--pack", "gen9", ...flags.split(" ")], 1);
  const { low, high } = JSON.parse(run.stdout);
  return { ...run, gap: high - low };
}

/** @param {number[]} numbers */
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

export function solver() {
  const runs = matchups("battle-solved.jsonl").map((row) => solve(row, "--json"));
  const seconds = runs.map((run) => run.clock);
  show([
    {
      "median s": median(seconds),
      "slowest s": Math.max(...seconds),
      "most megabytes": Math.max(...runs.map((run) => run.megabytes)),
      "widest gap": Math.max(...runs.map((run) => run.gap)),
    },
  ]);
}

/** One-on-ones between Random Battle sets, under the full rules. It takes about seven minutes. */
export function duels() {
  const paste = readFileSync(join(ROOT, "crates/golpe-packs/tests/data/random-battle-sets.txt"), "utf8");
  const sets = paste.trim().split("\n\n");
  const anySet = () => sets[oneOf(sets.length)];
  const flags = `--full --any-move --seconds 10 --tolerance ${TOLERANCE} --json`;
  const runs = Array.from({ length: 100 }, () => solve({ a: anySet(), b: anySet() }, flags));
  const solved = runs.filter((run) => run.gap <= TOLERANCE);
  show([
    {
      "solved of 100": solved.length,
      "their median s": median(solved.map((run) => run.clock)),
      "most megabytes": Math.max(...runs.map((run) => run.megabytes)),
    },
  ]);
}

/** A usual calculation, and the slowest that have been found. */
export function damage() {
  const bulk = "\nEVs: 252 HP / 252 Def";
  const calculations = [
    ["Garchomp", "Earthquake", "Heatran"],
    ["Garchomp", "Scale Shot", `Blissey${bulk}`],
    ["Garchomp", "Earthquake", "Heatran", "--full"],
    ["Maushold", "Population Bomb", `Blissey${bulk}`, "--full"],
    ["Maushold @ Loaded Dice", "Population Bomb", "Mudsdale @ Sitrus Berry\nAbility: Stamina", "--full"],
    ["Maushold", "Population Bomb", "Dondozo\nAbility: Emergency Exit", "--full"],
    [
      "Maushold @ King's Rock\nAbility: Toxic Chain",
      "Population Bomb",
      `Dondozo @ Starf Berry\nAbility: Cursed Body${bulk}`,
      "--full",
    ],
  ];
  show(
    calculations.map(([attacker, move, defender, ...flags]) => {
      const cast = [file("a.txt", attacker), move, file("b.txt", defender)];
      const run = measure([GOLPE, "battle", "damage", ...cast, "--pack", "gen9", "--any-move", ...flags], 10);
      return { damage: [move, "on", defender.split("\n")[0], ...flags].join(" "), seconds: run.clock };
    }),
  );
}
