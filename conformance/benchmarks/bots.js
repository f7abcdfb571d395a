// The bots on the sample teams, by way of the program `matches` in conformance/peers.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, measure, show } from "./tools.js";

const PEERS = join(ROOT, "conformance/peers");

function build() {
  const flags = ["--release", "--quiet", "--example", "matches", "--features", "terastallization"];
  execFileSync("cargo", ["build", ...flags], { cwd: PEERS, stdio: "inherit" });
}

/**
 * Plays so many pairs of teams, each so many times from each side.
 * @param {string} bot
 * @param {string} foe
 * @param {number} pairs
 * @param {number} games
 * @param {number} runs
 * @returns {Record<string, number>}
 */
function play(bot, foe, pairs, games, runs) {
  const run = measure([join(PEERS, "target/release/examples/matches"), bot, foe, `${pairs}`, `${games}`], runs);
  return { ...JSON.parse(run.stdout), cpu: run.cpu };
}

/**
 * The share of games won, with Wilson's 95% interval.
 * @param {Record<string, number>} result
 */
function winRate({ games, wins, draws }) {
  const z = 1.96;
  const rate = wins / games;
  const centre = rate + z ** 2 / (2 * games);
  const margin = z * Math.sqrt((rate * (1 - rate)) / games + (z / (2 * games)) ** 2);
  const scale = 1 + z ** 2 / games;
  return { games, draws, wins: rate, "95% from": (centre - margin) / scale, to: (centre + margin) / scale };
}

/** Its strength, and its speed when it plays many games between two teams and when it plays few. */
export function tactician() {
  build();
  show([{ against: "greedy", ...winRate(play("tactician", "greedy", 10_000, 1, 1)) }]);
  show(
    ["greedy", "tactician"].flatMap((foe) =>
      [200, 4, 1].map((games) => {
        const { turns, cpu } = play("tactician", foe, 20_000 / games, games, 3);
        return { against: foe, "games a matchup": games, "turns a CPU-second": turns / cpu };
      }),
    ),
  );
}

/** At its default effort. It takes up to half an hour. */
export function search() {
  build();
  const peer = play("search", "poke-engine", 50, 1, 1);
  show([
    { against: "tactician", ...winRate(play("search", "tactician", 30, 1, 1)) },
    { against: "poke-engine", ...winRate(peer) },
  ]);
  const { ms, peer_ms, peer_choices, disagreements, failures } = peer;
  show([{ "ms a choice": ms, "poke-engine's ms": peer_ms, "its choices": peer_choices, disagreements, failures }]);
}
