import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_SITE, choose, playToEnd, settled, withPage } from "./harness.js";
import { GUESS } from "./scenes/shadow.js";
import { play, post } from "./scenes/steps.js";

const attack = (page) => page.getByRole("button", { name: /^Attack/ });
const card = (page) => page.getByRole("button", { name: /I know who you are/ });
const rounds = (page) => page.locator(".log > li").count();

async function startFight(page) {
  await page.goto("/");
  await page.getByRole("button", { name: "Fight the shadow" }).click();
  await page.waitForURL(/fights/);
}

async function nameTheFirst(page) {
  await page.locator("#card .option").first().click();
  await page.getByRole("button", { name: "Play the card" }).click();
}

/** Starts a fight, and opens its page. */
async function openFight(page, mode = "hard") {
  const fight = await post(page, "/shadow/fights", { mode });
  await page.goto(fight);
  return fight;
}

const finishedFight = async (page) => play(page, await post(page, "/shadow/fights", { mode: "hard" }), GUESS, "finish");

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

    await card(page).click();
    assert.equal(await page.locator("#card .option img:visible").count(), 7);
    await nameTheFirst(page);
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
    await choose(page, page.getByRole("button", { name: "Ver las probabilidades exactas" }));
    await page.getByRole("button", { name: "Sonido" }).click();
    await page.getByRole("button", { name: "English" }).click();
    await page.getByRole("button", { name: "Hide the exact odds" }).waitFor();
    await page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
  }));

test("a gauntlet is played to its end without scripts, and counts in the record", { skip: IS_SITE }, () =>
  withPage({ javaScriptEnabled: false, reducedMotion: "reduce" }, async (page) => {
    await page.goto("/shadow");
    await page.getByRole("button", { name: "Against Furia" }).click();
    for (let leg = 0; leg < 8; leg++) {
      await page.getByRole("button", { name: /^Next: fight as/ }).click();
      await card(page).click();
      await nameTheFirst(page);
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
    await page.getByText("judged by the equilibrium").waitFor();
    assert.ok((await page.locator("table.plain .tag").count()) >= 5);
  }));

test("neither a double click, a held Enter nor a click behind a dialog plays anything", () =>
  withPage({}, async (page) => {
    await openFight(page);
    await card(page).dblclick();
    await page.locator("#card[open]:not(:has(:checked))").waitFor();
    await page.keyboard.press("Escape");

    await card(page).focus();
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.keyboard.press("a");
    await page.getByRole("button", { name: "Play the card" }).click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");

    await page.keyboard.press("r");
    await page.locator("#rules[open]").waitFor();
    const [button, sheet] = [await page.locator(".attack").boundingBox(), await page.locator("#rules").boundingBox()];
    assert.ok(button.x + 9 < sheet.x);
    await page.mouse.click(button.x + 9, Math.min(button.y + 9, 700));
    await page.locator("#rules").waitFor({ state: "hidden" });
    await page.reload();
    assert.deepEqual([await rounds(page), await card(page).isEnabled()], [0, true]);
  }));

test("a click during a round's motion plays the next round", () =>
  withPage({}, async (page) => {
    await openFight(page);
    await attack(page).click();
    await page.locator("[aria-busy] .action.defend").click();
    await page.locator(".log").getByText("Round 2").waitFor();
    await settled(page);
    assert.equal(await rounds(page), 2);
  }));

test("Enter at the end leaves the review in place, and the deal can be replayed outside the record", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    await page.goto(await play(page, await post(page, "/shadow/fights", { mode: "hard" }), GUESS));
    const [address, mine] = [page.url(), await page.locator(".mine .name").textContent()];
    await page.getByRole("button", { name: /Play out the rest/ }).press("Enter");
    await page.locator("main:not([aria-busy]) .verdict").waitFor();
    await page.keyboard.press("Enter");
    await page.waitForTimeout(300);
    assert.equal(page.url(), address);

    const theirs = await page.locator(".theirs .name").textContent();
    await page.getByRole("button", { name: "Replay this deal" }).click();
    await page.getByText("does not count in your record").waitFor();
    await playToEnd(page);
    assert.deepEqual(await page.locator(".mine .name, .theirs .name").allTextContents(), [mine, theirs]);
    await page.goto("/shadow");
    const record = await page.getByText(/\d won/).textContent();
    assert.deepEqual(record.match(/\d/g).sort(), ["0", "0", "1"]);
  }));

test("the player strikes types off, sees the odds only on request, and has the deductions scored", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    await openFight(page);
    await choose(page, page.locator("#notebook").getByRole("button", { name: "Fire" }));
    await page.reload();
    await page.locator("#notebook").getByRole("button", { name: "Fire", pressed: true }).waitFor();
    assert.equal(await page.locator(".suspects, #card .figure").count(), 0);
    await choose(page, page.getByRole("button", { name: "Show the exact odds" }));
    assert.deepEqual(await page.locator("#card .figure").allTextContents(), Array(7).fill("14%"));

    await card(page).click();
    await nameTheFirst(page);
    await settled(page);
    await choose(page, page.getByRole("button", { name: /Play out the rest/ }));
    assert.match(await page.locator("#deductions").textContent(), /3 of 4.*Fire\s+Rash/s);
  }));

test("the review gives no credit for an empty notebook, or for the rounds that were played for you", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    await page.goto(await play(page, await post(page, "/shadow/fights", { mode: "hard" }), GUESS));
    await choose(page, page.getByRole("button", { name: /Play out the rest/ }));
    assert.match(await page.locator("#deductions p").textContent(), /no score/);
    const [card, ...rest] = await page.locator("table.plain .tag").allTextContents();
    assert.notEqual(card, "Played for you");
    assert.deepEqual(new Set(rest), new Set(["Played for you"]));
  }));

test("a fight that is decided can be finished at once", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    let [fight, text] = ["", "verdict"];
    for (let round = 0; !text.includes("Finish it now"); round++) {
      assert.ok(round < 400, "no fight was ever offered to be finished");
      if (text.includes("verdict")) fight = await post(page, "/shadow/fights", { mode: "hard" });
      text = await (await page.request.get(await play(page, fight, "defend"))).text();
    }
    await page.goto(fight);
    await choose(page, page.getByRole("button", { name: "Finish it now" }));
    await page.getByRole("heading", { name: "Review" }).waitFor();
  }));

test("every fight can be reached from the lobby, and an old tab's Next leads to its gauntlet", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    const gauntlet = await post(page, "/shadow/gauntlets", { mode: "hard" });
    await page.goto(gauntlet);
    for (let leg = 0; leg < 8; leg++) await play(page, await post(page, gauntlet), GUESS, "finish");
    await page.getByRole("button", { name: /^Next: fight as/ }).click();
    await page.getByText("8 of 8 fought").waitFor();

    const [finished, oldest] = [await finishedFight(page), await post(page, "/shadow/fights", { mode: "easy" })];
    for (let newer = 0; newer < 20; newer++) await post(page, "/shadow/fights", { mode: "hard" });
    await page.goto("/shadow");
    await page.locator(`#finished a[href$="${finished}"]`).waitFor();
    await page.locator("#unfinished").getByRole("link", { name: "Older" }).click();
    await page.locator(`#unfinished a[href$="${oldest}"]`).click();
    await page.locator(".speaker").getByText("Siesta").waitFor();
  }));
