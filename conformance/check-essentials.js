// Compares the effects read from an Essentials game's function codes with those of gen9's moves of the same name.
// Usage: node conformance/check-essentials.js PBS_FOLDER     (after cargo build --release)
// It lists each move that differs, for a person to judge: a game may mean to change one.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readTable } from "./tables.js";

const GOLPE = fileURLToPath(new URL("../target/release/golpe", import.meta.url));

/**
 * A pack's simulated moves and their effects.
 * @param {string} pack
 */
function effects(pack) {
  const folder = mkdtempSync(join(tmpdir(), "golpe-essentials-"));
  try {
    execFileSync(GOLPE, ["pack", "export", pack, folder]);
    const rows = [...readTable(pathToFileURL(join(folder, "moves.csv"))).values()];
    return new Map(rows.filter((row) => !row.effect.includes("unsupported")).map((row) => [row.name, row.effect]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [theirs, ours] = [effects(process.argv[2]), effects("gen9")];
const shared = [...theirs.keys()].filter((name) => ours.has(name));
const differing = shared.filter((name) => theirs.get(name) !== ours.get(name));
for (const name of differing) console.log(`${name}: "${theirs.get(name)}", but gen9 has "${ours.get(name)}"`);
console.log(`${shared.length - differing.length} of ${shared.length} moves agree.`);
