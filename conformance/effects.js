// Turns a move of Showdown's data into Golpe's effect words, or finds that it cannot.

/** @typedef {import("@pkmn/sim").Move} Move */

/** @type {Record<string, string>} */
const STATS = {
  atk: "attack",
  def: "defense",
  spa: "sp_attack",
  spd: "sp_defense",
  spe: "speed",
  accuracy: "accuracy",
  evasion: "evasion",
};

/** @type {Record<string, string>} */
const AILMENTS = {
  brn: "burn",
  frz: "freeze",
  par: "paralyze",
  psn: "poison",
  tox: "toxic",
  slp: "sleep",
  confusion: "confuse",
  flinch: "flinch",
};

/**
 * Moves that Showdown scripts in code, and the words for what that code does in a single battle with
 * no weather. Their plain data is added to these.
 * @type {Record<string, string>}
 */
const SCRIPTED = {
  "Bleakwind Storm": "",
  Blizzard: "",
  Hurricane: "",
  "Sandsear Storm": "",
  Thunder: "",
  "Wildbolt Storm": "",
  Growth: "",
  Round: "",
  "Solar Beam": "charge",
  "Solar Blade": "charge",
  "Sky Attack": "charge",
  "Freeze Shock": "charge",
  "Ice Burn": "charge",
  "Meteor Beam": "charge user sp_attack +1",
  "Electro Shot": "charge user sp_attack +1",
  Protect: "protect",
  Detect: "protect",
  "Super Fang": "damage 50%",
  Ruination: "damage 50%",
  Moonlight: "heal 50% rounded down",
  "Morning Sun": "heal 50% rounded down",
  Synthesis: "heal 50% rounded down",
  "Shore Up": "heal 50% rounded down",
  "Misty Explosion": "",
  Teleport: "",
  "Parting Shot": "target attack -1 sp_attack -1",
  Chloroblast: "recoil 50% of max hp",
  "Water Shuriken": "",
};

/** Fields that need no words, or that `describe` puts into words. Any other makes a move unsupported. */
const UNDERSTOOD = new Set([
  "name",
  "id",
  "fullname",
  "effectType",
  "exists",
  "num",
  "gen",
  "shortDesc",
  "desc",
  "type",
  "target",
  "basePower",
  "accuracy",
  "critRatio",
  "baseMoveType",
  "category",
  "pp",
  "flags",
  "maxMove",
  "zMove",
  "contestType",
  "priority",
  "secondary",
  "secondaries",
  "ignoreImmunity",
  "boosts",
  "self",
  "multihit",
  "recoil",
  "drain",
  "heal",
  "selfBoost",
  "volatileStatus",
  "smartTarget",
  "breaksProtect",
  "willCrit",
  "status",
  "thawsTarget",
  "ignoreAbility",
  "tracksTarget",
  "selfSwitch",
  "selfdestruct",
  "damage",
  "overrideOffensiveStat",
  "overrideOffensivePokemon",
  "overrideDefensiveStat",
  "ignoreDefensive",
  "ignoreEvasion",
  "kind",
]);

/** Moves whose data looks plain, but that the simulator's own code treats apart. */
const SPECIAL = new Set(["Blood Moon", "Gigaton Hammer", "Struggle"]);
const ON_USER = new Set(["self", "allies"]);
const ON_FOE = new Set(["normal", "any", "allAdjacent", "allAdjacentFoes"]);

/** @param {number[]} fraction */
const percent = ([part, whole]) => `${(100 * part) / whole}%`;

/**
 * @param {string} whose
 * @param {Record<string, number | undefined> | null | undefined} boosts
 */
function stages(whose, boosts) {
  const changes = Object.entries(boosts ?? {}).map(([stat, by = 0]) => `${STATS[stat]} ${by > 0 ? "+" : ""}${by}`);
  return changes.length > 0 ? `${whose} ${changes.join(" ")}` : "";
}

/**
 * The clauses of a move's main or secondary effect. An ailment that Golpe lacks gives `unsupported`.
 * @param {Pick<NonNullable<Move["secondary"]>, "status" | "volatileStatus" | "boosts" | "self">} effect
 * @param {string} whose
 * @param {number | undefined} chance
 */
function riders(effect, whose, chance) {
  const odds = (/** @type {number | undefined} */ it) => (it && it < 100 ? ` ${it}%` : "");
  const ailments = [effect.status, effect.volatileStatus].flatMap((it) => (it ? [AILMENTS[it] ?? "unsupported"] : []));
  const { boosts, chance: ownChance, volatileStatus, ...other } = { chance: undefined, ...effect.self };
  const clauses = [stages(whose, effect.boosts), ...ailments].filter(Boolean).map((it) => it + odds(chance));
  if (boosts) clauses.push(stages("user", boosts) + odds(ownChance ?? chance));
  if (volatileStatus) clauses.push(volatileStatus === "mustrecharge" ? "recharge" : "unsupported");
  if (Object.keys(other).length > 0 || "onHit" in effect) clauses.push("unsupported");
  return clauses;
}

/** @param {Move} move */
function describe(move) {
  const onUser = ON_USER.has(move.target);
  const hits = Array.isArray(move.multihit) ? move.multihit.join("-") : move.multihit;
  const main = { status: move.status, volatileStatus: move.volatileStatus, boosts: move.boosts, self: move.self };
  const source = move.overrideOffensivePokemon === "target" ? "target attack" : STATS[move.overrideOffensiveStat ?? ""];
  return [
    ...(move.stallingMove ? [] : riders(main, onUser ? "user" : "target", undefined)),
    ...(move.secondaries ?? []).flatMap((secondary) => riders(secondary, "target", secondary.chance)),
    move.selfBoost && stages("afterwards user", move.selfBoost.boosts),
    move.heal && `heal ${percent(move.heal)}`,
    move.drain && `drain ${percent(move.drain)}`,
    move.recoil && `recoil ${percent(move.recoil)}`,
    hits && `hits ${hits}`,
    move.damage && `damage ${move.damage}`,
    move.willCrit ? "always crit" : (move.critRatio ?? 1) > 1 && `crit +${(move.critRatio ?? 1) - 1}`,
    source && `attacks with ${source}`,
    move.overrideDefensiveStat && `against ${STATS[move.overrideDefensiveStat]}`,
    move.ignoreDefensive && "ignores stages",
    move.selfSwitch && (move.selfSwitch === true ? "switch out" : "unsupported"),
    move.selfdestruct && (move.selfdestruct === "always" ? "user faints" : "user faints on hit"),
    move.breaksProtect ? "breaks protect" : !onUser && !move.flags.protect && "ignores protect",
    move.flags.defrost && "thaws user",
    move.thawsTarget && "thaws target",
    move.flags.powder && "powder",
    move.category === "Status" && !move.ignoreImmunity && "respects immunity",
    move.name === "Toxic" && "sure with stab",
  ].filter((clause) => typeof clause === "string" && clause !== "");
}

/**
 * The move's effect in Golpe's words, or `unsupported`.
 * @param {Move} move
 */
export function effectOf(move) {
  const isPlain = Object.entries(move).every(([field, value]) => !value || UNDERSTOOD.has(field));
  const words = [SCRIPTED[move.name], ...describe(move)].filter(Boolean).join("; ");
  const doesSomething = move.category === "Status" ? !/^(ignores protect)?$/.test(words) : true;
  const isSupported =
    (move.name in SCRIPTED || (isPlain && !SPECIAL.has(move.name))) &&
    (ON_USER.has(move.target) || ON_FOE.has(move.target)) &&
    doesSomething &&
    !words.includes("unsupported");
  return isSupported ? words : "unsupported";
}
