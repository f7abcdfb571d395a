import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withPage } from "./harness.js";
import { golpe } from "./hosts/server.js";
import { post } from "./scenes/steps.js";

const FIRST_RELEASE = `${import.meta.dirname}/../crates/golpe/tests/data/releases/0.1.0`;

async function restore(page, file) {
  await page.goto("/data");
  await page.getByLabel("Backup file").setInputFiles(file);
  await page.getByRole("button", { name: "Restore this backup" }).click();
}

async function bowlers(page) {
  await page.goto("/bowling");
  return page.locator("datalist option").evaluateAll((options) => options.map((option) => option.value));
}

test("a backup goes from the page to the command line, comes back, and destroys nothing", () =>
  withPage({}, async (page, app) => {
    const inFolder = (...names) => join(app.folder, "moved", ...names);
    await post(page, "/bowling", { name1: "Ximena" });
    await page.goto("/data");
    const downloading = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download a backup" }).click();
    const download = await downloading;
    assert.match(download.suggestedFilename(), /^golpe-\d{4}-\d\d-\d\d\.sqlite$/);
    await download.saveAs(inFolder("golpe.sqlite"));

    golpe("backup", inFolder("same.sqlite"), "--data-dir", inFolder());
    // SQLite's header counts the changes to each file.
    const pages = (name) => readFileSync(inFolder(name)).subarray(100);
    assert.ok(pages("same.sqlite").equals(pages("golpe.sqlite")));
    writeFileSync(inFolder("season.csv"), "Bowler,Score\nYago,180");
    golpe("bowl", "import", inFolder("season.csv"), "--data-dir", inFolder());
    golpe("backup", inFolder("later.sqlite"), "--data-dir", inFolder());

    await post(page, "/bowling", { name1: "Zoe" });
    await restore(page, inFolder("season.csv"));
    await page.getByText("not a whole backup").waitFor();
    await restore(page, inFolder("later.sqlite"));
    await page.getByText("The backup was restored").waitFor();
    await page.waitForLoadState("networkidle");
    await app.restart();
    assert.deepEqual(await bowlers(page), ["Ximena", "Yago"]);

    await page.goto("/data");
    await page.getByRole("button", { name: "Put back" }).click();
    await page.getByText(/as before-restore-.*-2\.sqlite/).waitFor();
    assert.deepEqual(await bowlers(page), ["Ximena", "Zoe"]);
  }));

test("the first release's data can be restored, and its battles resumed", () =>
  withPage({}, async (page) => {
    await restore(page, `${FIRST_RELEASE}/data/golpe.sqlite`);
    await page.getByText("The backup was restored").waitFor();
    await page.goto("/battles");
    await page.getByRole("link", { name: "Resume" }).first().click();
    await page.getByRole("link", { name: "Ask for a hint" }).waitFor();
  }));

test("a pack's folder is picked whole, with its pictures and without its old tables", () =>
  withPage({}, async (page, app) => {
    const folder = join(app.folder, "pond");
    golpe("pack", "export", `${FIRST_RELEASE}/pack`, folder);
    mkdirSync(join(folder, "old"));
    writeFileSync(join(folder, "old", "moves.csv"), "name\nBroken");
    await page.goto("/packs");
    await page.getByLabel("Or choose a folder").setInputFiles(folder);
    await page.waitForFunction(() => document.querySelector("[name=files]").files.length > 0);
    assert.equal(await page.locator("[name=name]").inputValue(), "pond");
    await page.getByRole("button", { name: "Upload" }).click();
    await page.getByRole("link", { name: "Play it in the arena" }).click();
    await page.locator("[name=a1]").selectOption({ index: 1 });
    await page.getByRole("button", { name: "Start the battle" }).click();
    await page.waitForFunction(() => document.querySelector("#stage img.own")?.naturalWidth > 0);
  }));

test("files that are dropped on the form are uploaded", () =>
  withPage({}, async (page) => {
    await page.goto("/packs");
    const tables = ["pack.toml", "types.csv", "moves.csv", "creatures.csv"].map((name) => [
      name,
      readFileSync(`${FIRST_RELEASE}/pack/${name}`, "utf8"),
    ]);
    await page.locator("form[data-drop]").evaluate((form, tables) => {
      const dataTransfer = new DataTransfer();
      tables.forEach(([name, text]) => dataTransfer.items.add(new File([text], name)));
      form.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, tables);
    await page.waitForFunction(() => document.querySelector("[name=files]").files.length === 4);
    await page.getByRole("button", { name: "Upload" }).click();
    await page.getByRole("link", { name: "Play it in the arena" }).waitFor();
  }));
