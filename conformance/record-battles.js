// Records battles of random choices in Showdown's simulator, one a line, for `golpe battle follow`.
// Usage: node conformance/record-battles.js KIND COUNT [FIRST_SEED] [--log]
//
//   random   Random Battle teams
//   wild     three a side, of any species with any ability, item and moves; follow them with --any-move
//   FILE     teams drawn from a file of pastes, which are separated by lines that begin with ===
//
// A battle depends only on KIND and its seed, which is its name. `--log` adds Showdown's own account of each step.

import { once } from "node:events";
import { dice, seedFrom } from "./dice.js";
import { pick, Recording, written } from "./recording.js";
import { paste, randomTeam, teamsOfFile, wildTeam } from "./teams.js";

const MOST_STEPS = 80;

/**
 * @param {typeof wildTeam} nextTeam
 * @param {number} seed
 * @param {boolean} withLog
 */
function record(nextTeam, seed, withLog) {
  const roll = dice(seed);
  const [a, b] = [paste(nextTeam(roll), roll), paste(nextTeam(roll), roll)];
  const recording = new Recording([a, b], seedFrom(roll));
  const look = () => ({ ...recording.observe(), ...(withLog && { log: recording.news() }) });
  const opening = look();
  const steps = [];
  while (!recording.battle.ended && steps.length < MOST_STEPS) {
    const picks = recording.choices().map((choices) => pick(choices, roll));
    recording.play(picks);
    steps.push({ ...written(picks), after: look() });
  }
  return { name: String(seed), a, b, opening, steps };
}

const words = process.argv.slice(2);
const [kind, count, first = "1"] = words.filter((word) => word !== "--log");
if (!/^\d+$/.test(count) || !/^\d+$/.test(first)) {
  console.error("usage: node conformance/record-battles.js random|wild|FILE COUNT [FIRST_SEED] [--log]");
  process.exit(2);
}
const nextTeam = kind === "random" ? randomTeam : kind === "wild" ? wildTeam : teamsOfFile(kind);
for (let index = 0; index < Number(count); index++) {
  const battle = record(nextTeam, Number(first) + index, words.includes("--log"));
  if (!process.stdout.write(`${JSON.stringify(battle)}\n`)) await once(process.stdout, "drain");
}
