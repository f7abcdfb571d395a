// Every page, narrow and wide, light and dark, in both languages. With SCREENSHOTS=1, it also saves each.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { faults } from "./faults.js";
import { withPage } from "./harness.js";
import { arena, builder } from "./scenes/arena.js";
import { bowling } from "./scenes/bowling.js";
import { lab } from "./scenes/lab.js";
import { names } from "./scenes/names.js";
import { shadow } from "./scenes/shadow.js";
import { post } from "./scenes/steps.js";

/** Checks the loaded page at each width and in each scheme. */
async function inspect(page, name) {
  const found = [];
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const look = `${name}-${width}-${colorScheme}`;
      if (process.env.SCREENSHOTS) {
        const fullPage = (await page.locator("dialog[open]").count()) === 0;
        await page.screenshot({ path: `${import.meta.dirname}/screenshots/${look}.png`, fullPage });
      }
      found.push(...(await faults(page)).map((fault) => `${look}: ${fault}`));
    }
  }
  return found;
}

describe("every page fits and is accessible", { concurrency: true }, () => {
  for (const lang of ["en", "es"]) {
    test(`in ${lang}`, () =>
      withPage({ reducedMotion: "reduce" }, async (page, app) => {
        await post(page, "/settings", { lang, back: "/" });
        const found = [];
        for (const scenes of [shadow, arena, builder, lab, bowling, names]) {
          for await (const name of scenes(page, app)) found.push(...(await inspect(page, `${name}-${lang}`)));
        }
        assert.deepEqual(found, []);
      }));
  }
});
