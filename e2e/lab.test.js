import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { withPage } from "./harness.js";
import { ISLE } from "./scenes/isle.js";
import { upload } from "./scenes/steps.js";

const leader = (page) => page.locator(".ranking tbody th").first().textContent();

test("a designer reads a report, tries an edit, and gets it back as a line and as a pack", () =>
  withPage({}, async (page, app) => {
    await page.goto("/lab");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download the report" }).click(),
    ]);
    await download.saveAs(join(app.folder, "report.html"));

    await page.getByText("Try a change").click();
    await page.locator("[name=move]").selectOption("Ember");
    await page.getByRole("button", { name: "Show its value" }).last().click();
    await page.locator("[name=power][value='40']").fill("400");
    await page.getByRole("button", { name: "Try this figure" }).click();
    await page.getByText("Ember,Fire,400,25,Ascuas").waitFor();
    await page.getByText("moves.csv, line 4").waitFor();
    assert.match(await leader(page), /Fuecoco|Mudkip/);
    await page.locator(".matchups").getByRole("link", { name: "Fuecoco" }).click();
    await page
      .getByText(/Fuecoco's Ember takes/)
      .first()
      .waitFor();
    await page.goBack();
    await page.getByText("The edited game as a pack").click();
    await page.getByRole("button", { name: "Keep as a pack" }).click();
    await page.getByRole("link", { name: "Play it in the arena" }).waitFor();

    await page.goto(pathToFileURL(join(app.folder, "report.html")).href);
    await page.getByRole("button", { name: "Stat total" }).click();
    assert.match(await leader(page), /^Rowlet/);
  }));

test("a long roster shows its progress, holds up no other page, and can be cancelled", () =>
  withPage({}, async (page) => {
    const run = (await page.request.post("/lab", { form: { pack: "gen9", games: "5000" } })).url();
    await page.goto("/shadow");
    await page.goto(run);
    await page.getByText(/% played/).waitFor();
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.waitForURL("/lab");
    await page.getByRole("link", { name: "gen9: In teams" }).click();
    await page.getByText("it was cancelled").waitFor();
  }));

test("a designer corrects a drafted route, finds its spike, tunes the culprit and takes the changed file", () =>
  withPage({ viewport: { width: 360, height: 740 } }, async (page) => {
    const pack = await upload(page, "Isle", ISLE);
    await page.goto(`/lab?pack=${pack}`);
    await page.getByRole("link", { name: "Where is it too hard?" }).click();
    await page.locator("[name=starters-0]").fill("Newt, Geko");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.getByRole("alert").getByText(/Gecko/).waitFor();
    await page.locator("[name=starters-0]").fill("Newt, Gecko");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.getByText(/Cy is a spike/).waitFor();

    await page.goto(`/lab?pack=${pack}&ask=tune`);
    await page.getByLabel("Make these even").fill("Newt, Eft");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.getByText(/meets? the goal/).waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "creatures.csv" }).first().click(),
    ]);
    const [before, after] = [ISLE["creatures.csv"], readFileSync(await download.path(), "utf8")].map((text) =>
      text.split("\n"),
    );
    const changed = after.filter((line) => !before.includes(line));
    assert.ok(
      after.length === before.length && changed.length > 0 && changed.every((line) => /^(Newt|Eft)/.test(line)),
    );
  }));
