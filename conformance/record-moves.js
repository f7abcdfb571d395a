// Records what every supported gen9 move does in Showdown's simulator, for `cargo test` to compare.
// Usage: node conformance/record-moves.js     (about ten minutes)
//
// Each move is used for a few turns in two scenes. In turn n each side uses its move n if it can,
// and otherwise its first choice. For each figure, the file holds a few values and the number of games
// that ended at or below each; a figure that is always 0 is left out.

import { writeFileSync } from "node:fs";
import { Dex } from "@pkmn/sim";
import { advance, pack, start } from "./showdown.js";
import { readTable } from "./tables.js";

const GAMES = 300;
const QUANTILES = [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1];
const STATUSES = ["brn", "frz", "par", "psn", "tox", "slp"];
const CRATE = new URL("../crates/golpe-packs/", import.meta.url);

/**
 * @param {string[]} species
 * @param {number} level
 * @param {string[]} moves
 */
const team = (species, level, moves) =>
  species.map((name) => [name, `Level: ${level}`, ...moves.map((move) => `- ${move}`)].join("\n")).join("\n\n");

/** @param {import("@pkmn/sim").Move} move */
function scenes(move) {
  const ownType = move.type === "Normal" ? "Arceus" : `Arceus-${move.type}`;
  return [
    // A faster user, and a sturdy target that hits back.
    { turns: 3, a: team(["Mew", "Celebi"], 90, [move.name]), b: team(["Alomomola", "Blissey"], 100, ["Mega Punch"]) },
    // A slower user of the move's own type, against protection, a burn, stages, immunities and faints.
    {
      turns: 4,
      a: team([ownType, "Mew"], 45, [move.name]),
      b: team(["Toedscruel", "Gengar"], 60, ["Protect", "Will-O-Wisp", "Cosmic Power", "Leafage"]),
    },
  ];
}

/**
 * Every figure of a position, by name.
 * @param {import("@pkmn/sim").Battle} battle
 */
function figures(battle) {
  /** @type {[string, number][]} */
  const all = [];
  battle.sides.forEach((side, index) => {
    const name = "ab"[index];
    for (const creature of side.pokemon) {
      const member = `${name}${side.team.indexOf(creature.set)}`;
      const spent = creature.baseMoveSlots.reduce((sum, slot) => sum + slot.maxpp - slot.pp, 0);
      all.push([`${member} hurt`, creature.maxhp - creature.hp], [`${member} spent`, spent]);
      all.push([`${member} status`, creature.hp > 0 ? STATUSES.indexOf(creature.status) + 1 : 0]);
    }
    // Showdown skips stage changes once the battle is decided.
    const [active] = side.active;
    Object.values(active.boosts).forEach((stage, stat) =>
      all.push([`${name} stage ${stat}`, battle.ended ? 0 : stage]),
    );
    all.push(
      [`${name} active`, side.team.indexOf(active.set)],
      [`${name} confused`, Number("confusion" in active.volatiles)],
    );
    all.push([`${name} won`, Number(battle.winner === side.name)]);
  });
  return all;
}

/** @param {{turns: number, a: string, b: string}} scene */
function record(scene) {
  const [a, b] = [pack(scene.a), pack(scene.b)];
  /** @type {Record<string, number[]>} */
  const samples = {};
  for (let game = 0; game < GAMES; game++) {
    const battle = start(a, b, game);
    while (!battle.ended && battle.turn <= scene.turns) {
      advance(battle, (choices) => choices.find((choice) => choice === `move ${battle.turn}`) ?? choices[0]);
    }
    for (const [name, value] of figures(battle)) (samples[name] ??= []).push(value);
  }
  const summary = (/** @type {number[]} */ values) => {
    values.sort((x, y) => x - y);
    const cuts = new Set(QUANTILES.map((quantile) => values[Math.floor(quantile * (GAMES - 1))]));
    return [...cuts].map((cut) => [cut, values.lastIndexOf(cut) + 1]);
  };
  const moved = Object.entries(samples).filter(([, values]) => values.some((value) => value !== 0));
  return {
    ...scene,
    games: GAMES,
    figures: Object.fromEntries(moved.map(([name, values]) => [name, summary(values)])),
  };
}

const rows = [...readTable(new URL("packs/gen9/moves.csv", CRATE)).values()];
const supported = rows.filter((row) => row.effect !== "unsupported").map((row) => Dex.moves.get(row.name));
const lines = supported.flatMap((move) =>
  scenes(move).map((scene) => JSON.stringify({ move: move.name, ...record(scene) })),
);
writeFileSync(new URL("tests/data/showdown-moves.jsonl", CRATE), `${lines.join("\n")}\n`);
