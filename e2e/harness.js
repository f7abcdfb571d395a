// A real Golpe on a free port with a data folder of its own, and a real Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const GOLPE = process.env.GOLPE ?? fileURLToPath(new URL("../target/debug/golpe", import.meta.url));
const CHROMIUM =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser || command -v google-chrome"])
    .toString()
    .trim();

export class App {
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

  async kill() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  async restart() {
    await this.kill();
    await this.start();
  }
}

/** Runs `work` with a page on a fresh app, and fails if the page logged an error. */
export async function withPage(options, work) {
  const app = new App();
  await app.start();
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    // Emulated reduced motion does not reach the animations inside an SVG image.
    args: [
      "--disable-background-networking",
      "--disable-quic",
      ...(options.reducedMotion ? ["--force-prefers-reduced-motion"] : []),
    ],
  });
  try {
    const page = await (await browser.newContext({ baseURL: app.address, locale: "en", ...options })).newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && !message.text().includes("status of 4") && errors.push(message.text()),
    );
    await work(page, app);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await app.kill();
    rmSync(app.folder, { recursive: true });
  }
}

/** Waits until the page has shown what came of a choice. */
export const settled = (page) => page.locator("main:not([aria-busy])").waitFor();

/** Clicks, skips the motion by clicking the stage, and waits. */
export async function choose(page, button) {
  await button.click();
  await page.evaluate('document.getElementById("stage")?.click()');
  await settled(page);
}

/** Makes the first choice on offer until the game is over. */
export async function playToEnd(page) {
  while ((await page.locator(".verdict").count()) === 0) await choose(page, page.locator("[data-first]"));
}
