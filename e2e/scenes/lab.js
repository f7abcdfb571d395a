import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { IS_SITE } from "../harness.js";
import { ISLE, ROUTE } from "./isle.js";
import { ended, post, upload, visit } from "./steps.js";

export async function* lab(page, app) {
  yield* visit(page, { lab: "/lab?pack=gen9", "lab-worth": "/lab?pack=gen9&ask=worth" });

  // A server's waiting page reloads every second, so it is caught once and shown without that header.
  const endless = await post(page, "/lab", { pack: "gen9", games: "5000" });
  const body = await (await page.request.get(endless)).text();
  if (!IS_SITE) await page.route(endless, (route) => route.fulfill({ body, contentType: "text/html" }), { times: 1 });
  yield* visit(page, { waiting: endless });
  await post(page, `${endless}/cancel`);
  yield* visit(page, { cancelled: endless });

  const run = async (address, form) => ended(page, await post(page, address, form));
  const field = { pack: "gen9", type: "Dragon", min_total: "520", max_total: "560", battles: "200" };
  const report = await run("/lab", field);
  const worth = await run("/lab", { ...field, ask: "worth", kind: "ability", subject: "Levitate" });
  const growth = await run("/lab", { ask: "compare", names: "Fuecoco, Rowlet", levels: "5" });
  const edited = await run(report, { edit: "value", species: "Flygon", stat: "attack", value: "160" });
  const game = await upload(page, "Isle", ISLE);
  const tuning = await run("/lab", { pack: game, ask: "tune", even: "Newt, Eft", "change-stats": "on" });
  const journey = await run("/lab", { pack: game, ask: "journey", ...ROUTE });
  const saved = join(app.folder, "report.html");
  writeFileSync(saved, await (await page.request.get(`${await run("/lab", {})}/files/report.html`)).text());
  yield* visit(page, {
    report: edited,
    creature: `${edited}/creatures/0`,
    matchups: `${edited}/matchups`,
    worth,
    growth,
    "lab-tune": "/lab?ask=tune",
    tuning,
    "lab-route": `/lab?pack=${game}&ask=journey`,
    journey,
    standalone: pathToFileURL(saved).href,
  });
}
