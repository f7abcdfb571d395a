// Counts how turns that leave more than damage to chance go in Showdown's simulator, for `cargo test` to compare.
// Usage: node conformance/record-chances.js     (about ten minutes)
//
// A turn may come after a few steps. Each repeat plays those again with fresh dice, and counts only if they look as
// they did, so that hidden counters, such as that of sleep, are drawn anew. In them every damage roll is the highest
// and no hit is critical by luck, or few repeats would count.
//
// For each figure of the position after the turn, the file holds a few values and the number of repeats that ended at
// or below each. A figure that is always 0 is left out.

import { writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { dice, seedFrom } from "./dice.js";
import { pick, Recording, written } from "./recording.js";
import { STAGED } from "./staged-turns.js";
import { paste, randomTeam, wildTeam } from "./teams.js";

const FILE = new URL("../crates/golpe-packs/tests/data/showdown-chances.jsonl.gz", import.meta.url);
const DRAWN_TURNS = 270;
const DRAWN_REPEATS = 200;
const STAGED_REPEATS = 1200;
const TRIALS = 8;
const QUANTILES = [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1];
const STATUSES = ["burn", "freeze", "paralysis", "poison", "toxic", "sleep"];
/** A decoy's HP is hidden and depends on the damage rolls, and the rest can go in too many ways for a quick test. */
const AVOIDED = /- (Substitute|Shed Tail|Metronome|Population Bomb|Beat Up)|Parental Bond/;

/** @typedef {(import("./recording.js").Choice | undefined)[]} Picks */
/** @typedef {Record<string, number>} Figures */
/** @typedef {{name: string, pastes: string[], opening: Figures, steps: {picks: Picks, after: Figures}[]}} Turn */

/**
 * Every figure of a position that is not 0, by name.
 * @param {Recording} recording
 * @returns {Figures}
 */
function figures(recording) {
  const seen = recording.observe();
  /** @type {[string, number | boolean][]} */
  const all = [
    ["weather", seen.weather !== null],
    ["terrain", seen.terrain !== null],
  ];
  for (const name of /** @type {const} */ (["a", "b"])) {
    const { active, stages, members, choices } = seen[name];
    all.push([`${name} active`, active], [`${name} choices`, choices.length], [`${name} won`, seen.winner === name]);
    for (const [stat, stage] of Object.entries(seen.winner ? {} : stages)) all.push([`${name} ${stat}`, stage]);
    members.forEach(({ hp, status, item, pp = [] }, index) => {
      all.push([`${name}${index} hp`, hp], [`${name}${index} status`, STATUSES.indexOf(status ?? "") + 1]);
      all.push([`${name}${index} item`, Boolean(item)], [`${name}${index} pp`, pp.reduce((x, y) => x + y, 0)]);
    });
  }
  return Object.fromEntries(all.filter(([, value]) => value).map(([name, value]) => [name, Number(value)]));
}

/** A battle whose damage is left to chance only once `isSteady` is cleared. */
class Steadied extends Recording {
  isSteady = true;

  /**
   * @param {string[]} pastes
   * @param {import("./dice.js").Dice} roll
   */
  constructor(pastes, roll) {
    super(pastes, seedFrom(roll));
    const { battle } = this;
    const [randomizer, randomChance] = [battle.randomizer.bind(battle), battle.randomChance.bind(battle)];
    battle.randomizer = (damage) => (this.isSteady ? damage : randomizer(damage));
    battle.randomChance = (wins, outOf) => !(this.isSteady && outOf === 24) && randomChance(wins, outOf);
  }
}

/**
 * How a turn ends in each repeat that counts.
 * @param {Turn} turn
 * @param {{wanted: number, mostTries: number, isSteady: boolean}} plan
 * @param {import("./dice.js").Dice} roll
 */
function repeat({ pastes, opening, steps }, { wanted, mostTries, isSteady }, roll) {
  const ends = [];
  for (let tries = 0; ends.length < wanted && tries < mostTries; tries++) {
    const recording = new Steadied(pastes, roll);
    // The test has only one opening to start from.
    if (!isDeepStrictEqual(figures(recording), opening)) return [];
    const agrees = (/** @type {Turn["steps"][0]} */ { picks, after }) => {
      recording.play(picks);
      return isDeepStrictEqual(figures(recording), after);
    };
    if (!steps.slice(0, -1).every(agrees)) continue;
    recording.isSteady = isSteady;
    recording.play(steps[steps.length - 1].picks);
    ends.push(figures(recording));
  }
  return ends;
}

/**
 * Plays some steps, of which the last is the turn to count.
 * @param {string} name
 * @param {string[]} pastes
 * @param {number} length
 * @param {(choices: import("./recording.js").Choice[], step: number) => Picks[0]} choose
 * @param {import("./dice.js").Dice} roll
 * @returns {Turn}
 */
function playOut(name, pastes, length, choose, roll) {
  const recording = new Steadied(pastes, roll);
  const opening = figures(recording);
  const steps = [];
  while (steps.length < length && !recording.battle.ended) {
    const picks = recording.choices().map((choices) => choose(choices, steps.length));
    recording.play(picks);
    steps.push({ picks, after: figures(recording) });
  }
  return { name, pastes, opening, steps };
}

/**
 * Whether a turn is quick to repeat, and varies even when its damage does not.
 * @param {Turn} turn
 * @param {import("./dice.js").Dice} roll
 */
function isWorthCounting(turn, roll) {
  const ends = repeat(turn, { wanted: TRIALS, mostTries: 2 * TRIALS, isSteady: true }, roll);
  return ends.length === TRIALS && ends.some((end) => !isDeepStrictEqual(end, ends[0]));
}

/** @param {(typeof STAGED)[0]} staged */
function stagedTurn({ name, a, b, turns = 1, tied = false }) {
  const team = (/** @type {string} */ text, /** @type {string[]} */ species, /** @type {string} */ gender) => {
    const [, ability, item, moves] = text.match(/^(?:([^@:]*?) ?(?:@ ([^:]*))?: )?(.*)$/) ?? [];
    const lead = { ability: ability || "Run Away", item, gender, moves: moves.split(", ") };
    const bench = { ability: "Run Away", moves: ["Splash"] };
    const sets = species.map((it, index) => ({ species: it, ...(index === 0 ? lead : bench) }));
    return paste(sets, dice(0));
  };
  const pastes = [
    team(a, b === "Roar" ? ["Milotic", "Eevee", "Ditto", "Mew"] : ["Milotic"], "F"),
    team(b, tied ? ["Milotic"] : ["Vaporeon", "Eevee"], "M"),
  ];
  /** @type {Parameters<typeof playOut>[3]} */
  const inTurn = (choices, step) =>
    choices
      .filter(({ theirs }) => /^move \d$/.test(theirs))
      .slice(0, step + 1)
      .at(-1);
  for (let seed = 0; seed < 100; seed++) {
    const roll = dice(seed);
    const turn = playOut(name, pastes, turns, inTurn, roll);
    // Protection must hold twice to be tried a third time, so a staged turn may be slow to repeat.
    const ends = repeat(turn, { wanted: 4 * TRIALS, mostTries: 20 * TRIALS, isSteady: true }, roll);
    const varies = ends.some((end) => !isDeepStrictEqual(end, ends[0]));
    if (ends.length === 4 * TRIALS && varies) return turn;
  }
  throw new Error(`nothing but damage is left to chance in: ${name}`);
}

/** @param {number} seed */
function drawnTurn(seed) {
  const roll = dice(seed);
  const [kind, nextTeam] = seed % 2 ? ["wild", wildTeam] : ["random", randomTeam];
  const pastes = [0, 1].map(() => paste(nextTeam(roll).slice(0, 2), roll));
  if (pastes.some((text) => AVOIDED.test(text))) return undefined;
  const turn = playOut(`${kind} ${seed}`, pastes, 1 + roll(3), (choices) => pick(choices, roll), roll);
  return isWorthCounting(turn, roll) ? turn : undefined;
}

/**
 * @param {Turn} turn
 * @param {number} repeats
 * @param {number} seed
 */
function count(turn, repeats, seed) {
  const ends = repeat(turn, { wanted: repeats, mostTries: Infinity, isSteady: false }, dice(-1 - seed));
  if (ends.length === 0) return [];
  const summary = (/** @type {string} */ name) => {
    const values = ends.map((end) => end[name] ?? 0).sort((x, y) => x - y);
    const quantiles = QUANTILES.map((quantile) => values[Math.floor(quantile * (repeats - 1))]);
    return [...new Set(name.endsWith("hp") ? quantiles : values)].map((cut) => [cut, values.lastIndexOf(cut) + 1]);
  };
  const names = [...new Set(ends.flatMap(Object.keys))];
  const steps = turn.steps.map(({ picks, after }) => ({ ...written(picks), after }));
  const [a, b] = turn.pastes;
  const counts = Object.fromEntries(names.map((name) => [name, summary(name)]));
  const last = written(turn.steps[steps.length - 1].picks);
  console.error(turn.name);
  return [JSON.stringify({ name: turn.name, a, b, before: steps.slice(0, -1), turn: last, repeats, counts })];
}

const lines = STAGED.map(stagedTurn).flatMap((turn, index) => count(turn, STAGED_REPEATS, index));
for (let seed = 0; lines.length < STAGED.length + DRAWN_TURNS; seed++) {
  const turn = drawnTurn(seed);
  if (turn) lines.push(...count(turn, DRAWN_REPEATS, STAGED.length + seed));
}
writeFileSync(FILE, gzipSync(`${lines.join("\n")}\n`, { level: 9 }));
