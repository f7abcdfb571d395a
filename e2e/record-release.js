// Writes a new release's `browser.json`: the files that the site stores once it has restored that release's database.
// Usage: GOLPE_SITE=hosts/browser/dist node e2e/record-release.js crates/golpe/tests/data/releases/VERSION

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { withPage } from "./harness.js";
import { submit } from "./scenes/steps.js";

/** Runs in a page. Gives each stored file's path and bytes. */
async function storedFiles() {
  const files = [];
  const read = async (folder, path) => {
    for await (const entry of folder.values()) {
      if (entry.kind === "directory") {
        await read(entry, `${path}${entry.name}/`);
      } else {
        const file = await entry.getFile();
        files.push([path + entry.name, [...new Uint8Array(await file.arrayBuffer())]]);
      }
    }
  };
  await read(await navigator.storage.getDirectory(), "");
  return files;
}

const release = process.argv[2];
await withPage({}, async (page, site) => {
  await page.goto("/data");
  await page.locator("input[type=file]").setInputFiles(join(release, "data/golpe.sqlite"));
  await submit(page, "form:has(input[type=file]) button");
  await page.goto(site.elsewhere);
  const files = await page.evaluate(storedFiles);
  const packed = files.map(([path, bytes]) => [path, gzipSync(Buffer.from(bytes)).toString("base64")]);
  writeFileSync(join(release, "browser.json"), `${JSON.stringify(Object.fromEntries(packed), null, 2)}\n`);
});
