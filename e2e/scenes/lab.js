import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { IS_SITE } from "../harness.js";
import { ended, post, visit } from "./steps.js";

export async function* lab(page, app) {
  yield* visit(page, { lab: "/lab?pack=gen9" });

  // A server's waiting page reloads every second, so it is caught once and shown without that header.
  const endless = await post(page, "/lab", { pack: "gen9", games: "5000" });
  const body = await (await page.request.get(endless)).text();
  if (!IS_SITE) await page.route(endless, (route) => route.fulfill({ body, contentType: "text/html" }), { times: 1 });
  yield* visit(page, { waiting: endless });
  await post(page, `${endless}/cancel`);
  yield* visit(page, { cancelled: endless });

  const run = async (address, form) => ended(page, await post(page, address, form));
  const report = await run("/lab", { pack: "gen9", type: "Dragon", fully_evolved: "on", games: "4" });
  const edited = await run(report, { edit: "value", species: "Flygon", stat: "attack", value: "160" });
  const saved = join(app.folder, "report.html");
  writeFileSync(saved, await (await page.request.get(`${await run("/lab", {})}/files/report.html`)).text());
  yield* visit(page, { report: edited, standalone: pathToFileURL(saved).href });
}
