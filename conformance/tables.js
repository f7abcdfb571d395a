// The CSV tables of the bundled packs.

import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** @typedef {Record<string, unknown>} Row A row's cells, by their columns. */

const CELL = /(?:"((?:[^"]|"")*)"|([^,\n"]*))(,|\n)/y;

/**
 * The rows of a table by their names. A table that does not exist yet has none.
 * @param {URL} file
 * @returns {Map<string, Record<string, string>>}
 */
export function readTable(file) {
  if (!existsSync(file)) return new Map();
  const text = `${readFileSync(file, "utf8").replaceAll("\r\n", "\n").trimEnd()}\n`;
  /** @type {string[][]} */
  const lines = [];
  let cells = [];
  CELL.lastIndex = 0;
  while (CELL.lastIndex < text.length) {
    const match = CELL.exec(text);
    if (!match) throw new Error(`${file}: row ${lines.length + 1} has a stray quote`);
    cells.push(match[1]?.replaceAll('""', '"') ?? match[2]);
    if (match[3] === "\n") {
      lines.push(cells);
      cells = [];
    }
  }
  const [header, ...body] = lines;
  const shifted = body.find((line) => line.length > header.length);
  if (shifted) throw new Error(`${file}: the row of ${shifted[0]} has too many cells; put its effect in quotes`);
  return new Map(body.map((line) => [line[0], Object.fromEntries(line.map((cell, index) => [header[index], cell]))]));
}

/**
 * Writes rows that all have the same columns, in the order of the first.
 * @param {URL} file
 * @param {Row[]} rows
 */
export function writeTable(file, rows) {
  const quoted = (/** @type {string} */ cell) => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  writeFileSync(file, lines.map((line) => `${line.map((cell) => quoted(String(cell ?? ""))).join(",")}\n`).join(""));
}
