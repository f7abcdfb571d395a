import { dirname } from "node:path";
import { GOLPE, file, measure, oneOf, show } from "./tools.js";

/**
 * Some lines, each made from its number.
 * @param {number} count
 * @param {(at: number) => string} line
 */
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

/**
 * A random pack's folder. Each creature learns eighty moves, as in `gen9`.
 * @param {number[]} size Its types, moves and creatures.
 */
function randomPack([types, moves, creatures]) {
  const across = (/** @type {(at: number) => string} */ cell) => lines(types, cell).replaceAll("\n", ",");
  const type = () => `T${oneOf(types)}`;
  const multiplier = () => `${[0, 0.5, 0.5, 2, 2][oneOf(14)] ?? 1}`;
  file("pack/types.csv", `x,${across((at) => `T${at}`)}\n${lines(types, (at) => `T${at},${across(multiplier)}`)}`);
  const move = (/** @type {number} */ at) =>
    `Move ${at},${type()},${40 + oneOf(80)},15,${["physical", "special"][at % 2]},${80 + oneOf(21)}`;
  file("pack/moves.csv", `name,type,power,pp,category,accuracy\n${lines(moves, move)}`);
  const creature = (/** @type {number} */ at) => {
    const stats = Array.from({ length: 6 }, () => 40 + oneOf(90));
    return `Creature ${at},${type()},${type()},${stats},${lines(80, () => `Move ${oneOf(moves)}`).replaceAll("\n", "|")}`;
  };
  const header = "name,type1,type2,hp,attack,defense,sp_attack,sp_defense,speed,moves";
  return dirname(file("pack/creatures.csv", `${header}\n${lines(creatures, creature)}`));
}

/** Each job at a usual size and at ten times that, and the largest allowed. */
export function scale() {
  /** @type {[string, number[]][]} */
  const jobs = [
    ["pack check", [18, 700, 1000]],
    ["pack check", [180, 7000, 10000]],
    ["pack check", [256, 20000, 10000]],
    ["balance chart", [25, 9, 2]],
    ["balance chart", [256, 9, 2]],
    ["balance roster", [18, 700, 300]],
    ["balance roster", [18, 700, 3000]],
    ["balance roster --games 2", [256, 700, 3000]],
  ];
  show(
    jobs.map(([job, size]) => {
      const { clock, megabytes } = measure([GOLPE, ...job.split(" "), randomPack(size)], 1);
      return { job, "types, moves, creatures": size.join(", "), seconds: clock, megabytes };
    }),
  );
}

/** The costliest files found, each of which is refused. */
export function limits() {
  const full = (/** @type {string} */ head, /** @type {string} */ unit) =>
    head + unit.repeat(Math.floor((2 ** 26 - head.length) / unit.length));
  const files = {
    "over 64 MiB": () => full("", "a") + "a",
    "a line of 64 MiB": () => full("", "a"),
    "32 million rows": () => full("", "a\n"),
    "64 million cells": () => full("", `a${",".repeat(65000)}a\n`),
    "1.9 million creatures": () => full("name,type,hp\n", `${"Newt".repeat(7)},Fire,9\n`),
    "1.9 million sections": () => full("", `[${"SUN".repeat(11)}]\n`),
  };
  show(
    Object.entries(files).map(([what, text]) => {
      const check = [GOLPE, "pack", "check", file("vast.txt", text()), "--json"];
      const { stdout, clock, megabytes } = measure(
        [...check, ...(what.includes("creatures") ? ["--chart", "gen9"] : [])],
        1,
        1,
      );
      const answer = JSON.parse(stdout);
      return { what, code: answer.error ?? answer.problems[0].code, seconds: clock, megabytes };
    }),
  );
}
