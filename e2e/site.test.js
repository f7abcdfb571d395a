// What only the site has to get right.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { IS_SITE, LAUNCH, choose, settled, withPage } from "./harness.js";
import { golpe } from "./hosts/server.js";
import { Site } from "./hosts/site.js";
import { ended, post, upload } from "./scenes/steps.js";

const RELEASES = `${import.meta.dirname}/../crates/golpe/tests/data/releases`;

const key = (page, name) => page.locator(".keypad").getByRole("button", { name, exact: true });
const marks = async (page) => (await page.locator(".marks a").allTextContents()).join("");
const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** Runs in a page. It overwrites the last page of each database, once no worker has it open. */
async function damageFiles() {
  const damage = async (folder) => {
    for await (const entry of folder.values()) {
      if (entry.kind === "directory") await damage(entry);
      const size = entry.kind === "file" ? (await entry.getFile()).size : 0;
      if (size < 20_000) continue;
      let writer;
      while (!writer) writer = await entry.createWritable({ keepExistingData: true }).catch(() => undefined);
      await writer.write({ type: "write", position: size - 4096, data: "?".repeat(4096) });
      await writer.close();
    }
  };
  await damage(await navigator.storage.getDirectory());
}

/** Runs in a page. Stores files, each given by its path, in gzip and base 64. */
async function storeFiles(files) {
  for (const [path, packed] of Object.entries(files)) {
    const names = path.split("/");
    let folder = await navigator.storage.getDirectory();
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
    const file = await folder.getFileHandle(names.at(-1), { create: true });
    const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
    await bytes
      .stream()
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeTo(await file.createWritable());
  }
}

describe("the site", { skip: !IS_SITE }, () => {
  test("fetches under 3 MB, compressed, before a fight can be played, and nothing from elsewhere", () =>
    withPage({ serviceWorkers: "block" }, async (page, site) => {
      const asked = [];
      page.context().on("request", (request) => asked.push(request.url()));
      await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
      await page.goto("/");
      await page.getByRole("button", { name: "Fight the shadow" }).click();
      await choose(page, page.getByRole("button", { name: /^Attack/ }));
      const bytes = site.served.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
      assert.ok(site.served.some((file) => file.endsWith(".wasm")) && bytes < 3_000_000, `${bytes} bytes`);
      assert.ok(asked.length > 0 && asked.every((address) => address.startsWith(site.address)));
    }));

  test("works offline after one visit, with its jobs and its art, and can be installed", () =>
    withPage({}, async (page, site) => {
      await page.goto("/");
      await keptOffline(page);
      const devtools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );
      await site.kill();
      await page.reload();
      await page.goto(await post(page, "/battles", { a1: "Fuecoco", b1: "Rowlet" }));
      await choose(page, page.getByRole("link", { name: "Ask for a hint" }));
      await page.getByText("Best choice: Ember").first().waitFor();
      await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
    }));

  test("has every ball that it showed, after the browser is killed", async () => {
    const site = new Site();
    await site.start();
    const open = async () => {
      const context = await chromium.launchPersistentContext(join(site.folder, "profile"), { ...LAUNCH, locale: "en" });
      return site.adapt(await context.newPage());
    };
    let page = await open();
    try {
      const sheet = await post(page, "/bowling", { name1: "Ana" });
      for (const [mark, shown] of Object.entries({ 7: "7", "/": "7/", X: "7/X" })) {
        await page.goto(sheet);
        const devtools = await page.context().browser().newBrowserCDPSession();
        const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
        await key(page, mark).click();
        await page.waitForFunction((count) => document.querySelectorAll(".marks a").length === count, shown.length);
        const closed = once(page.context(), "close");
        processInfo.forEach(({ id }) => process.kill(id, "SIGKILL"));
        await closed;
        page = await open();
        await page.goto(sheet);
        assert.equal(await marks(page), shown);
      }
    } finally {
      await page.context().close();
      await site.remove();
    }
  });

  // The first release had no site.
  for (const release of readdirSync(RELEASES).filter((name) => name !== "0.1.0")) {
    test(`opens what release ${release} stored in a browser`, () =>
      withPage({}, async (page, site) => {
        const recorded = (name) => JSON.parse(readFileSync(join(RELEASES, release, name), "utf8"));
        await page.goto(site.elsewhere);
        await page.evaluate(storeFiles, recorded("browser.json"));
        const { moves, pages } = recorded("expected.json");
        for (const [game, form] of Object.entries(moves)) {
          const text = await (await page.request.get(game)).text();
          const seen = text.match(/name="seen" value="(\d+)"/)[1];
          await post(page, game, { seen, ...Object.fromEntries(new URLSearchParams(form)) });
        }
        for (const [route, texts] of Object.entries(pages)) {
          const shown = await (await page.request.get(route)).text();
          for (const text of texts) assert.ok(shown.includes(text), `${route} lacks ${text}`);
        }
      }));
  }

  test("goes on in another tab when the one that had the data closes", () =>
    withPage({}, async (page, site) => {
      const sheet = await post(page, "/bowling", { name1: "Ana" });
      const other = site.adapt(await page.context().newPage());
      await other.goto(sheet);
      await choose(other, key(other, "X"));
      await Promise.all([page.close(), key(other, "9").click()]);
      await settled(other);
      assert.equal(await marks(other), "X9");
    }));

  test("has Back, Forward and a reload show what a server would", () =>
    withPage({}, async (page) => {
      await page.goto("/");
      await page.getByRole("link", { name: "Bowling", exact: true }).click();
      await page.getByLabel("Bowler 1").fill("Ana");
      await page.getByRole("button", { name: "Start bowling" }).dblclick();
      await page.getByRole("heading", { name: "Live odds" }).waitFor();
      await page.goBack();
      assert.equal(await page.getByLabel("Bowler 1").inputValue(), "Ana");
      assert.equal(await page.locator("a[href*='/bowling/series/']").count(), 1);
      await page.goForward();
      await page.reload();
      await page.getByRole("heading", { name: "Live odds" }).waitFor();
    }));

  test("stops a turn's motion when its page is left", () =>
    withPage({}, async (page) => {
      const [first, second] = [{ a1: "Mudkip" }, { a1: "Fuecoco" }].map((team) => ({ ...team, b1: "Rowlet" }));
      await page.goto(await post(page, "/battles", first));
      await page.goto(await post(page, "/battles", second));
      await page.getByRole("button", { name: /^Ember/ }).click();
      await page.locator("#stage[data-cue]").waitFor();
      await page.goBack();
      await page.getByRole("button", { name: /^Water Gun/ }).waitFor();
      await page.waitForTimeout(1500);
      assert.doesNotMatch(await page.locator("#stage").textContent(), /Fuecoco/);
    }));

  test("takes a new version when asked, in every tab, and keeps the data", () =>
    withPage({}, async (page, site) => {
      await page.goto(await post(page, "/bowling", { name1: "Ana" }));
      await choose(page, key(page, "X"));
      await keptOffline(page);
      const other = site.adapt(await page.context().newPage());
      await other.goto("/");

      const [style, worker] = ["site.css", "service-worker.js"].map((name) => join(site.files, name));
      const digest = () => createHash("sha256").update(readFileSync(style)).digest("base64");
      const before = digest();
      appendFileSync(style, ":root { --edition: second; }");
      writeFileSync(worker, readFileSync(worker, "utf8").replace(before, digest()).replace('version: "', "$&second"));
      const edition = () => getComputedStyle(document.documentElement).getPropertyValue("--edition") === "second";

      await page.reload();
      assert.equal(await page.evaluate(edition), false);
      // Chromium looks for a new version only when it has nothing better to do.
      await page.getByRole("button", { name: "Update" }).click({ timeout: 300_000 });
      for (const tab of [page, other]) await tab.waitForFunction(edition);
      await key(page, "7").waitFor();
      assert.equal(await marks(page), "X");
      assert.equal((await page.evaluate(() => caches.keys())).length, 1);
    }));

  test("plays a seed as the command line does", () =>
    withPage({}, async (page, site) => {
      const report = join(site.folder, "report.html");
      golpe(..."balance teams gen9 --type Dragon --min-total 600 --battles 500 --lang en --html".split(" "), report);
      const field = { pack: "gen9", type: "Dragon", min_total: "600", battles: "500" };
      const run = await ended(page, await post(page, "/lab", field));
      assert.equal(await (await page.request.get(`${run}/files/report.html`)).text(), readFileSync(report, "utf8"));
    }));

  test("shows no uploaded file as a page, and takes any address", () =>
    withPage({}, async (page, site) => {
      const id = await upload(page, "pond", {
        "types.csv": "x,Mud\nMud,1",
        "newt.svg": "<svg><mark>text</mark></svg>",
      });
      const other = await page.context().newPage();
      await Promise.all([other.waitForEvent("download"), other.goto(`${site.address}?/packs/${id}/pictures/newt.svg`)]);
      assert.equal(await other.locator("mark").count(), 0);
      await other.goto(`${site.address}?/battles\``);
      await other.getByText("there is nothing at this address").waitFor();
    }));

  test("sets damaged data aside, says so, and goes on", () =>
    withPage({}, async (page, site) => {
      await post(page, "/bowling", { name1: "Ana" });
      await page.goto(site.elsewhere);
      await page.evaluate(damageFiles);
      await page.goto("/data");
      await page.getByRole("alert").getByText("was damaged").waitFor();
      await page.getByRole("link", { name: /^damaged-/ }).waitFor();
    }));

  test("says what a browser lacks", () =>
    withPage({ locale: "es" }, async (page, site) => {
      const bare = await page.context().newPage();
      await bare.addInitScript(() => delete Navigator.prototype.locks);
      await bare.goto(site.address);
      assert.match(await bare.getByRole("alert").innerText(), /^A este navegador le falta[^]*Web Locks$/);
    }));
});
