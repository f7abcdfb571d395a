// Battles in Showdown's simulator (@pkmn/sim, MIT), without abilities, items or a log.

import { Battle, Teams } from "@pkmn/sim";

class QuietBattle extends Battle {
  add() {}
  addMove() {}
  addSplit() {}
  attrLastMove() {}
  retargetLastMove() {}
  sendUpdates() {}
}

/**
 * A paste in the form that `start` takes.
 * @param {string} paste
 */
export function pack(paste) {
  return Teams.pack(
    (Teams.import(paste) ?? []).map((set) => ({ ...set, ability: "No Ability", item: "", gender: "N" })),
  );
}

/**
 * A battle that waits for its first turn.
 * @param {string} a
 * @param {string} b
 * @param {number} seed
 */
export function start(a, b, seed) {
  const words = [1, 2, 3, 4].map((word) => Math.imul(seed * 4 + word, 0x9e3779b1) >>> 16);
  const battle = new QuietBattle({
    formatid: /** @type {import("@pkmn/sim").ID} */ ("gen9customgame"),
    seed: /** @type {`${number},${string}`} */ (words.join(",")),
    p1: { name: "A", team: a },
    p2: { name: "B", team: b },
  });
  battle.makeChoices("default", "default");
  return battle;
}

/**
 * What a side may choose now: its moves in order, then its switches.
 * @param {import("@pkmn/sim").Side} side
 */
function choices(side) {
  const request = side.activeRequest;
  if (!request || request.wait) return [];
  const switches = side.pokemon.flatMap((it, index) => (index > 0 && !it.fainted ? [`switch ${index + 1}`] : []));
  if (request.forceSwitch) return switches;
  if (side.active[0].getLockedMove()) return ["move 1"];
  const moves = side.active[0].moveSlots.flatMap((slot, index) => (slot.pp > 0 ? [`move ${index + 1}`] : []));
  return [...(moves.length > 0 ? moves : ["move 1"]), ...switches];
}

/**
 * Makes one choice for each side that is asked.
 * @param {Battle} battle
 * @param {(choices: string[]) => string} pick
 */
export function advance(battle, pick) {
  const picks = battle.sides.map(choices).map((legal) => legal.length > 0 && pick(legal));
  picks.forEach((choice, index) => {
    if (choice && !battle.choose(battle.sides[index].id, choice)) throw new Error(`refused: ${choice}`);
  });
}
