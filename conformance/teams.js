// Teams for recorded battles under the full rules.

import { readFileSync } from "node:fs";
import { TeamGenerators } from "@pkmn/randoms";
import { Dex, Teams } from "@pkmn/sim";
import { any, seedFrom } from "./dice.js";

/** @typedef {import("./dice.js").Dice} Dice */
/** @typedef {Partial<import("@pkmn/sim").PokemonSet> & {species: string, moves: string[]}} Member */

const STATS = ["hp", "atk", "def", "spa", "spd", "spe"];
const dex = Dex.forGen(9);

/**
 * @template {{isNonstandard?: unknown, id: string}} T
 * @param {readonly T[]} rows
 */
const standard = (rows) => rows.filter((row) => !row.isNonstandard && row.id !== "noability");

/** All that generation 9 has, but for the forms that need a battle or an item. */
export const POOL = {
  species: standard(dex.species.all()).filter(
    (it) => !it.battleOnly && !it.isCosmeticForme && !it.requiredItem && !it.requiredItems,
  ),
  abilities: standard(dex.abilities.all()),
  items: standard(dex.items.all()),
  moves: standard(dex.moves.all()).filter((move) => move.id !== "struggle"),
  types: [...dex.types.names().filter((name) => name !== "Stellar"), "Stellar"],
  natures: dex.natures.all(),
};
const ATTACKS = POOL.moves.filter((move) => move.basePower);

/**
 * Three of any species, with any ability, item and moves.
 * @param {Dice} roll
 * @returns {Member[]}
 */
export function wildTeam(roll) {
  const spread = (/** @type {number} */ most) =>
    /** @type {import("@pkmn/sim").StatsTable} */ (Object.fromEntries(STATS.map((stat) => [stat, roll(most + 1)])));
  const team = new Map();
  while (team.size < 3) {
    const species = any(POOL.species, roll);
    const moves = new Set([any(ATTACKS, roll).name]);
    while (moves.size < 4) moves.add(any(POOL.moves, roll).name);
    team.set(species.baseSpecies, {
      species: species.name,
      ability: any(POOL.abilities, roll).name,
      item: any(POOL.items, roll).name,
      moves: [...moves],
      level: 60 + roll(41),
      nature: any(POOL.natures, roll).name,
      evs: spread(85),
      ivs: spread(31),
      teraType: any(POOL.types, roll),
    });
  }
  return [...team.values()];
}

/**
 * A team of Showdown's Random Battles.
 * @param {Dice} roll
 * @returns {Member[]}
 */
export const randomTeam = (roll) => TeamGenerators.getTeamGenerator("gen9randombattle", seedFrom(roll)).getTeam();

/**
 * Draws teams from a file of pastes, which are separated by lines that begin with `===`.
 * @param {string} path
 * @returns {(roll: Dice) => Member[]}
 */
export function teamsOfFile(path) {
  const pastes = readFileSync(path, "utf8")
    .split(/^===.*$/m)
    .filter((text) => text.trim());
  return (roll) => Teams.import(any(pastes, roll)) ?? [];
}

/**
 * A paste that leaves nothing to chance: it has no nickname, and each gender is written out.
 * @param {Member[]} team
 * @param {Dice} roll
 */
export function paste(team, roll) {
  const sets = team.map((set) => {
    const species = dex.species.get(set.species);
    return {
      ...set,
      name: "",
      species: species.name,
      shiny: false,
      gender: species.gender || set.gender || any(["M", "F"], roll),
      moves: set.moves.map((move) => dex.moves.get(move).name),
      nature: set.nature || "Serious",
    };
  });
  return Teams.export(/** @type {import("@pkmn/sim").PokemonSet[]} */ (sets)).replace(/ +$/gm, "");
}
