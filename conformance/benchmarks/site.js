// The site beside the program, on one report. It needs Chromium, and `hosts/browser/build` to have been run.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { GOLPE, ROOT, measure, show, timed } from "./tools.js";

const SITE = join(ROOT, "hosts/browser/dist");
const FIELD = { type: "Fire", battles: "20000" };

export async function site() {
  process.env.GOLPE_SITE = SITE;
  const { withPage } = await import(join(ROOT, "e2e/harness.js"));
  const { ended, post } = await import(join(ROOT, "e2e/scenes/steps.js"));
  const flags = Object.entries(FIELD).flatMap(([name, value]) => [`--${name}`, value]);
  const native = measure([GOLPE, "balance", "teams", "gen9", ...flags, "--threads", "1", "--json"], 2).clock;
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const isFetchedLater = (/** @type {import("node:fs").Dirent} */ entry) =>
    entry.name.startsWith("jobs") || entry.parentPath.startsWith(join(SITE, "packs"));
  const sizes = files
    .filter((entry) => !isFetchedLater(entry))
    .map((entry) => gzipSync(readFileSync(join(entry.parentPath, entry.name))).length);

  await withPage({}, async (/** @type {import("playwright-core").Page} */ page) => {
    const firstPage = await timed(() => page.goto("/"));
    const report = () => timed(async () => ended(page, await post(page, "/lab", { pack: "gen9", ...FIELD })));
    const seconds = Math.min(await report(), await report());
    const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
    show([
      {
        "first visit, gzipped MB": megabytes,
        "first page s": firstPage,
        "report s": seconds,
        "native s": native,
        "share of native speed": native / seconds,
      },
    ]);
  });
}
