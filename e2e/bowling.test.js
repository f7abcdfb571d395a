import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { faults } from "./faults.js";
import { choose, settled, withPage } from "./harness.js";
import { bowl, leagueNight } from "./scenes/bowling.js";
import { long, post, submit } from "./scenes/steps.js";

const marks = (page, name) => page.getByRole("region", { name }).locator(".marks a").allTextContents();
const lane = (page, name) => page.getByRole("region", { name, exact: true });
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const key = (page, name) => page.locator(".keypad").getByRole("button", { name, exact: true });

test("two bowlers bowl a game, correct a ball, restart the server and find it all there", () =>
  withPage({}, async (page, app) => {
    await page.goto("/bowling");
    await page.getByLabel("Bowler 1").fill("Ana");
    await page.getByLabel("Bowler 2").fill("Beto");
    await page.getByLabel("Entering average").nth(1).fill("120");
    await page.getByRole("button", { name: "Start bowling" }).click();
    await page.getByRole("heading", { name: "Live odds" }).waitFor();

    await key(page, "X").dblclick();
    await settled(page);
    await page.getByText("Pins left").click();
    for (const pin of ["7", "10"]) await page.getByRole("checkbox", { name: pin, exact: true }).check();
    await choose(page, page.getByRole("button", { name: "These pins stand" }));
    assert.deepEqual(await page.locator(".keypad [name=pins]").allTextContents(), ["1", "2", "/", "-", "F"]);
    assert.equal(await page.locator(".marks .split, .deck :checked").count(), 1);
    await page.keyboard.type(`f${"x9-".repeat(8)}xxx7/5`);
    await page.getByRole("heading", { name: "Game over" }).waitFor();
    await settled(page);

    await choose(page, page.getByRole("link", { name: "Frame 2, ball 1: X" }));
    await choose(page, key(page, "7"));
    await page.getByRole("heading", { name: "Ana: frame 2, ball 2" }).waitFor();
    await choose(page, key(page, "1"));
    await choose(page, page.getByRole("button", { name: "Undo" }));
    await page.locator("#told").getByText("Undone: Ana's 1 in frame 2.").waitFor();
    await choose(page, key(page, "2"));

    await app.restart();
    await page.reload();
    assert.equal((await marks(page, "Ana")).join(""), "X72XXXXXXXXXX");
    assert.deepEqual(await page.locator(".lane .score").allTextContents(), ["268", "95"]);
    assert.match(await page.locator(".totals").textContent(), /Beto9595185/);
    await page.goto("/bowling/history?bowler=beto");
    await page.getByText("Leave 7-10").waitFor();
  }));

test("a file is previewed and imported, a bowler in it is renamed, and the import is undone", () =>
  withPage({}, async (page) => {
    await page.goto("/bowling/import");
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles(fileURLToPath(new URL("../crates/golpe/tests/data/bowling-league.csv", import.meta.url)));
    await page.getByRole("button", { name: "Preview" }).click();
    await page.getByText("nothing is stored yet").waitFor();
    assert.doesNotMatch(await (await page.request.get("/bowling/games.csv")).text(), /Bruno/);
    await page.getByRole("button", { name: "Import these games" }).click();
    await page.getByText("Imported", { exact: true }).waitFor();
    assert.deepEqual(await page.locator(".figures dd").allTextContents(), ["97", "0", "0", "0"]);
    await page.goto("/bowling/history?bowler=Bruno");
    await page.getByLabel("New name").fill("<i>Bru</i>");
    await page.getByRole("button", { name: "Rename" }).click();
    await page.getByRole("link", { name: "<i>Bru</i>" }).waitFor();
    await page.goto("/bowling/import");
    await page.getByRole("button", { name: "Undo" }).click();
    await page.getByText("Undone", { exact: true }).waitFor();
    assert.doesNotMatch(await (await page.request.get("/bowling/games.csv")).text(), /Ana/);
  }));

/** Taps where some keys are, whatever the page is doing, as a finger would. */
async function tap(page, names, pause) {
  for (const { x, y, width, height } of await Promise.all([...names].map((name) => key(page, name).boundingBox()))) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(pause);
  }
}

/** Another device on the same sheet. */
async function secondPhone(page, app, sheet) {
  const other = app.adapt(await page.context().newPage());
  await other.goto(sheet);
  return other;
}

test("on a phone, the keys, who is up and both totals are in view, with long names and large text too", () =>
  withPage(PHONE, async (page) => {
    const longNames = { team1: long("Team"), members1: `${long("Ana")}, 150`, team2: "Cats", members2: "Bo, 150" };
    for (const [league, teams] of Object.entries({ Usual: undefined, Long: longNames })) {
      await page.goto(await leagueNight(page, league, teams));
      for (const size of ["100%", "200%"]) {
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
        await page.locator(".lane").first().scrollIntoViewIfNeeded();
        for (const part of [".keypad", ".turn h2", ".sides"]) {
          const { y, height } = await page.locator(part).boundingBox();
          assert.ok(y >= 0 && y + height <= 640, `${league} ${size} ${part}`);
        }
        assert.deepEqual(await faults(page), [], `${league} ${size}`);
      }
    }
  }));

test("every deliberate tap counts, and a double click on Delete deletes one game, which comes back by itself", () =>
  withPage(PHONE, async (page) => {
    await page.goto(await post(page, "/bowling", { name1: "Ana", name2: "Bo" }));
    await tap(page, "XXXXXX", 200);
    await tap(page, "7/81", 0);
    await settled(page);
    assert.deepEqual([(await marks(page, "Ana")).join(""), (await marks(page, "Bo")).join("")], ["XXX7/", "XXX81"]);

    await lane(page, "Ana").getByText("Total, paste and more").click();
    await lane(page, "Ana").getByRole("button", { name: "Delete this game" }).dblclick({ delay: 60 });
    await settled(page);
    await tap(page, "X", 600);
    await choose(page, page.getByRole("button", { name: "Restore" }));
    assert.deepEqual([(await marks(page, "Ana")).join(""), (await marks(page, "Bo")).join("")], ["XXX7/", "XXX81X"]);

    await lane(page, "Bo").getByText("Total, paste and more").click();
    await lane(page, "Bo").getByRole("textbox").fill("162");
    await page.keyboard.press("Enter");
    await lane(page, "Bo").locator(".score").getByText("162").waitFor();
  }));

test("a true conflict is said beside the keys, and what was typed behind it is not entered", () =>
  withPage(PHONE, async (page, app) => {
    const sheet = await post(page, "/bowling", { name1: "Ana" });
    await page.goto(sheet);
    // A phone that is asleep asks for no news.
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await tap(await secondPhone(page, app, sheet), "81", 300);
    await page.bringToFront();
    await tap(page, "6253", 300);
    await settled(page);
    assert.match(await page.locator(".dock [role=alert]").textContent(), /Another device.* Not entered: 6 2 5 3$/);
    assert.deepEqual(await marks(page, "Ana"), ["8", "1"]);
  }));

test("two phones score a five-a-side night at once, with a kill in the middle", () =>
  withPage(PHONE, async (page, app) => {
    const sheet = await leagueNight(page, "Tuesday");
    await page.goto(sheet);
    const phones = [page, await secondPhone(page, app, sheet)];
    const both = (work) => Promise.all(phones.map(work));
    await both((phone, side) => choose(phone, phone.locator(".sides a").nth(side)));
    await page.keyboard.type("x");
    await phones[1].locator(".lane").getByRole("link", { name: "Frame 1, ball 1: X" }).waitFor();

    const [strikes, nines] = ["x".repeat(45) + "xxx".repeat(5), "9-".repeat(50)];
    const balls = [strikes.slice(1), nines];
    await both((phone, side) => phone.keyboard.type(balls[side].slice(0, 30)));
    await app.kill();
    await both((phone, side) => phone.keyboard.type(balls[side].slice(30)));
    await app.start();
    for (const game of [1, 2, 3]) {
      await both((phone) => phone.getByRole("heading", { name: "Game over" }).waitFor({ timeout: 120_000 }));
      await both(settled);
      const scores = await page.locator(".lane .score").allTextContents();
      assert.deepEqual(scores, [...Array(5).fill("300"), ...Array(5).fill("90")], `game ${game}`);
      assert.match(await page.locator(".match").textContent(), /To win100%0%/);
      if (game === 3) break;
      await both((phone) => choose(phone, phone.getByRole("button", { name: "Next game" })));
      await both((phone, side) => phone.keyboard.type([strikes, nines][side]));
    }
    await page.getByText("The night's points: The Gutter Rats 4, Split Happens 0.").waitFor();
    await choose(page, page.getByRole("button", { name: "An extra game" }));
    await page.getByRole("link", { name: "Standings" }).click();
    // Their handicaps come to 43 + 63 + 28 + 72 + 53.
    assert.match(
      await page.locator(".standings").textContent(),
      new RegExp(`1. The Gutter Rats40${3 * (1500 + 259)}4500`),
    );
    await page
      .getByRole("button", { name: /^Start week 2/ })
      .first()
      .click();
    await page
      .getByText("Handicap 0 = (220 − 300) × 90%")
      .or(page.getByText("Handicap 117 = (220 − 90) × 90%"))
      .first()
      .waitFor();
  }));

test("a substitute takes no game that is over, unless the form says so", () =>
  withPage({}, async (page) => {
    const sheet = await bowl(page, { name1: "Ana" }, ["150"]);
    const bringIn = async (game) => {
      await page.goto(`${sheet}/edit?game=${game}`);
      await page.locator("#seat-0 [name=name]").fill("Eva");
      await submit(page, "#seat-0 button");
    };
    await bringIn(1);
    await page.getByRole("alert").getByText("press Next game").waitFor();
    await page.goto(sheet);
    await choose(page, page.getByRole("button", { name: "Next game" }));
    await bringIn(1);
    await lane(page, "Ana").waitFor();
    await page.goto(`${sheet}?game=2`);
    await lane(page, "Eva").waitFor();
  }));
