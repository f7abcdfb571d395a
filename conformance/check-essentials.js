// Compares the effects read from an Essentials game's function codes with those of gen9's moves of the same name.
// Usage: node conformance/check-essentials.js PBS_FOLDER     (after cargo build --release, or with GOLPE set)
// It lists each move that differs, for a person to judge: a game may mean to change one.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readTable } from "./tables.js";

const GOLPE = process.env.GOLPE ?? fileURLToPath(new URL("../target/release/golpe", import.meta.url));

/**
 * A pack's simulated moves, each with its clauses and its flags.
 * @param {string} pack
 * @param {string[]} flags
 */
function effects(pack, flags) {
  const folder = mkdtempSync(join(tmpdir(), "golpe-essentials-"));
  try {
    execFileSync(GOLPE, ["pack", "export", pack, folder, ...flags]);
    const rows = [...readTable(pathToFileURL(join(folder, "moves.csv"))).values()];
    const simulated = rows.filter((row) => !row.effect.includes("unsupported"));
    return new Map(simulated.map((row) => [row.name, [...row.effect.split("; "), ...(row.flags ?? "").split("|")]]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const flags of [[], ["--full"]]) {
  const theirs = effects(process.argv[2], flags);
  const ours = effects("gen9", flags);
  const shared = [...theirs].filter(([name]) => ours.has(name));
  let agreeing = 0;
  for (const [name, parts] of shared) {
    const stock = ours.get(name) ?? [];
    const added = parts.filter((part) => part && !stock.includes(part));
    const lacking = stock.filter((part) => part && !parts.includes(part));
    if (added.length + lacking.length === 0) agreeing += 1;
    else console.log(`${name}: has [${added.join("; ")}] where gen9 has [${lacking.join("; ")}]`);
  }
  console.log(`${flags.length > 0 ? "Full" : "Core"} rules: ${agreeing} of ${shared.length} moves agree.\n`);
}
