// Writes the bundled sample teams, with Showdown's generator of random battles (@pkmn/randoms, MIT).
// Usage: node conformance/generate-sample-teams.js

import { TeamGenerators } from "@pkmn/randoms";
import { Dex, PRNG } from "@pkmn/sim";
import { readTable, writeTable } from "./tables.js";

const FILE = new URL("../crates/golpe-packs/packs/gen9-full/sample-teams.csv", import.meta.url);
const CREATURES = readTable(new URL("../crates/golpe-packs/packs/gen9/creatures.csv", import.meta.url));
const TEAMS = 200;
const SEED = "1,2,3,4";
// A cell is left empty for these. crates/golpe-packs/src/sample_teams.rs has the same two figures.
const USUAL_EV = 85;
const USUAL_IV = 31;

const dice = new PRNG(SEED);
const generator = TeamGenerators.getTeamGenerator("gen9randombattle", dice);

/**
 * @param {import("@pkmn/sim").PokemonSet["evs"]} stats
 * @param {number} usual
 */
function spread({ hp, atk, def, spa, spd, spe }, usual) {
  return [hp, atk, def, spa, spd, spe]
    .map((value) => (value === usual ? "" : value))
    .join("/")
    .replace(/\/+$/, "");
}

/**
 * @param {import("@pkmn/sim").PokemonSet} set
 * @param {number} team
 */
function row(set, team) {
  const species = Dex.species.get(set.species);
  const gender = species.gender || set.gender || dice.sample(["M", "F"]);
  if (set.nature) throw new Error(`${species.name} has a nature, for which the table has no column`);
  return {
    team,
    species: species.name,
    gender: gender === "N" ? "" : gender,
    item: set.item,
    ability: set.ability,
    level: set.level,
    tera_type: set.teraType,
    evs: spread(set.evs, USUAL_EV),
    ivs: spread(set.ivs, USUAL_IV),
    moves: set.moves.map((move) => Dex.moves.get(move).name).join("|"),
  };
}

/**
 * Random battles give a few sets a move that their species does not learn, which a paste may not do.
 * @param {import("@pkmn/sim").PokemonSet} set
 */
function learnsItsMoves(set) {
  const species = Dex.species.get(set.species);
  const listed = CREATURES.get(species.name) ?? CREATURES.get(species.baseSpecies);
  return set.moves.every((move) => listed?.moves.split("|").includes(Dex.moves.get(move).name));
}

const teams = [];
while (teams.length < TEAMS) {
  const team = generator.getTeam();
  if (team.every(learnsItsMoves)) teams.push(team);
}
writeTable(
  FILE,
  teams.flatMap((sets, index) => sets.map((set) => row(set, index + 1))),
);
