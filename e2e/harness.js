// A real Chromium on a fresh app. That is the program or, if `GOLPE_SITE` names its folder, the site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { Server } from "./hosts/server.js";
import { Site } from "./hosts/site.js";

export const IS_SITE = Boolean(process.env.GOLPE_SITE);

const CHROMIUM =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser || command -v google-chrome"])
    .toString()
    .trim();

export const LAUNCH = { executablePath: CHROMIUM, args: ["--disable-background-networking", "--disable-quic"] };

/** Runs `work` with a page on a fresh app, and fails if the page logged an error. */
export async function withPage(options, work) {
  const app = IS_SITE ? new Site() : new Server();
  await app.start();
  const browser = await chromium.launch({
    ...LAUNCH,
    // Emulated reduced motion does not reach the animations inside an SVG image.
    args: [...LAUNCH.args, ...(options.reducedMotion ? ["--force-prefers-reduced-motion"] : [])],
  });
  try {
    const context = await browser.newContext({ baseURL: app.address, locale: "en", ...options });
    const page = app.adapt(await context.newPage());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // A score sheet goes on asking for news while its server is away.
    const expected = /status of 4|ERR_(CONNECTION_(REFUSED|RESET)|EMPTY_RESPONSE)/;
    page.on(
      "console",
      (message) => message.type() === "error" && !expected.test(message.text()) && errors.push(message.text()),
    );
    await work(page, app);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await app.remove();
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
