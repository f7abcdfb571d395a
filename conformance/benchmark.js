// Measures the figures of docs/performance.md, each beside its peer where it has one.
// Usage: node conformance/benchmark.js [bowling] [scorebook] [engine] [solver] [coach] [balance] [search]     (all but search by default)
// It needs GNU time.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { advance, pack, start } from "./showdown.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const GOLPE = join(ROOT, "target/release/golpe");
const scratch = mkdtempSync(join(tmpdir(), "golpe-benchmark-"));

let state = 1;
/** @param {number} count */
const oneOf = (count) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);

/**
 * The quickest of some runs of a program: its output, its seconds of CPU and by the clock, and its megabytes.
 * @param {string[]} command
 * @param {number} runs
 */
function measure(command, runs = 3) {
  const run = () => {
    const began = performance.now();
    const { stdout, stderr, status } = spawnSync("time", ["-f", "%U %S %M", ...command], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    if (status !== 0) throw new Error(`${command.join(" ")}: ${stderr}`);
    const [user, system, kilobytes] = (stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
    return { stdout, cpu: user + system, clock: (performance.now() - began) / 1000, megabytes: kilobytes / 1024 };
  };
  return Array.from({ length: runs }, run).sort((a, b) => a.clock - b.clock)[0];
}

/**
 * @param {string} name
 * @param {string} text
 */
function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/**
 * @param {string} name
 * @returns {{name?: string, a: string, b: string}[]}
 */
const rows = (name) =>
  readFileSync(join(ROOT, "crates/golpe-packs/tests/data", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @param {{a: string, b: string}} row */
const teams = (row) => [file("a.txt", row.a), file("b.txt", row.b)];

/** @param {Record<string, string | number>[]} table */
const show = (table) =>
  console.table(
    table.map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([name, it]) => [name, typeof it === "number" ? Number(it.toPrecision(3)) : it]),
      ),
    ),
  );

function randomGame() {
  const rack = () => {
    const first = Math.min(10, oneOf(14));
    const second = oneOf(11 - first);
    return first === 10 ? "X" : `${first || "-"}${first + second === 10 ? "/" : second || "-"}`;
  };
  const frames = Array.from({ length: 10 }, rack);
  if (/[X/]/.test(frames[9])) frames[9] = (frames[9] + rack() + rack()).slice(0, 3);
  return frames;
}

function bowling() {
  const games = Array.from({ length: 1e6 }, randomGame);
  const layouts = { compact: "", "frames apart": " " };
  show(
    Object.entries(layouts).map(([layout, gap]) => {
      const { cpu, megabytes } = measure(
        [GOLPE, "bowl", "score", "--file", file("games.txt", games.map((it) => it.join(gap)).join("\n"))],
        5,
      );
      return { layout, "CPU s for a million games": cpu, megabytes };
    }),
  );
}

/** 100,000 games of twenty bowlers, three a night, imported and then read back. */
async function scorebook() {
  const lines = Array.from({ length: 1e5 }, (_, at) => {
    const day = new Date(Date.UTC(2020, 0, 1 + Math.floor(at / 60))).toISOString().slice(0, 10);
    return `${day},Bowler ${at % 20},${1 + (Math.floor(at / 20) % 3)},${randomGame().join(" ")}`;
  });
  const data = ["--data-dir", join(scratch, "data")];
  const league = file("league.csv", ["Date,Bowler,Game,Frames", ...lines].join("\n"));
  const table = [
    { what: "bowl import", seconds: measure([GOLPE, "bowl", "import", league, ...data], 1).clock },
    { what: "bowl stats", seconds: measure([GOLPE, "bowl", "stats", ...data]).clock },
  ];
  const server = spawn(GOLPE, ["serve", "--port", "0", "--no-open", ...data]);
  try {
    const [greeting] = await once(server.stdout, "data");
    const home = String(greeting).match(/http:\/\/[\d.:]+/)?.[0];
    for (const page of ["/", "/bowling", "/bowling/history", "/bowling/history?bowler=Bowler+1"]) {
      const began = performance.now();
      const response = await fetch(home + page);
      await response.text();
      if (!response.ok) throw new Error(`${page}: ${response.status}`);
      table.push({ what: page, seconds: (performance.now() - began) / 1000 });
    }
  } finally {
    server.kill();
  }
  show(table);
}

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

function engine() {
  execFileSync("cargo", ["build", "--release", "--quiet"], { cwd: join(ROOT, "conformance/peers"), stdio: "inherit" });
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
        const peer = speed(measure([join(ROOT, "conformance/peers/target/release/peers"), ...teams(row), "40000"]));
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
  const calculations = [
    ["Garchomp", "Earthquake", "Heatran"],
    ["Garchomp", "Scale Shot", "Blissey"],
  ];
  show(
    calculations.map((it) => ({
      damage: it.join(" "),
      seconds: measure([GOLPE, "battle", "damage", ...it, "--pack", "gen9"], 10).clock,
    })),
  );
}

function solver() {
  const runs = rows("battle-solved.jsonl").map((row) =>
    measure([GOLPE, "battle", "solve", ...teams(row), "--pack", "gen9", "--json"], 1),
  );
  const seconds = runs.map((run) => run.clock).sort((a, b) => a - b);
  const gaps = runs.map((run) => JSON.parse(run.stdout)).map(({ low, high }) => high - low);
  show([
    {
      "median s": seconds[seconds.length >> 1],
      "slowest s": Math.max(...seconds),
      "most megabytes": Math.max(...runs.map((run) => run.megabytes)),
      "widest gap": Math.max(...gaps),
    },
  ]);
}

function coach() {
  const asks = ["water", "fire", "earth", "wind"].flatMap((type) =>
    ["easy", "normal", "hard"].map((rival) => ["--player", type, "--rival", rival]),
  );
  const runs = asks.map((ask) => measure([GOLPE, "shadow", "coach", ...ask], 1));
  // Each fight asks at least once, so this bounds the cost of a later answer from above.
  const many = measure([GOLPE, ..."shadow sim --strategy coach --rival easy --games 20000 --threads 1".split(" ")], 1);
  show([
    {
      "slowest first answer, s": Math.max(...runs.map((run) => run.clock)),
      "most megabytes": Math.max(...runs.map((run) => run.megabytes)),
      "ms for a whole fight's answers": many.clock / 20,
    },
  ]);
}

function balance() {
  const fields = { "all of gen9": [], "a hundred or so": ["--min-total", "521", "--max-total", "569"] };
  show(
    Object.entries(fields).map(([field, filters]) => {
      const { stdout, clock, megabytes } = measure([GOLPE, "balance", "roster", "gen9", "--json", ...filters], 1);
      return { field, creatures: `${JSON.parse(stdout).creatures.length}`, seconds: clock, megabytes };
    }),
  );
}

/** Pooled over the team matchups, with `search` on each team in turn. It takes about ten minutes. */
function search() {
  const matchups = rows("battle-matchups.jsonl").filter((row) => !row.name?.startsWith("1v1"));
  show(
    Object.entries({ greedy: 20, random: 20 }).map(([foe, each]) => {
      const wins = matchups
        .flatMap((row) => [row, { a: row.b, b: row.a }])
        .map((row) => {
          const sim = [
            GOLPE,
            "battle",
            "sim",
            ...teams(row),
            "--pack",
            "gen9",
            "--bots",
            `search,${foe}`,
            "--games",
            `${each}`,
            "--seed",
            "1",
            "--json",
          ];
          return Number(JSON.parse(measure(sim, 1).stdout).a_wins);
        });
      const [games, z] = [wins.length * each, 1.96];
      const rate = wins.reduce((sum, count) => sum + count) / games;
      const wilson = (/** @type {number} */ sign) =>
        (rate + z ** 2 / (2 * games) + sign * z * Math.sqrt((rate * (1 - rate)) / games + (z / (2 * games)) ** 2)) /
        (1 + z ** 2 / games);
      return { against: foe, games, wins: rate, "95% from": wilson(-1), to: wilson(1), "by team": wins.join(" ") };
    }),
  );
}

/** @type {Record<string, () => void | Promise<void>>} */
const BENCHMARKS = { bowling, scorebook, engine, solver, coach, balance, search };
const asked = process.argv.slice(2);
execFileSync("cargo", ["build", "--release", "--quiet"], { cwd: ROOT, stdio: "inherit" });
try {
  for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS).filter((it) => it !== "search"))
    await BENCHMARKS[name]();
} finally {
  rmSync(scratch, { recursive: true });
}
