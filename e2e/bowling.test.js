import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { choose, settled, withPage } from "./harness.js";

const marks = (page, name) => page.getByRole("region", { name }).locator(".marks a").allTextContents();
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
    for (const pin of ["7", "10"]) await page.getByRole("checkbox", { name: pin, exact: true }).check();
    await choose(page, page.getByRole("button", { name: "These pins stand" }));
    assert.deepEqual(await page.locator(".keypad button").allTextContents(), ["-", "1", "/", "F"]);
    assert.equal(await page.locator(".marks .split, .deck :checked").count(), 1);
    await page.keyboard.type(`f${"x9-".repeat(8)}xxx7/5`);
    await page.getByRole("heading", { name: "Game over" }).waitFor();
    await settled(page);

    await choose(page, page.getByRole("link", { name: "Frame 2, ball 1: X" }));
    await choose(page, key(page, "7"));
    await page.getByRole("heading", { name: "Ana: frame 2, ball 2" }).waitFor();
    await choose(page, key(page, "1"));
    await choose(page, page.getByRole("button", { name: "Undo" }));
    await choose(page, key(page, "2"));

    await app.restart();
    await page.reload();
    assert.equal((await marks(page, "Ana")).join(""), "X72XXXXXXXXXX");
    assert.deepEqual(await page.locator(".lane .score").allTextContents(), ["268", "95"]);
    assert.match(await page.locator(".totals").textContent(), /Beto9595185/);
    await page.goto("/bowling/history?bowler=beto");
    await page.getByText("Leave 7-10").waitFor();
  }));

test("a file is uploaded, and a bowler in it is renamed", () =>
  withPage({}, async (page) => {
    await page.goto("/bowling/import");
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles(fileURLToPath(new URL("../crates/golpe/tests/data/bowling-league.csv", import.meta.url)));
    await page.getByRole("button", { name: "Import" }).click();
    await page.getByText("Imported", { exact: true }).waitFor();
    assert.deepEqual(await page.locator(".figures dd").allTextContents(), ["97", "0", "0"]);
    await page.goto("/bowling/history?bowler=Bruno");
    await page.getByLabel("New name").fill("<i>Bru</i>");
    await page.getByRole("button", { name: "Rename" }).click();
    await page.getByRole("link", { name: "<i>Bru</i>" }).waitFor();
  }));

test("on a phone, the first of eight bowlers stays in sight of the keys", () =>
  withPage({ viewport: { width: 360, height: 700 } }, async (page) => {
    const form = Object.fromEntries([..."ABCDEFGH"].map((name, seat) => [`name${seat + 1}`, name]));
    await page.goto((await page.request.post("/bowling", { form })).url());
    await page.locator(".keypad").evaluate((keys) => keys.scrollIntoView({ block: "end" }));
    await choose(page, key(page, "7"));
    const { y, height } = await page.getByRole("region", { name: "A", exact: true }).boundingBox();
    assert.ok(y >= 0 && y + height <= 700);
  }));
