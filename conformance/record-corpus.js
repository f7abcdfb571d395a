// Records, for each move, ability and item, a short battle in Showdown's simulator in which it acts.
// Usage: node conformance/record-corpus.js [NAME...]     (about two minutes; with names, only those are recorded anew)
//
// A row acts if a twin of the battle without it, with the same choices and the same luck, comes to look different. The
// twin has an ability or an item that does nothing, or spends the move's PP for nothing. So that the two have the same
// luck however many rolls each makes, all the rolls of a step fall at the same point of their range.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { Dex } from "@pkmn/sim";
import { any, dice } from "./dice.js";
import { INERT, occasionsFor, ROWS } from "./occasions.js";
import { pick, Recording, written } from "./recording.js";
import { readTable } from "./tables.js";
import { paste } from "./teams.js";

const DATA = new URL("../crates/golpe-packs/tests/data/", import.meta.url);
const FILE = new URL("showdown-corpus.jsonl.gz", DATA);
const MOST_TRIES = 300;
const MOST_STEPS = 10;
/** The steps that are kept after the row has acted, in which what it has left behind can show. */
const STEPS_AFTER = 2;
/** At this point a move hits and has its secondary effects, but is not critical. */
const LUCKY = 0.07;

/** @typedef {import("./occasions.js").Kind} Kind */

class Loaded extends Recording {
  /**
   * @param {string[]} pastes
   * @param {{point: number}} luck Where every roll falls, from 0 to just under 1.
   */
  constructor(pastes, luck) {
    super(pastes, "0,0,0,0", (battle) => {
      battle.prng.rng.next = () => Math.floor(luck.point * 2 ** 32);
    });
  }

  /** @param {string} name A move that is to do nothing. */
  disarm(name) {
    const { actions } = this.battle;
    const useMove = actions.useMove.bind(actions);
    actions.useMove = (move, ...rest) => Dex.moves.get(move).name !== name && useMove(move, ...rest);
  }

  /** @param {string} name An ability that is to do nothing for the first lead, should a form bring it. */
  silence(name) {
    const [[lead]] = this.members;
    const ignoringAbility = lead.ignoringAbility.bind(lead);
    lead.ignoringAbility = () => lead.getAbility().name === name || ignoringAbility();
  }
}

/**
 * A battle in which the row acts, or nothing if it does not act in this one.
 * @param {Kind} kind
 * @param {string} name
 * @param {import("./teams.js").Member[][]} teams
 * @param {import("./dice.js").Dice} roll
 */
function attempt(kind, name, teams, roll) {
  const [a, b] = teams.map((team) => paste(team, roll));
  const luck = { point: LUCKY };
  const without = {
    moves: a,
    abilities: a.replace(`Ability: ${name}`, `Ability: ${INERT.abilities}`),
    items: a.replace(`@ ${name}`, `@ ${INERT.items}`),
  };
  const [real, twin] = [a, without[kind]].map((team) => new Loaded([team, b], luck));
  if (kind === "moves") twin.disarm(name);
  if (kind === "abilities") twin.silence(name);
  const look = (/** @type {Loaded} */ it) =>
    JSON.stringify(it.observe()).replaceAll(`"item":"${name}"`, `"item":"${INERT.items}"`);

  const opening = real.observe();
  const steps = [];
  let length = look(real) === look(twin) ? undefined : STEPS_AFTER;
  while (!real.battle.ended && steps.length < (length ?? MOST_STEPS)) {
    const choices = real.choices();
    const picks = choices.map((some) => pick(some, roll));
    const own = choices[0].find(({ ours }) => kind === "moves" && ours === name);
    if (own && roll(2) === 0) picks[0] = own;
    luck.point = own && picks[0] === own ? LUCKY : any([LUCKY, roll(1000) / 1000, roll(1000) / 1000], roll);
    real.play(picks);
    steps.push({ ...written(picks), after: real.observe() });
    if (length !== undefined) continue;
    twin.play(picks);
    // A second call of any move at all would multiply the ways that the first can have gone.
    const isCall = ROWS[kind].get(name)?.effect.includes("call a random move");
    if (look(real) !== look(twin)) length = steps.length + (isCall ? 0 : STEPS_AFTER);
    else if (isCall && picks[0]?.ours.endsWith(name)) return undefined;
  }
  return length === undefined ? undefined : { name: `${kind}: ${name}`, a, b, opening, steps };
}

/**
 * @param {Kind} kind
 * @param {string} name
 */
function record(kind, name) {
  const nextTeams = occasionsFor(kind, name);
  const roll = dice([...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const found = attempt(kind, name, nextTeams(roll), roll);
    if (found) return [JSON.stringify(found)];
  }
  console.error(`${kind}: ${name} did not act; give it a hint in occasions.js, or a reason in cannot-act.csv`);
  process.exitCode = 1;
  return [];
}

const wanted = process.argv.slice(2);
const earlier = wanted.length > 0 && existsSync(FILE) ? gunzipSync(readFileSync(FILE)).toString().split("\n") : [];
const excused = readTable(new URL("cannot-act.csv", DATA));
const lines = /** @type {Kind[]} */ (Object.keys(ROWS)).flatMap((kind) =>
  [...ROWS[kind].keys()].flatMap((name) => {
    if (excused.has(`${kind}: ${name}`)) return [];
    if (wanted.length === 0 || wanted.includes(name)) return record(kind, name);
    return earlier.filter((line) => line.startsWith(`{"name":"${kind}: ${name}"`));
  }),
);
writeFileSync(FILE, gzipSync(`${lines.join("\n")}\n`, { level: 9 }));
