import { play, post, visit } from "./steps.js";

const GUESS = /(?<=value=")guess \w+/;

export async function* shadow(page) {
  yield* visit(page, { home: "/", missing: "/nowhere", data: "/data", "rivals-empty": "/shadow" });

  const gauntlet = await post(page, "/shadow/gauntlets", { mode: "normal" });
  const next = async (...choices) => play(page, await post(page, gauntlet), ...choices);
  const review = await next("attack", "defend", "attack", GUESS, "finish");
  const fight = await next("attack", "attack", "defend");
  yield* visit(page, { gauntlet, review, fight: `${fight}?help=true` });
  for (const popover of ["card", "rules"]) {
    await page.goto(fight);
    await page.locator(`[popovertarget=${popover}]`).first().click();
    yield popover;
  }

  for (let leg = 2; leg <= 8; leg++) await next(GUESS, "finish");
  const riposte = await play(page, await post(page, "/shadow/fights", { mode: "riposte" }), "defend");
  yield* visit(page, { "gauntlet-over": gauntlet, riposte: `${riposte}?stale=true`, rivals: "/shadow" });
  yield* visit(page, { "riposte-over": await play(page, riposte, GUESS, ...Array(40).fill("attack")) });
}
