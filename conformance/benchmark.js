// Measures the figures of docs/performance.md, each beside its peer where it has one. It needs GNU time.
// Usage: node conformance/benchmark.js [NAME...]     (the names below; all but search and site by default)

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { search, tactician } from "./benchmarks/bots.js";
import { bowling, scorebook, uploads } from "./benchmarks/bowling.js";
import { crowd } from "./benchmarks/crowd.js";
import { engine } from "./benchmarks/engine.js";
import { balance, tuning, world } from "./benchmarks/lab.js";
import { limits, scale } from "./benchmarks/packs.js";
import { python } from "./benchmarks/python.js";
import { coach } from "./benchmarks/shadow.js";
import { site } from "./benchmarks/site.js";
import { damage, duels, solver } from "./benchmarks/solver.js";
import { ROOT, scratch } from "./benchmarks/tools.js";

/** @type {Record<string, () => void | Promise<void>>} */
const BENCHMARKS = {
  bowling,
  scorebook,
  uploads,
  engine,
  python,
  damage,
  solver,
  duels,
  tactician,
  coach,
  balance,
  world,
  tuning,
  scale,
  limits,
  crowd,
  search,
  site,
};
// The match takes up to half an hour, and the site must be built first.
const ON_REQUEST = ["search", "site"];
const asked = process.argv.slice(2);
execFileSync("cargo", ["build", "--release", "--quiet"], { cwd: ROOT, stdio: "inherit" });
try {
  for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS).filter((name) => !ON_REQUEST.includes(name)))
    await BENCHMARKS[name]();
} finally {
  rmSync(scratch, { recursive: true });
}
