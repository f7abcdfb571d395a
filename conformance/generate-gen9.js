// Writes the bundled packs gen9 and gen9-full from the names and figures in @pkmn/dex and @pkmn/sim (both MIT).
// What the tables hold of their own is kept: the Spanish names, and gen9-full's effects and conditions.
// Usage: node conformance/generate-gen9.js [NAMES]
// NAMES is a file of new Spanish names, with the tab-separated columns kind, english and spanish.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Dex } from "@pkmn/dex";
import { Dex as Simulator, TeamValidator, toID } from "@pkmn/sim";
import { effectOf } from "./effects.js";
import { readTable, writeTable } from "./tables.js";

/** @typedef {import("@pkmn/dex").Species} Species */
/** @typedef {import("./tables.js").Row} Row */

const CORE = new URL("../crates/golpe-packs/packs/gen9/", import.meta.url);
const FULL = new URL("../crates/golpe-packs/packs/gen9-full/", import.meta.url);

/** @type {Record<string, string>} The types in their usual order, with their Spanish names. */
const TYPES = {
  Normal: "Normal",
  Fire: "Fuego",
  Water: "Agua",
  Electric: "Eléctrico",
  Grass: "Planta",
  Ice: "Hielo",
  Fighting: "Lucha",
  Poison: "Veneno",
  Ground: "Tierra",
  Flying: "Volador",
  Psychic: "Psíquico",
  Bug: "Bicho",
  Rock: "Roca",
  Ghost: "Fantasma",
  Dragon: "Dragón",
  Dark: "Siniestro",
  Steel: "Acero",
  Fairy: "Hada",
};
const IMMUNITIES = { brn: "burn", frz: "freeze", par: "paralysis", psn: "poison", powder: "powder" };

/** @type {Record<string, string>} Our word for each of Showdown's targets. */
const TARGETS = {
  normal: "foe",
  any: "foe",
  adjacentFoe: "foe",
  randomNormal: "foe",
  scripted: "foe",
  allAdjacentFoes: "foes",
  allAdjacent: "others",
  self: "user",
  adjacentAllyOrSelf: "user",
  allies: "user",
  adjacentAlly: "ally",
  allySide: "user side",
  allyTeam: "user side",
  foeSide: "foe side",
  all: "field",
};
/** The flags of moves that no rule asks about in singles, or that an effect says in its own words. */
const UNUSED_MOVE_FLAGS = [
  "allyanim",
  "bypasssub",
  "defrost",
  "distance",
  "failmefirst",
  "mirror",
  "mustpressure",
  "noassist",
  "nonsky",
  "pledgecombo",
  "protect",
  "snatch",
];
const ABILITY_FLAGS = ["failroleplay", "failskillswap", "noentrain", "noreceiver", "notrace"];
/** @type {Record<string, string>} */
const GENDERS = { M: "male", F: "female", N: "genderless" };

const validator = new TeamValidator("gen9ou");
const isStandard = (/** @type {{isNonstandard?: string | null}} */ entry) => !entry.isNonstandard;
const moves = Dex.moves.all().filter(isStandard);
const pastMoves = Simulator.moves.all().filter((move) => move.isNonstandard && move.num > 0 && move.gen < 9);
const isReal = (/** @type {Species} */ it) =>
  it.num > 0 && [null, undefined, "Past", "Unobtainable"].includes(it.isNonstandard);
const species = Dex.species
  .all()
  .filter((it) => isReal(it) && !it.isCosmeticForme)
  .sort((a, b) => a.num - b.num);

/** The Spanish names that were given on the command line, by kind and id. */
const givenNames = new Map(
  (process.argv[2] ? readFileSync(process.argv[2], "utf8").trim().split("\n") : []).map((line) => {
    const [kind, english, spanish] = line.split("\t");
    return [`${kind} ${toID(english)}`, spanish];
  }),
);

/**
 * Writes a table again, and keeps each row's cells in the columns that are the table's own.
 * @param {URL} file
 * @param {string} kind Its kind in the file of Spanish names.
 * @param {string[]} ownColumns
 * @param {Row[]} rows
 */
function rewriteTable(file, kind, ownColumns, rows) {
  const before = readTable(file);
  for (const row of rows) {
    for (const column of ownColumns) row[column] = before.get(String(row.name))?.[column] ?? row[column];
    if (ownColumns.includes("name_es")) row.name_es = givenNames.get(`${kind} ${toID(row.name)}`) ?? row.name_es;
  }
  writeTable(file, rows);
}

/**
 * Each move that a species, the form that it changes from or an earlier stage learns, with the
 * generations in which it does.
 * @param {Species} of
 * @returns {Promise<[string, string[]][]>}
 */
async function sources(of) {
  const own = Object.entries((await Dex.learnsets.get(of.name)).learnset ?? {});
  const base = of.changesFrom ?? (own.length === 0 || of.forme === "Bond" ? of.baseSpecies : undefined);
  const earlier = base && base !== of.name ? base : of.prevo;
  return earlier ? [...own, ...(await sources(Dex.species.get(earlier)))] : own;
}

/**
 * What a species can learn in generation 9 or, if it is absent from it, in the last one that has it.
 * @param {Species} of
 */
async function learnset(of) {
  const all = await sources(of);
  // An event or a transfer does not show that a generation has the species; learning by level does.
  const levelled = (/** @type {string[]} */ ways) => ways.filter((way) => way[1] === "L").map((way) => Number(way[0]));
  const own = Object.values((await Dex.learnsets.get(of.name)).learnset ?? {}).flatMap(levelled);
  const generations = own.length > 0 ? own : all.flatMap(([, ways]) => levelled(ways));
  const latest = of.isNonstandard ? Math.max(...generations) : 9;
  const ids = new Set(all.filter(([, ways]) => ways.some((way) => Number(way[0]) >= latest)).map(([id]) => id));
  const sketches = (/** @type {import("@pkmn/dex").Move} */ move) => ids.has("sketch") && !("nosketch" in move.flags);
  return moves.filter((move) => ids.has(move.id) || sketches(move)).map((move) => move.name);
}

/** @param {Species} of */
function isLegendary(of) {
  return Dex.species.get(of.baseSpecies).tags.some((tag) => /Legendary|Mythical/.test(tag));
}

/**
 * The names of the flags that are true, as a cell.
 * @param {Record<string, unknown>} flags
 */
function flagList(flags) {
  return Object.keys(flags)
    .filter((flag) => flags[flag])
    .join("|");
}

/** @param {Species} of */
async function creatureRow(of) {
  const looks = Dex.species
    .all()
    .filter((it) => it.isCosmeticForme && it.baseSpecies === of.name)
    .map((it) => it.name);
  return {
    name: of.name,
    type1: of.types[0],
    type2: of.types[1],
    hp: of.baseStats.hp,
    attack: of.baseStats.atk,
    defense: of.baseStats.def,
    sp_attack: of.baseStats.spa,
    sp_defense: of.baseStats.spd,
    speed: of.baseStats.spe,
    fixed_hp: of.maxHP,
    form_of: of.forme ? of.baseSpecies : "",
    evolves_into: of.evos?.join("|"),
    abilities: Object.values(of.abilities).join("|"),
    tags: flagList({ legendary: isLegendary(of) }),
    aliases: [...new Set([...(of.cosmeticFormes ?? []), ...looks])].join("|"),
    moves: (await learnset(of)).join("|"),
    name_es: "",
  };
}

/**
 * What a form can learn beyond its list in gen9, which cannot grow without changing default movesets.
 * The validator lets it have its family's egg moves, and Random Battles give a capped Pikachu any Pikachu's set.
 * @param {Species} of
 */
async function moreMoves(of) {
  if (!of.forme || !isStandard(of)) return [];
  const played = Simulator.species.get(of.name);
  const lists = Simulator.species.getFullLearnset(played.id);
  const isLegal = (/** @type {string} */ name) =>
    lists.some((list) => list.learnset[toID(name)]?.some((way) => way.startsWith("9"))) &&
    !validator.checkCanLearn(Simulator.moves.get(name), played);
  const shared = of.baseSpecies === "Pikachu" ? await learnset(Dex.species.get("Pikachu")) : [];
  const listed = await learnset(of);
  return moves
    .map((move) => move.name)
    .filter((name) => !listed.includes(name) && (shared.includes(name) || isLegal(name)));
}

/**
 * The moves that a species, or else the form that it comes from, learns by level in the
 * last generation in which it does.
 * @param {Species} of
 * @returns {Promise<string[]>}
 */
async function levelMoves(of) {
  const own = Object.entries((await Dex.learnsets.get(of.name)).learnset ?? {});
  const lessons = own.flatMap(([id, ways]) =>
    ways.filter((way) => way[1] === "L").map((way) => ({ id, generation: +way[0], level: +way.slice(2) })),
  );
  const base = of.changesFrom ?? of.baseSpecies;
  if (lessons.length === 0) return base === of.name ? [] : levelMoves(Dex.species.get(base));
  const latest = Math.max(...lessons.map(({ generation }) => generation));
  return lessons
    .filter(({ generation }) => generation === latest)
    .sort((a, b) => a.level - b.level)
    .map(({ id, level }) => `${level} ${Dex.moves.get(id).name}`);
}

/**
 * What gen9-full adds to a creature of gen9. Its tags replace that creature's.
 * @param {Species} of
 */
async function detailsRow(of) {
  const played = Simulator.species.get(of.name);
  const item = Simulator.items.get(played.requiredItems?.[0] ?? "");
  // A form that only a battle brings about, such as a Mega Evolution, is not the work of its item alone.
  const isByItem = isStandard(item) && (item.forcedForme === of.name || of.forme === "Crowned");
  const listed = (await learnset(of)).map(String);
  const lessons = (await levelMoves(of)).filter((lesson) => listed.includes(lesson.replace(/^\d+ /, "")));
  const evolutions = (of.evos ?? []).map((name) => Dex.species.get(name));
  return {
    name: of.name,
    weight: played.weightkg || "",
    gender: GENDERS[played.gender],
    form_item: isByItem ? item.name : "",
    tags: flagList({ legendary: isLegendary(of), paradox: played.tags.includes("Paradox") }),
    more_moves: (await moreMoves(of)).join("|"),
    effect: "",
    evolves_at: evolutions.map((into) => into.evoLevel ?? into.evoType ?? "other").join("|"),
    level_moves: lessons.join("|"),
  };
}

/** @param {import("@pkmn/dex").Move} move */
function moveFigures(move) {
  return {
    type: move.type,
    power: move.basePower,
    pp: move.pp,
    category: move.category.toLowerCase(),
    accuracy: move.accuracy === true ? "" : move.accuracy,
    priority: move.priority,
  };
}

/** @param {import("@pkmn/dex").Move} move */
function coreMoveRow(move) {
  return { name: move.name, ...moveFigures(move), effect: effectOf(Simulator.moves.get(move.name)), name_es: "" };
}

/** @param {import("@pkmn/dex").Move} move */
function fullMoveRow(move) {
  const played = Simulator.moves.get(move.name);
  const flags = Object.keys(played.flags).filter((flag) => !UNUSED_MOVE_FLAGS.includes(flag));
  if (played.recoil || played.hasCrashDamage) flags.push("recoil");
  if (played.ohko) flags.push("ohko");
  return {
    name: move.name,
    name_es: "",
    ...moveFigures(move),
    target: TARGETS[played.target],
    flags: flags.sort().join("|"),
    effect: effectOf(played),
  };
}

/** @param {import("@pkmn/sim").Ability} ability */
function abilityRow(ability) {
  const flags = ABILITY_FLAGS.filter((flag) => flag in ability.flags);
  return { name: ability.name, name_es: "", flags: flags.join("|"), effect: "" };
}

/** @param {import("@pkmn/sim").Item} item */
function itemRow(item) {
  const flags = flagList({
    berry: item.isBerry,
    gem: item.isGem,
    healing: item.isBerry && "onTryEatItem" in item,
    choice: item.isChoice,
    plate: item.onPlate,
  });
  return { name: item.name, name_es: "", power: item.fling?.basePower, flags, effect: "" };
}

/** @param {string[]} types */
function chart(types) {
  return types.map((attacking) => {
    const multiplier = (/** @type {string} */ defending) =>
      Dex.getImmunity(attacking, defending) ? 2 ** Dex.getEffectiveness(attacking, defending) : 0;
    const cells = types.map((defending) => [defending, multiplier(defending)]);
    return { "attacking \\ defending": attacking, ...Object.fromEntries(cells) };
  });
}

/** @param {string} type */
function typeSettings(type) {
  const immunities = Object.entries(IMMUNITIES).filter(([cause]) => !Simulator.getImmunity(cause, type));
  return [
    `${type}.names.es = "${TYPES[type]}"`,
    ...(immunities.length > 0 ? [`${type}.immune_to = ${JSON.stringify(immunities.map(([, name]) => name))}`] : []),
    ...(type === "Fire" ? ["Fire.thaws = true"] : []),
  ];
}

/**
 * The lines of a pack.toml that give its types their effects.
 * @param {URL} file
 */
function typeEffects(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  const effects = lines.filter((line) => /^[^#"]*effect\s*=/.test(line));
  const odd = effects.find((line) => !/^\w+\.effect = "(?!"").*"$/.test(line));
  if (odd) throw new Error(`${file}: write a type's effect on one line, as Fire.effect = "...", not as ${odd}`);
  return effects;
}

/**
 * @param {URL} file
 * @param {string[]} first The lines before those that both packs have.
 * @param {string[]} last The lines after them, in the table of types.
 */
function writeSettings(file, first, last) {
  const lines = [
    "# Generated by conformance/generate-gen9.js from @pkmn/dex and @pkmn/sim (MIT), which package the",
    "# data of Pokémon Showdown. The Spanish names in the tables are from it and PokeAPI (BSD-3-Clause).",
    ...first,
    'name = "gen9"',
    'rules = "standard"',
    "boost_pp = true",
    "past_moves = [",
    ...pastMoves.map((move) => `  ${JSON.stringify(move.name)},`),
    "]",
    "",
    "[types]",
    ...Object.keys(TYPES).flatMap(typeSettings),
    ...last,
  ];
  writeFileSync(file, `${lines.join("\n")}\n`);
}

writeSettings(new URL("pack.toml", CORE), ["# It holds names and figures only."], []);
writeTable(new URL("types.csv", CORE), chart(Object.keys(TYPES)));
rewriteTable(new URL("moves.csv", CORE), "move", ["name_es"], moves.map(coreMoveRow));
rewriteTable(new URL("creatures.csv", CORE), "species", ["name_es"], await Promise.all(species.map(creatureRow)));

writeSettings(
  new URL("pack.toml", FULL),
  [
    "# The effects and conditions are Golpe's own, and are edited in place: the generator keeps them.",
    "# The creatures are those of ../gen9, with the columns of creature-details.csv.",
    "format = 2",
  ],
  ['Stellar.names.es = "Astral"', "Stellar.pseudo = true", ...typeEffects(new URL("pack.toml", FULL))],
);
writeTable(new URL("types.csv", FULL), chart([...Object.keys(TYPES), "Stellar"]));
rewriteTable(new URL("moves.csv", FULL), "move", ["name_es", "effect"], moves.map(fullMoveRow));
rewriteTable(new URL("creature-details.csv", FULL), "species", ["effect"], await Promise.all(species.map(detailsRow)));
const abilities = Simulator.abilities.all().filter(isStandard);
rewriteTable(new URL("abilities.csv", FULL), "ability", ["name_es", "effect"], abilities.map(abilityRow));
const items = Simulator.items.all().filter(isStandard);
rewriteTable(new URL("items.csv", FULL), "item", ["name_es", "effect"], items.map(itemRow));
