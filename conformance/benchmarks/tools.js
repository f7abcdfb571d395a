// What the benchmarks share: running and timing a release build, and a folder for their files.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const GOLPE = join(ROOT, "target/release/golpe");
export const scratch = mkdtempSync(join(tmpdir(), "golpe-benchmark-"));

let state = 1;
/** @param {number} count */
export const oneOf = (count) =>
  Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);

/**
 * The quickest of some runs of a program: its output, its seconds of CPU and by the clock, and its megabytes.
 * @param {string[]} command
 * @param {number} runs
 * @param {number} expected Its exit status.
 */
export function measure(command, runs = 3, expected = 0) {
  const run = () => {
    const began = performance.now();
    const { stdout, stderr, status } = spawnSync("time", ["-f", "%U %S %M", ...command], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    if (status !== expected) throw new Error(`${command.join(" ")}: ${stderr}`);
    const [user, system, kilobytes] = (stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
    return {
      stdout,
      stderr,
      cpu: user + system,
      clock: (performance.now() - began) / 1000,
      megabytes: kilobytes / 1024,
    };
  };
  return Array.from({ length: runs }, run).sort((a, b) => a.clock - b.clock)[0];
}

/**
 * @param {string} name
 * @param {string | Buffer} text
 */
export function file(name, text) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** @param {Record<string, string | number>[]} table */
export const show = (table) =>
  console.table(
    table.map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([name, it]) => [name, typeof it === "number" ? Number(it.toPrecision(3)) : it]),
      ),
    ),
  );

/** @typedef {(path: string, form?: string) => Promise<string>} Visit Gives a page or, for a form, where it leads. */

/**
 * Does some work with the app running on a folder of data.
 * @template T
 * @param {string} data
 * @param {(visit: Visit, server: {address: URL, pid?: number}) => Promise<T>} work
 */
export async function withApp(data, work) {
  const flags = ["--port", "0", "--no-open", "--data-dir", join(scratch, data)];
  const server = spawn(GOLPE, ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const agent = new Agent({ keepAlive: true });
  try {
    const address = new URL(String((await once(server.stdout, "data"))[0]));
    const { hostname, port } = address;
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    /** @type {Visit} */
    const visit = async (path, form) => {
      const method = form === undefined ? "GET" : "POST";
      const [response] = await once(request({ agent, hostname, port, path, method, headers }).end(form), "response");
      const page = Buffer.concat(await response.toArray()).toString();
      if (response.statusCode >= 400) throw new Error(`${method} ${path}: ${response.statusCode}`);
      return response.headers.location ?? page;
    };
    return await work(visit, { address, pid: server.pid });
  } finally {
    agent.destroy();
    server.kill();
    await once(server, "exit");
  }
}

/**
 * The seconds that some work takes.
 * @param {() => Promise<unknown>} work
 */
export async function timed(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}
