// A battle in Showdown's simulator (@pkmn/sim, MIT) under the full rules, seen as `golpe battle follow` reads it.

import { Battle, Dex, Teams } from "@pkmn/sim";
import { any } from "./dice.js";

/** @typedef {{ours: string, theirs: string}} Choice A choice in Golpe's words and in Showdown's. */
/** @typedef {import("@pkmn/sim").Pokemon} Pokemon */
/** @typedef {ReturnType<Recording["observe"]>} Observation */

const dex = Dex.forGen(9);
/** @type {Record<string, string>} */
const STATUSES = { brn: "burn", frz: "freeze", par: "paralysis", psn: "poison", tox: "toxic", slp: "sleep" };
/** @type {Record<string, string>} */
const STAGES = { atk: "attack", def: "defense", spa: "sp_attack", spd: "sp_defense", spe: "speed" };
/** @type {Record<string, string>} */
const WEATHERS = {
  raindance: "Rain",
  sunnyday: "Sun",
  sandstorm: "Sand",
  snowscape: "Snow",
  primordialsea: "Heavy Rain",
  desolateland: "Harsh Sun",
  deltastream: "Strong Winds",
};

export class Recording {
  #logged = 0;

  /**
   * A battle that waits for its first turn.
   * @param {string[]} pastes
   * @param {`${number},${string}`} seed
   * @param {(battle: Battle) => void} [prepare] Is given the battle before its leads enter.
   */
  constructor([a, b], seed, prepare) {
    this.battle = new Battle({
      formatid: /** @type {import("@pkmn/sim").ID} */ ("gen9customgame"),
      seed,
      p1: { name: "A", team: Teams.import(a) },
      p2: { name: "B", team: Teams.import(b) },
    });
    /** Each team in its first order, which Showdown does not keep. */
    this.members = this.battle.sides.map((side) => [...side.pokemon]);
    prepare?.(this.battle);
    this.battle.makeChoices("default", "default");
  }

  /** Each side's legal choices. They are the true ones, even where Showdown hides them from the player. */
  choices() {
    return this.battle.sides.map((side) => (this.battle.ended ? [] : choicesOf(side)));
  }

  /** @param {(Choice | undefined)[]} picks */
  play(picks) {
    picks.forEach((choice, index) => {
      const side = this.battle.sides[index];
      if (choice && !this.battle.choose(side.id, choice.theirs)) {
        throw new Error(`refused: ${choice.ours}: ${side.choice.error}`);
      }
    });
  }

  observe() {
    const { sides, field, ended, winner } = this.battle;
    const [a, b] = this.choices().map((choices, index) => {
      const [active] = sides[index].active;
      const stages = Object.entries(active.boosts).filter(([, by]) => by && active.hp);
      return {
        active: this.members[index].indexOf(active),
        stages: Object.fromEntries(stages.map(([stat, by]) => [STAGES[stat] ?? stat, by])),
        members: this.members[index].map(observeMember),
        choices: choices.map((choice) => choice.ours),
      };
    });
    return {
      a,
      b,
      weather: WEATHERS[field.weather] ?? null,
      terrain: field.terrain ? dex.moves.get(field.terrain).name : null,
      winner: ended ? winner?.toLowerCase() || "draw" : null,
    };
  }

  /** Showdown's own account of what has happened since this was last asked. */
  news() {
    const lines = this.battle.log.slice(this.#logged);
    this.#logged = this.battle.log.length;
    return lines.filter((line, at) => !/^\|(split|t:|debug|$)/.test(line) && !lines[at - 2]?.startsWith("|split"));
  }
}

/**
 * @param {Pokemon} member
 * @returns {{hp: number, status?: string | null, item?: string | null, pp?: number[]}}
 */
function observeMember(member) {
  if (!member.hp) return { hp: 0 };
  return {
    hp: member.hp,
    status: STATUSES[member.status] ?? null,
    item: member.getItem().name || null,
    pp: member.moveSlots.map((slot) => slot.pp),
  };
}

/**
 * @param {import("@pkmn/sim").Side} side
 * @returns {Choice[]}
 */
function choicesOf(side) {
  const request = side.activeRequest;
  const [active] = side.active;
  if (!request || request.wait || request.teamPreview) return [];
  const switches = (/** @type {(member: Pokemon, index: number) => boolean} */ isWanted) =>
    side.pokemon.flatMap((member, index) =>
      isWanted(member, index) ? [{ ours: `switch ${member.set.species}`, theirs: `switch ${index + 1}` }] : [],
    );
  if (request.forceSwitch && side.slotConditions[0].revivalblessing) return switches((member) => member.fainted);
  const bench = switches((member, index) => index > 0 && !member.fainted);
  if (request.forceSwitch) return bench;

  const known = active.getMoves(active.getLockedMove());
  const moves = known.flatMap(({ id, disabled }, index) =>
    disabled ? [] : [{ ours: id === "recharge" ? "pass" : dex.moves.get(id).name, theirs: `move ${index + 1}` }],
  );
  const tera = moves.map(({ ours, theirs }) => ({ ours: `tera ${ours}`, theirs: `${theirs} terastallize` }));
  return [
    ...(known.length > 0 ? moves : [{ ours: "Struggle", theirs: "move 1" }]),
    ...(request.active[0].canTerastallize ? tera : []),
    ...(active.trapped ? [] : bench),
  ];
}

/**
 * One of a side's choices, if it has any. It is mostly a move, so that effects have time to meet.
 * @param {Choice[]} choices
 * @param {import("./dice.js").Dice} roll
 */
export function pick(choices, roll) {
  if (choices.length === 0) return undefined;
  const ofKind = (/** @type {string} */ kind) =>
    choices.filter(({ ours }) => (ours.match(/^(switch|tera) /)?.[1] ?? "move") === kind);
  const lot = roll(20);
  const wanted = ofKind(lot < 3 ? "switch" : lot < 5 ? "tera" : "move");
  return any([wanted, ofKind("move")].find((some) => some.length > 0) ?? choices, roll);
}

/**
 * Both sides' choices, as a step of a record has them.
 * @param {(Choice | undefined)[]} picks
 */
export const written = ([a, b]) => ({ a: a?.ours ?? null, b: b?.ours ?? null });
