// Compares the calculator's rolls with those of @smogon/calc (MIT), on pairs of Random Battle sets under
// random weather, terrain, screens and Tera. Showdown's simulator (@pkmn/sim, MIT) decides each difference.
// Usage: node conformance/check-calculator.js [PAIRS] [SEED] [--record]
// --record also writes the simulator's rolls for some of the pairs, as data for the tests.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { TeamGenerators } from "@pkmn/randoms";
import { Battle, Dex, PRNG, Teams, toID } from "@pkmn/sim";
import calc from "@smogon/calc";

const DATA = new URL("../crates/golpe-packs/tests/data/calculator.jsonl", import.meta.url);
const RECORDED = 300;
const ROLLS = Array.from({ length: 16 }, (_, index) => 85 + index);
/** Our name for each weather, by the simulator's. @smogon/calc has the same names. */
const WEATHERS = { raindance: "Rain", sunnyday: "Sun", sandstorm: "Sand", snowscape: "Snow" };
const TERRAINS = {
  electricterrain: "Electric",
  grassyterrain: "Grassy",
  mistyterrain: "Misty",
  psychicterrain: "Psychic",
};
const SCREENS = ["Reflect", "Light Screen", "Aurora Veil"];

/** @typedef {{attacker: string, move: string, defender: string, weather?: string, terrain?: string, screen?: string, tera?: string}} Case */

const [pairs = 2000, seed = 1] = process.argv
  .slice(2)
  .filter((word) => word !== "--record")
  .map(Number);
const dice = new PRNG(`${seed},2,3,4`);
const generator = TeamGenerators.getTeamGenerator("gen9randombattle", dice);

/** @returns {Case[]} */
function drawCases() {
  /** @param {string[]} options */
  const sometimes = (options) => (dice.randomChance(2, 5) ? dice.sample(options) : undefined);
  /** @param {import("@pkmn/sim").PokemonSet} set */
  const packed = (set) =>
    Teams.pack([{ ...set, name: "", shiny: false, gender: Dex.species.get(set.species).gender || "M" }]);
  const cases = [];
  while (cases.length < pairs) {
    const defenders = generator.getTeam();
    for (const [index, attacker] of generator.getTeam().entries()) {
      const attacks = attacker.moves.map((name) => Dex.moves.get(name)).filter((move) => move.category !== "Status");
      if (attacks.length === 0) continue;
      const move = dice.sample(attacks).name;
      cases.push({
        attacker: packed({ ...attacker, moves: [move] }),
        move,
        defender: packed({ ...defenders[index], moves: ["Tackle"] }),
        weather: sometimes(Object.values(WEATHERS)),
        terrain: sometimes(Object.values(TERRAINS)),
        screen: sometimes(SCREENS),
        tera: sometimes(["attacker", "defender", "both"]),
      });
    }
  }
  return cases.slice(0, pairs);
}

/**
 * @param {Record<string, string>} names
 * @param {string} name
 */
function idOf(names, name) {
  return toID(Object.keys(names).find((id) => names[id] === name));
}

/**
 * The simulator's battle once both have entered, in which only what is likelier than not happens.
 * @param {Case} given
 */
function opening(given) {
  const battle = new Battle({
    formatid: toID("gen9customgame"),
    seed: "1,2,3,4",
    p1: { name: "A", team: given.attacker },
    p2: { name: "B", team: given.defender },
  });
  battle.prng.shuffle = () => {};
  battle.randomChance = (wins, outOf) => 2 * wins > outOf;
  const { field } = battle;
  if (given.weather) {
    field.weather = idOf(WEATHERS, given.weather);
    field.weatherState = battle.initEffectState({ id: field.weather });
    field.setWeather = field.clearWeather = () => false;
  }
  if (given.terrain) {
    field.terrain = idOf(TERRAINS, given.terrain);
    field.terrainState = battle.initEffectState({ id: field.terrain });
    field.setTerrain = field.clearTerrain = () => false;
  }
  battle.makeChoices("default", "default");
  const [attacker, defender] = battle.sides.map((side) => side.active[0]);
  if (given.tera === "attacker" || given.tera === "both") battle.actions.terastallize(attacker);
  if (given.tera === "defender" || given.tera === "both") battle.actions.terastallize(defender);
  if (given.screen) defender.side.addSideCondition(toID(given.screen), defender);
  return { battle, attacker, defender };
}

/**
 * The damage of the first hit in the simulator. The defender chooses an attack, and never makes it.
 * @param {Case} given
 * @param {number} roll
 */
function simulate(given, roll) {
  const { battle, attacker, defender } = opening(given);
  const { actions } = battle;
  const chosen = Dex.moves.get(given.move === "Upper Hand" ? "Quick Attack" : "Tackle");
  Object.assign(defender.moveSlots[0], { id: chosen.id, move: chosen.name, target: chosen.target });
  const runMove = actions.runMove.bind(actions);
  actions.runMove = (move, user, ...rest) => (user === attacker ? runMove(move, user, ...rest) : undefined);
  actions.hitStepAccuracy = (targets) => targets.map(() => true);
  battle.randomizer = (damage) => Math.trunc((damage * roll) / 100);
  /** @type {number[]} */
  const hits = [];
  const getDamage = actions.getDamage.bind(actions);
  actions.getDamage = (source, target, ...rest) => {
    const damage = getDamage(source, target, ...rest);
    if (target === defender && typeof damage === "number") hits.push(damage);
    return damage;
  };

  const isDelayed = Boolean(Dex.moves.get(given.move).flags.futuremove);
  const fieldEvent = battle.fieldEvent.bind(battle);
  battle.fieldEvent = (name, ...rest) => (name === "Residual" && !isDelayed ? undefined : fieldEvent(name, ...rest));
  do battle.makeChoices("move 1", "move 1");
  while (hits.length === 0 && !battle.ended && battle.turn <= 3 && (isDelayed || attacker.volatiles.twoturnmove));
  const isAbsorbed = battle.log.some((line) => /^\|-activate\|p2a.*ability: (Disguise|Ice Face)/.test(line));
  return isAbsorbed ? 0 : (hits[0] ?? 0);
}

/**
 * The rolls of @smogon/calc. It takes forms, abilities and the field as inputs, so it is given the simulator's.
 * @param {Case} given
 * @returns {number[]}
 */
function calculate(given) {
  const { battle, attacker, defender } = opening(given);
  /** @param {import("@pkmn/sim").Pokemon} creature */
  const convert = (creature) => {
    const species = creature.species;
    const isCosmetic = Dex.species.get(species.baseSpecies).cosmeticFormes?.includes(species.name);
    return new calc.Pokemon(9, isCosmetic ? species.baseSpecies : species.name, {
      level: creature.level,
      evs: creature.set.evs,
      ivs: creature.set.ivs,
      gender: creature.gender || "N",
      ability: creature.getAbility().name,
      abilityOn: creature.hasAbility(["intimidate", "intrepidsword", "dauntlessshield", "slowstart"]),
      item: Dex.items.get(creature.set.item).name,
      teraType: /** @type {any} */ (creature.terastallized),
      boostedStat: "auto",
    });
  };
  const field = new calc.Field({
    weather: /** @type {any} */ (WEATHERS)[battle.field.weather],
    terrain: /** @type {any} */ (TERRAINS)[battle.field.terrain],
    defenderSide: {
      isReflect: given.screen === "Reflect",
      isLightScreen: given.screen === "Light Screen",
      isAuroraVeil: given.screen === "Aurora Veil",
    },
  });
  const move = new calc.Move(9, attacker.moveSlots[0].move, { isStellarFirstUse: true });
  const { damage } = calc.calculate(9, convert(attacker), convert(defender), move, field);
  const first = Array.isArray(damage) && damage.length !== ROLLS.length ? damage[0] : damage;
  return Array.isArray(first) ? first.flat() : ROLLS.map(() => first);
}

/**
 * @param {Case[]} cases
 * @returns {{rolls?: number[], error?: string}[]}
 */
function forecast(cases) {
  const [command, ...words] = process.env.GOLPE_FORECAST
    ? [process.env.GOLPE_FORECAST]
    : ["cargo", "run", "--quiet", "--package", "golpe-packs", "--example", "forecast"];
  const input = cases.map((given) => JSON.stringify(given)).join("\n");
  const output = execFileSync(command, words, { input, encoding: "utf8", maxBuffer: 1 << 30 });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const cases = drawCases();
const answers = forecast(cases);
const counts = { agreed: 0, "ours is right": 0, "theirs is right": 0, "neither is right": 0 };
const differing = new Set();
for (const [index, given] of cases.entries()) {
  const ours = String(answers[index].rolls ?? answers[index].error);
  const theirs = String(calculate(given));
  if (ours === theirs) {
    counts.agreed += 1;
    continue;
  }
  const truth = String(ROLLS.map((roll) => simulate(given, roll)));
  const verdict = truth === ours ? "ours is right" : truth === theirs ? "theirs is right" : "neither is right";
  counts[verdict] += 1;
  differing.add(given);
  console.log(JSON.stringify({ verdict, ...given, ours, theirs, truth }));
}
console.log(JSON.stringify(counts));

if (process.argv.includes("--record")) {
  const kept = [...new Set([...differing, ...cases])].slice(0, RECORDED);
  const rows = kept.map((given) => JSON.stringify({ ...given, rolls: ROLLS.map((roll) => simulate(given, roll)) }));
  writeFileSync(DATA, `${rows.join("\n")}\n`);
}
process.exitCode = counts["theirs is right"] + counts["neither is right"] > 0 ? 1 : 0;
