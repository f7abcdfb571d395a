import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_SITE, choose, playToEnd, settled, withPage } from "./harness.js";

const attack = (page) => page.getByRole("button", { name: /^Attack/ });
const rounds = (page) => page.locator(".log > li").count();

async function startFight(page) {
  await page.goto("/");
  await page.getByRole("button", { name: "Fight the shadow" }).click();
  await page.waitForURL(/fights/);
}

test("a stranger plays a whole fight, with pictures, motion and sound", () =>
  withPage({}, async (page, app) => {
    await page.addInitScript(() => {
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (...at) {
        window.notes = (window.notes ?? 0) + 1;
        return start.apply(this, at);
      };
      window.motions = new Set();
      addEventListener("animationstart", (event) => window.motions.add(event.animationName));
    });
    await startFight(page);
    await page.getByRole("button", { name: "Rules" }).click();
    assert.equal(await page.locator("#rules table:visible").count(), 2);
    await page.keyboard.press("Escape");

    await page.keyboard.press("a");
    await settled(page);
    assert.match(await page.locator("#announcer").textContent(), /the shadow/i);
    await choose(page, page.getByRole("link", { name: "Ask the coach" }));
    assert.equal(await page.locator(".meters li").count(), 3);

    await page.getByRole("button", { name: /I know who you are/ }).click();
    assert.equal(await page.locator("#card .roster button img:visible").count(), 7);
    await page.locator("#card .roster button").first().click();
    await settled(page);
    await choose(page, page.getByRole("button", { name: /Play out the rest/ }));

    await page.getByRole("heading", { name: "Review" }).waitFor();
    assert.doesNotMatch(await page.locator(".theirs img").getAttribute("src"), /shadow/);
    await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
    assert.ok(await page.evaluate(() => window.notes > 5 && window.motions.has("throw")));
    if (IS_SITE) return;
    assert.match(
      app.console,
      /deal: player \w+ \(\w+\), computer \w+[^]*computer attacks\? \w+ \(rolled \d+ of 0\.\.100, needing under 75\)[^]*result:/,
    );
  }));

test("a double click, a second tab, a reload and a killed server neither lose nor repeat a round", () =>
  withPage({ reducedMotion: "reduce" }, async (page, app) => {
    await startFight(page);
    const other = app.adapt(await page.context().newPage());
    await other.goto(page.url());
    await attack(page).dblclick();
    await settled(page);
    await choose(other, attack(other));
    assert.match(await other.locator("main .notice").first().textContent(), /already moved on/);
    const before = await page.locator(".log").textContent();
    await app.restart();
    await page.reload();
    assert.deepEqual([await rounds(page), await page.locator(".log").textContent()], [1, before]);
  }));

test("the language, the mute and the board are remembered", () =>
  withPage({ locale: "es-MX" }, async (page) => {
    await page.goto("/shadow");
    await page.getByRole("button", { name: "Pelear con Espejo" }).click();
    await choose(page, page.getByRole("button", { name: "Ocultar" }));
    await page.getByRole("button", { name: "Sonido" }).click();
    await page.getByRole("button", { name: "English" }).click();
    await page.getByText("The board is off").waitFor();
    await page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
  }));

test("a gauntlet is played to its end without scripts, and counts in the record", { skip: IS_SITE }, () =>
  withPage({ javaScriptEnabled: false, reducedMotion: "reduce" }, async (page) => {
    await page.goto("/shadow");
    await page.getByRole("button", { name: "Against Furia" }).click();
    for (let leg = 0; leg < 8; leg++) {
      await page.getByRole("button", { name: /^Next: fight as/ }).click();
      await page.getByRole("button", { name: /I know who you are/ }).click();
      await page.locator("#card .roster button").first().click();
      await page.getByRole("button", { name: /Play out the rest/ }).click();
    }
    await page.getByRole("link", { name: "See the standings" }).click();
    await page.getByText("8 of 8 fought").waitFor();
    await page.goto("/shadow");
    const record = await page.getByText(/\d won/).textContent();
    assert.equal(
      record.match(/\d/g).reduce((sum, count) => sum + Number(count), 0),
      8,
    );
  }),
);

test("the riposte is fought to its end at 360 px", () =>
  withPage({ viewport: { width: 360, height: 700 }, hasTouch: true }, async (page) => {
    await page.goto("/shadow");
    await page.getByRole("button", { name: "Fight Espejo" }).tap();
    await choose(page, page.getByRole("button", { name: /^Defend/ }));
    assert.ok(await page.getByRole("button", { name: /Not twice running/ }).isDisabled());
    await playToEnd(page);
  }));
