// Measures the figures of docs/performance.md, each beside its peer where it has one. It needs GNU time.
// Usage: node conformance/benchmark.js [NAME...]     (the names below; all but search by default)

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { engine } from "./benchmarks/battles.js";
import { search, tactician } from "./benchmarks/bots.js";
import { bowling, scorebook } from "./benchmarks/bowling.js";
import { crowd } from "./benchmarks/crowd.js";
import { balance, limits, scale } from "./benchmarks/packs.js";
import { coach } from "./benchmarks/shadow.js";
import { damage, duels, solver } from "./benchmarks/solver.js";
import { ROOT, scratch } from "./benchmarks/tools.js";

/** @type {Record<string, () => void | Promise<void>>} */
const BENCHMARKS = {
  bowling,
  scorebook,
  engine,
  damage,
  solver,
  duels,
  tactician,
  coach,
  balance,
  scale,
  limits,
  crowd,
  search,
};
const asked = process.argv.slice(2);
execFileSync("cargo", ["build", "--release", "--quiet"], { cwd: ROOT, stdio: "inherit" });
try {
  for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS).filter((it) => it !== "search"))
    await BENCHMARKS[name]();
} finally {
  rmSync(scratch, { recursive: true });
}
