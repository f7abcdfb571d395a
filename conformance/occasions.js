// Teams in which a given move, ability or item is likely to act, for record-corpus.js.
//
// They are drawn from whatever the row's cell mentions, and from the hints below where that is not enough.

import { Dex } from "@pkmn/sim";
import { any } from "./dice.js";
import { readTable } from "./tables.js";
import { POOL } from "./teams.js";

/** @typedef {"moves" | "abilities" | "items"} Kind */
/** @typedef {import("./teams.js").Member} Member */

const table = (/** @type {string} */ name) =>
  readTable(new URL(`../crates/golpe-packs/packs/gen9-full/${name}.csv`, import.meta.url));
export const ROWS = { moves: table("moves"), abilities: table("abilities"), items: table("items") };
/** An ability and an item that do nothing. */
export const INERT = { abilities: "Honey Gather", items: "Poke Ball" };

const CONDITIONS = table("conditions");
const MOVES = [...ROWS.moves.values()];
const PLAIN_ATTACKS = MOVES.filter((move) => !move.effect && Number(move.power) > 0).map((move) => move.name);
const ENTERING = Dex.forGen(9)
  .species.all()
  .filter((it) => it.num > 0 && !it.battleOnly && !it.isCosmeticForme && (!it.isNonstandard || !it.forme));

/** What brings about the things that cells speak of. */
const CAUSES = {
  burn: "Will-O-Wisp",
  freeze: "Powder Snow",
  paralysis: "Glare",
  poison: "Toxic",
  sleep: "Spore",
  confusion: "Confuse Ray",
  flinch: "Fake Out",
  "(has|blocks|cure) status": "Will-O-Wisp, Glare, Toxic",
  "move is status": "Growl, Glare, Swords Dance",
  "drops|lower(s|ed)|stages?": "Charm, Screech, Sand Attack, Swords Dance",
  "pinch|hp <=|half": "Super Fang, False Swipe",
  "heals?|restore": "Super Fang",
  "crits|critical": "Frost Breath",
  "rainy|weather": "Rain Dance",
  "sunny|weather": "Sunny Day",
  terrain: "Grassy Terrain",
  screen: "Reflect",
  drain: "Giga Drain",
  priority: "Quick Attack",
  "airborne|grounded": "Earthquake",
  "secondary( effects| chance)?": "Nuzzle, Scald",
  weight: "Heavy Slam, Low Kick",
  "knockout|faint(s|ed|ing)": "Fissure, Guillotine",
  "forced out": "Roar",
  "eat(s|ing)|berry": "Super Fang, Sitrus Berry, Liechi Berry",
  "an item|item (from|to|is|loss)|items with|foe's item": "Knock Off, Leftovers, Sitrus Berry",
  "abilit(y|ies)": "Speed Boost",
  "speed|acts": "Charm, Spore",
  "contact effects": "Rough Skin",
  touched: "Tackle",
};

/**
 * More names for a row's teams to draw on. A species is for the row's holder, and `only` keeps each side to the moves
 * that are named.
 * @type {Record<string, string>}
 */
const HINTS = {
  "Court Change": "only, Stealth Rock",
  Fling: "Iron Ball",
  "Heal Bell": "Glare",
  "Magic Room": "Life Orb",
  Recycle: "Super Fang, Sitrus Berry",
  "Revival Blessing": "Guillotine",
  Struggle: "only, Sketch",
  "Compound Eyes": "only, Zap Cannon",
  Corrosion: "only, Toxic, Steel",
  "Early Bird": "Spore",
  "Hunger Switch": "only, Morpeko, Aura Wheel",
  Illusion: "only, Transform",
  Infiltrator: "Substitute",
  Klutz: "Life Orb",
  "Long Reach": "Tackle, Rocky Helmet",
  "Magic Guard": "Life Orb",
  "Mold Breaker": "Earthquake, Levitate",
  Multitype: "only, Worry Seed, Spore",
  Opportunist: "Swords Dance",
  "RKS System": "only, Worry Seed, Spore",
  "Rock Head": "Double-Edge",
  "Skill Link": "Bullet Seed",
  "Teraform Zero": "only, Rain Dance",
  Teravolt: "Earthquake, Levitate",
  Turboblaze: "Earthquake, Levitate",
  "Unseen Fist": "only, Protect, Tackle",
  "Ability Shield": "only, Worry Seed, Spore",
  "Blunder Policy": "only, Zap Cannon",
  "Bright Powder": "only, Tackle",
  "Leppa Berry": "only, Sketch",
  "Loaded Dice": "Bullet Seed",
  "Mirror Herb": "Swords Dance",
  "Passho Berry": "only, Charmander, Water Gun",
  "Power Herb": "Solar Beam",
  "Ring Target": "only, Gastly, Tackle",
  "Shed Shell": "Mean Look",
  "Shuca Berry": "only, Charmander, Mud Shot",
  "Zoom Lens": "only, Zap Cannon",
};

/**
 * The leads that come by an ability only with a form.
 * @type {Record<string, Partial<Member>>}
 */
const LEADS = {
  "Embody Aspect (Cornerstone)": ogerpon("Ogerpon-Cornerstone", "Rock", "Cornerstone Mask"),
  "Embody Aspect (Hearthflame)": ogerpon("Ogerpon-Hearthflame", "Fire", "Hearthflame Mask"),
  "Embody Aspect (Teal)": ogerpon("Ogerpon", "Grass", ""),
  "Embody Aspect (Wellspring)": ogerpon("Ogerpon-Wellspring", "Water", "Wellspring Mask"),
  "Rusted Shield": { species: "Zamazenta", ability: "Dauntless Shield" },
  "Rusted Sword": { species: "Zacian", ability: "Intrepid Sword" },
  "Tera Shell": { species: "Terapagos", ability: "Tera Shift", teraType: "Stellar" },
  "Teraform Zero": { species: "Terapagos", ability: "Tera Shift", teraType: "Stellar" },
};

/**
 * @param {string} species
 * @param {string} teraType
 * @param {string} item
 */
function ogerpon(species, teraType, item) {
  return { species, teraType, item, ability: INERT.abilities };
}

/**
 * @param {string} text
 * @param {string} name
 */
const mentions = (text, name) =>
  text.includes(name) && new RegExp(`(?<![\\w-])${name.replace(/[().]/g, "\\$&")}(?![\\w-])`).test(text);

/**
 * A function from dice to two teams, of which the first leads with the row.
 * @param {Kind} kind
 * @param {string} name
 * @returns {(roll: import("./dice.js").Dice) => Member[][]}
 */
export function occasionsFor(kind, name) {
  const row = ROWS[kind].get(name) ?? {};
  const started = [...CONDITIONS.values()].filter((it) => mentions(row.effect, `start ${it.name}`));
  const cell = [row, ...started].map((it) => it.effect).join("; ");
  const causes = Object.entries(CAUSES).filter(([words]) => new RegExp(`\\b(${words})\\b`).test(cell));
  let text = HINTS[name] ?? [cell, ...causes.map(([, names]) => names)].join("; ");
  if (kind === "items" && !row.effect) text = "only, Fling";
  // Each way that these can go would be multiplied by each way that an answering attack can.
  if (kind === "moves" && /(^|; )(hits|call a random move) /.test(row.effect)) text = "only, Splash";
  const named = (/** @type {Iterable<string>} */ names) => [...names].filter((it) => mentions(text, it));
  const others = (/** @type {Kind} */ of) => named(ROWS[of].keys()).filter((it) => of !== kind || it !== name);
  const movesWith = (/** @type {(move: Record<string, string>) => boolean} */ test) =>
    MOVES.filter(test).map((move) => move.name);

  const [species, types] = [named(ENTERING.map((it) => it.name)), named(POOL.types)];
  const [abilities, items] = [others("abilities"), others("items")];
  const themes = [
    ...others("moves").map((move) => [move]),
    ...types.map((type) => movesWith((it) => it.type === type && Number(it.power) > 0 && !it.effect.includes("hits"))),
    ...named(CONDITIONS.keys()).map((it) => movesWith((move) => mentions(move.effect, `start ${it}`))),
    ...[...text.matchAll(/move has (\w+)/g)].map(([, flag]) => movesWith((it) => it.flags.split("|").includes(flag))),
  ]
    .map((moves) => moves.filter((move) => move !== name && move !== "Metronome" && move !== "Struggle"))
    .filter((moves) => moves.length > 0);
  const typed = POOL.species.filter((it) => it.types.some((type) => types.includes(type)));

  return (roll) => {
    const maybe = (/** @type {string[]} */ names) => (names.length > 0 && roll(3) > 0 ? any(names, roll) : undefined);
    const anySpecies = () => any(typed.length > 0 && roll(3) === 0 ? typed : POOL.species, roll).name;
    const isThemed = () => themes.length > 0 && (text.startsWith("only") || roll(3) > 0);
    const anyMove = () => any(isThemed() ? any(themes, roll) : PLAIN_ATTACKS, roll);
    const member = () => ({
      species: anySpecies(),
      ability: maybe(abilities) ?? INERT.abilities,
      item: maybe(items),
      moves: [...new Set([anyMove(), anyMove(), anyMove()])],
    });
    const lead = { ...member(), species: species.length > 0 ? any(species, roll) : anySpecies() };
    if (kind === "abilities") lead.ability = name;
    if (kind === "items") lead.item = name;
    if (kind === "moves" && name !== "Struggle") lead.moves = [...new Set([name, ...lead.moves.slice(0, 2)])];
    return [{ ...lead, ...LEADS[name] }, member()].map((first) => {
      const second = { ...member(), species: first.species.startsWith("Mew") ? "Celebi" : "Mew" };
      return [first, second];
    });
  };
}
