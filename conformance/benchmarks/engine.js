// Random play beside poke-engine and Showdown, and the time to start.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { advance, pack, start } from "../showdown.js";
import { matchups, teams } from "./matchups.js";
import { GOLPE, ROOT, file, measure, oneOf, show } from "./tools.js";

/** @typedef {import("./matchups.js").Matchup} Matchup */

const PEERS = join(ROOT, "conformance/peers");

/** @param {{stdout: string, cpu: number}} run */
const turnsASecond = (run) => JSON.parse(run.stdout).turns / run.cpu;

/** @param {Matchup} matchup */
function showdownSpeed(matchup) {
  const [a, b] = [pack(matchup.a), pack(matchup.b)];
  const play = (/** @type {number} */ seed) => {
    const battle = start(a, b, seed);
    while (!battle.ended) advance(battle, (choices) => choices[oneOf(choices.length)]);
    return battle.turn;
  };
  const playMany = () => Array.from({ length: 150 }, (_, seed) => play(seed)).reduce((sum, turns) => sum + turns);
  playMany();
  const [began, turns] = [process.cpuUsage(), playMany()];
  const { user, system } = process.cpuUsage(began);
  return turns / ((user + system) / 1e6);
}

/**
 * Under the full rules poke-engine has Tera, and reads the teams in its own format.
 * @param {Matchup} matchup
 */
export function runPokeEngine({ a, b, poke_engine: lines }) {
  const members = lines?.trim().split("\n");
  const features = members ? ["--features", "terastallization"] : [];
  execFileSync("cargo", ["build", "--release", "--quiet", "--example", "peers", ...features], {
    cwd: PEERS,
    stdio: "inherit",
  });
  const pastes = members ? [members.slice(0, 6).join("\n"), members.slice(6).join("\n")] : [a, b];
  const files = pastes.map((team, side) => file(`peer-${side}.txt`, team));
  const run = measure([join(PEERS, "target/release/examples/peers"), ...files, "30000"]);
  return { speed: turnsASecond(run), start: String(JSON.parse(run.stdout).start) };
}

/**
 * @param {Matchup} matchup
 * @param {string[]} flags
 */
function compare(matchup, flags) {
  const sim = [
    GOLPE,
    "battle",
    "sim",
    ...teams(matchup),
    "--pack",
    "gen9",
    "--bots",
    "random",
    "--seed",
    "1",
    "--json",
  ];
  const [one, two] = ["1", "2"].map((threads) => measure([...sim, ...flags, "--threads", threads]));
  if (one.stdout !== two.stdout) throw new Error("threads changed the result");
  const peer = runPokeEngine(matchup).speed;
  return {
    matchup: matchup.name,
    Golpe: turnsASecond(one),
    "poke-engine": peer,
    "x poke-engine": turnsASecond(one) / peer,
    "two threads": one.clock / two.clock,
    megabytes: one.megabytes,
  };
}

export function engine() {
  const core = matchups("battle-matchups.jsonl").filter((matchup) => matchup.name.startsWith("6v6"));
  show(core.map((matchup) => ({ ...compare(matchup, ["--games", "600000"]), Showdown: showdownSpeed(matchup) })));
  const full = matchups("battle-full-matchups.jsonl");
  show(full.map((matchup) => compare(matchup, ["--games", "200000", "--full", "--any-move"])));

  const oneGame = [GOLPE, "battle", "sim", "Pikachu", "Eevee", "--pack", "gen9", "--games", "1"];
  show(
    [[], ["--full"]].map((flags) => {
      const { clock, megabytes } = measure([...oneGame, ...flags], 20);
      return { "start-up": `gen9 ${flags.join(" ")}`, seconds: clock, megabytes };
    }),
  );
}
