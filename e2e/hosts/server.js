// A real Golpe on a free port, with a data folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const GOLPE = process.env.GOLPE ?? fileURLToPath(new URL("../../target/debug/golpe", import.meta.url));

/** Runs a command, and gives what it wrote. */
export const golpe = (...words) => execFileSync(GOLPE, words, { encoding: "utf8" });

export class Server {
  folder = mkdtempSync(join(tmpdir(), "golpe-"));
  address = "";
  /** All that the server has written to its console. */
  console = "";

  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    this.server = spawn(GOLPE, ["serve", "--no-open", "--port", port, "--data-dir", this.folder]);
    this.server.stderr.on("data", (text) => (this.console += text));
    [this.address] = await once(createInterface(this.server.stdout), "line");
  }

  /** A page already speaks of routes as the server does. */
  adapt(page) {
    return page;
  }

  async kill() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
