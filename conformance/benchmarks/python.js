// The Python package, beside poke-engine in Rust and through its own binding. It needs Python 3.10 or later.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { runPokeEngine } from "./engine.js";
import { matchups } from "./matchups.js";
import { ROOT, scratch, show } from "./tools.js";

export function python() {
  const bin = join(scratch, "venv/bin");
  execFileSync("python3", ["-m", "venv", join(scratch, "venv")]);
  const install = (/** @type {string[]} */ ...what) =>
    execFileSync(join(bin, "pip"), ["install", "--quiet", ...what], { stdio: "inherit" });
  install(join(ROOT, "hosts/python"));
  // Its published build is for generation 4.
  const features = "--features poke-engine/gen9,poke-engine/terastallization --no-default-features";
  install(
    "--no-cache-dir",
    "--no-binary=poke-engine",
    `--config-settings=build-args=${features}`,
    "poke-engine==0.0.48",
  );

  const peers = matchups("battle-full-matchups.jsonl").map(runPokeEngine);
  const script = join(ROOT, "conformance/benchmarks/python_speed.py");
  const speeds = execFileSync(join(bin, "python"), [script, ...peers.map(({ start }) => start)], { encoding: "utf8" });
  show([
    ...peers.map(({ speed }, index) => ({ what: `poke-engine in Rust, matchup ${index + 1}`, "a CPU-second": speed })),
    ...Object.entries(JSON.parse(speeds)).map(([what, speed]) => ({ what, "a CPU-second": speed })),
  ]);
}
