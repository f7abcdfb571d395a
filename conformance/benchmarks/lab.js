// The lab's speed, and how well its ranking agrees with two that it never reads.
// tiers.tsv holds Smogon's generation 9 tiers, from @pkmn/dex (MIT).

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GOLPE, ROOT, measure, show, withApp } from "./tools.js";

const SETS = join(ROOT, "crates/golpe-packs/tests/data/random-battle-sets.txt");
const MISPLACED = 5;

export async function balance() {
  const flagLists = [[], ["--precision", "5"], ["--precision", "10"], ["--full", "--fully-evolved"]];
  show(
    flagLists.map((flags) => {
      const { clock, megabytes } = measure([GOLPE, "balance", "roster", "gen9", "--json", ...flags], 1);
      return { roster: flags.join(" "), seconds: clock, megabytes };
    }),
  );
  await withApp("lab", async (visit) => {
    const secondsUntilShown = async (/** @type {string} */ path, /** @type {string} */ form) => {
      const began = performance.now();
      const run = await visit(path, form);
      while (!(await visit(run)).includes("report.html")) await new Promise((resolve) => setTimeout(resolve, 30));
      return (performance.now() - began) / 1000;
    };
    const report = await secondsUntilShown("/lab", "pack=gen9&ask=duels");
    const stat = await secondsUntilShown("/lab/runs/1", "edit=value&species=Garchomp&stat=attack&value=90");
    const power = await secondsUntilShown("/lab/runs/1", "edit=power&move=Dragon+Darts&power=30");
    show([{ "the app's report s": report, "a stat's edit s": stat, "a rare move's edit s": power }]);
  });
}

/**
 * The rank of each value, from 0. Equal values share the mean of theirs.
 * @param {number[]} values
 */
function ranks(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/**
 * @param {number[]} first
 * @param {number[]} second
 */
function spearman(first, second) {
  const [a, b] = [first, second].map((values) => ranks(values).map((rank) => rank - (values.length - 1) / 2));
  const product = (/** @type {number[]} */ x, /** @type {number[]} */ y) =>
    x.reduce((sum, value, index) => sum + value * y[index], 0);
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

/** Each species' strength by the level that Random Battles give it, which is lower for the stronger. */
function strengthsByLevel() {
  const sets = readFileSync(SETS, "utf8").trim().split("\n\n");
  return new Map(sets.map((set) => [set.split(/ @| \(|\n/)[0], -Number(set.match(/^Level: (\d+)/m)?.[1] ?? 100)]));
}

function strengthsByTier() {
  const rows = readFileSync(new URL("tiers.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return new Map(rows.slice(1).map((row) => [row.split("\t")[0], Number(row.split("\t")[2])]));
}

/**
 * @param {string} against
 * @param {Map<string, number>} strengths
 * @param {string[]} flags
 */
function compare(against, strengths, flags) {
  const { stdout, clock, megabytes } = measure([GOLPE, "balance", "teams", "gen9", "--json", ...flags], 1);
  /** @type {{name: string, win_rate: number, one_on_one: number, stat_total: number}[]} */
  const creatures = JSON.parse(stdout).creatures.filter((/** @type {{name: string}} */ row) => strengths.has(row.name));
  const truth = creatures.map(({ name }) => strengths.get(name) ?? 0);
  const [teams, duels, totals] = /** @type {const} */ (["win_rate", "one_on_one", "stat_total"]).map((field) =>
    creatures.map((creature) => creature[field]),
  );
  const [ours, theirs] = [teams, truth].map(ranks);
  const byError = creatures.map(({ name }, index) => ({ name, error: ours[index] - theirs[index] }));
  const names = byError.sort((a, b) => b.error - a.error).map(({ name }) => name);
  console.log(`${against}: too high ${names.slice(0, MISPLACED)}; too low ${names.toReversed().slice(0, MISPLACED)}`);
  const agreement = { teams: spearman(teams, truth), duels: spearman(duels, truth), totals: spearman(totals, truth) };
  return { against, creatures: `${creatures.length}`, ...agreement, seconds: clock, megabytes };
}

export function world() {
  const byTier = (/** @type {string} */ seed) =>
    compare(`tiers, seed ${seed}`, strengthsByTier(), ["--fully-evolved", "--seed", seed]);
  show([compare("levels", strengthsByLevel(), ["--sets", SETS, "--level", "100"]), ...["0", "1", "2"].map(byTier)]);
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function tuning() {
  const tune = (/** @type {string[]} */ flags) => measure([GOLPE, "balance", "tune", "gen9", "--json", ...flags], 1);
  const goals = [
    ["--target", "Garchomp=45-55"],
    ["--even", "Meowscarada,Skeledirge,Quaquaval"],
  ];
  show(goals.map((goal) => ({ goal: goal.join(" "), seconds: tune(["--fully-evolved", ...goal]).clock })));

  const start = 84;
  const { stdout, clock } = tune(["--sets", SETS, "--level", `${start}`, "--teams", "--all", "48-52"]);
  /** @type {{subject: string, new: number}[]} */
  const edits = JSON.parse(stdout).edits;
  const levels = new Map(edits.map((edit) => [edit.subject, edit.new]));
  const errors = [...strengthsByLevel()].map(([name, strength]) => (levels.get(name) ?? start) + strength);
  const shift = mean(errors);
  show([{ "levels from Showdown's": mean(errors.map((error) => Math.abs(error - shift))), seconds: clock }]);
}
