// Every page, narrow and wide, light and dark, in both languages. With SCREENSHOTS=1, it also saves each.

import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { test } from "node:test";
import { faults, withPage } from "./harness.js";

/** Sets up one of everything, and gives each page's name, its address and the popover to open on it. */
async function pages(page) {
  const post = async (address, form) => new URL((await page.request.post(address, { form })).url()).pathname;
  const play = async (game, ...choices) => {
    for (const choice of choices) {
      const seen = (await (await page.request.get(game)).text()).match(/name="seen" value="(\d+)"/)[1];
      await post(game, { seen, choice });
    }
    return game;
  };
  const gauntlet = await post("/shadow/gauntlets", { mode: "normal" });
  const finished = await play(await post(gauntlet, {}), "attack", "defend", "attack", "guess Guijo", "finish");
  const fight = await play(await post(gauntlet, {}), "attack", "attack", "defend");
  const classic = await play(await post("/battles", { a1: "Fuecoco", a2: "Mudkip", b1: "Rowlet" }), "Ember");
  const paste = "Garchomp @ Leftovers\n- Swords Dance\n- Earthquake\n- Fire Fang\n- Protect\nRotom-Wash\nTalonflame";
  const standard = await play(
    await post("/battles", { pack: "gen9", a: paste, b: "Toxapex\n- Toxic\nGengar" }),
    "Swords Dance",
    "Fire Fang",
  );
  const chart = { name: "types.csv", mimeType: "text/csv", buffer: Buffer.from("x,Sun,Rain\nSun,1,two\nRain,2,1") };
  const pack = new URL((await page.request.post("/packs", { multipart: { files: chart } })).url()).pathname;
  const report = await post("/lab", { pack: "gen9", type: "Dragon", fully_evolved: "on", games: "4" });
  while ((await page.request.get(report)).headers().refresh) await page.waitForTimeout(100);
  const edited = await post(report, { edit: "value", species: "Flygon", stat: "attack", value: "160" });
  while ((await page.request.get(edited)).headers().refresh) await page.waitForTimeout(100);
  await page.request.post("/bowling/import", {
    multipart: { file: createReadStream(`${import.meta.dirname}/../crates/golpe/tests/data/bowling-league.csv`) },
  });
  const sheet = await post("/bowling", {
    name1: "Bruno",
    name2: "Ana",
    team1: "1",
    team2: "2",
    average1: "110",
    league: "Winter",
  });
  await post(sheet, { seen: "0", do: "paste", line: "98", text: "X S7/ 9- X -8 8/" });
  await post(sheet, { seen: "1", do: "paste", line: "99", text: "81 F/ X X 72" });
  return [
    ["bowling", "/bowling"],
    ["sheet", sheet],
    ["bowlers", "/bowling/history"],
    ["history", "/bowling/history?bowler=Bruno"],
    ["import", "/bowling/import"],
    ["lab", "/lab?pack=gen9"],
    ["report", edited],
    ["home", "/"],
    ["rivals", "/shadow"],
    ["gauntlet", gauntlet],
    ["fight", `${fight}?help=true`],
    ["card", fight, "card"],
    ["rules", fight, "rules"],
    ["review", finished],
    ["arena", "/battles"],
    ["classic", `${classic}?help=true`],
    ["standard", standard],
    ["replay", `${standard}/replay/1`],
    ["calculator", "/battles/damage?pack=gen9"],
    ["chart", "/battles/chart?pack=gen9"],
    ["packs", "/packs"],
    ["pack", pack],
    ["missing", "/nowhere"],
  ];
}

for (const [width, colorScheme, locale] of [
  [1280, "light", "en"],
  [1280, "dark", "es"],
  [360, "dark", "en"],
  [360, "light", "es"],
]) {
  test(`every page fits and is accessible at ${width} px, ${colorScheme}, in ${locale}`, () =>
    withPage({ viewport: { width, height: 800 }, colorScheme, locale, reducedMotion: "reduce" }, async (page) => {
      const found = [];
      for (const [name, address, popover] of await pages(page)) {
        await page.goto(address);
        if (popover) await page.locator(`[popovertarget=${popover}]`).first().click();
        if (process.env.SCREENSHOTS) {
          await page.screenshot({
            path: `${import.meta.dirname}/screenshots/${width}-${colorScheme}-${locale}-${name}.png`,
            fullPage: !popover,
          });
        }
        found.push(...(await faults(page)).map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(found, []);
    }));
}
