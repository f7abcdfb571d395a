import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { withPage } from "./harness.js";

const leader = (page) => page.locator(".ranking tbody th").first().textContent();

test("a designer reads a report, tries an edit, and gets it back as a line and as a pack", () =>
  withPage({}, async (page, app) => {
    await page.goto("/lab");
    await page.getByRole("button", { name: "Play the roster" }).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download the report" }).click(),
    ]);
    await download.saveAs(join(app.folder, "report.html"));

    await page.getByText("Try a change").click();
    await page.locator("[name=move]").selectOption("Ember");
    await page.locator("[name=power]").fill("400");
    await page.getByRole("button", { name: "Try this power" }).click();
    await page.getByText("Ember,Fire,400,25,Ascuas").waitFor();
    await page.getByText("moves.csv, line 4").waitFor();
    assert.match(await leader(page), /Fuecoco|Mudkip/);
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
    await page.getByText(/pairs played/).waitFor();
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.waitForURL("/lab");
    await page.goto(run);
    await page.getByText("it was cancelled").waitFor();
  }));
