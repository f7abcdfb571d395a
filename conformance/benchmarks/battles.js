import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { advance, pack, start } from "../showdown.js";
import { GOLPE, ROOT, file, measure, oneOf, show } from "./tools.js";

/**
 * @param {string} name
 * @returns {{name?: string, a: string, b: string}[]}
 */
export const rows = (name) =>
  readFileSync(join(ROOT, "crates/golpe-packs/tests/data", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @param {{a: string, b: string}} row */
export const teams = (row) => [file("a.txt", row.a), file("b.txt", row.b)];

/** @param {{a: string, b: string}} row */
function showdownSpeed(row) {
  const [a, b] = [pack(row.a), pack(row.b)];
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

export function engine() {
  execFileSync("cargo", ["build", "--release", "--quiet", "--examples"], {
    cwd: join(ROOT, "conformance/peers"),
    stdio: "inherit",
  });
  const speed = (/** @type {{stdout: string, cpu: number}} */ run) => JSON.parse(run.stdout).turns / run.cpu;
  show(
    rows("battle-matchups.jsonl")
      .filter((row) => row.name?.startsWith("6v6"))
      .map((row) => {
        const sim = [
          GOLPE,
          "battle",
          "sim",
          ...teams(row),
          ..."--pack gen9 --bots random --games 600000 --seed 1 --json --threads".split(" "),
        ];
        const [one, two] = ["1", "2"].map((threads) => measure([...sim, threads]));
        if (one.stdout !== two.stdout) throw new Error("threads changed the result");
        const peer = speed(
          measure([join(ROOT, "conformance/peers/target/release/examples/peers"), ...teams(row), "40000"]),
        );
        return {
          matchup: row.name ?? "",
          Golpe: speed(one),
          "poke-engine": peer,
          Showdown: showdownSpeed(row),
          "x poke-engine": speed(one) / peer,
          "two threads": one.clock / two.clock,
          megabytes: one.megabytes,
        };
      }),
  );
}
