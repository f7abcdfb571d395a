import { choose } from "../harness.js";
import { play, post, visit } from "./steps.js";

export const GUESS = /(?<=value=")guess \w+/;

export async function* shadow(page) {
  yield* visit(page, { home: "/", missing: "/nowhere", data: "/data", "rivals-empty": "/shadow" });

  const gauntlet = await post(page, "/shadow/gauntlets", { mode: "normal" });
  const next = async (...choices) => play(page, await post(page, gauntlet), ...choices);
  const review = await next("attack", "defend", "attack", GUESS, "finish");
  const fight = await next("attack", "attack", "defend");
  await post(page, `${fight}/notebook`, { element: "fire", is_struck: "true" });
  yield* visit(page, { gauntlet, review, fight: `${fight}?help=true` });
  await choose(page, page.locator("#notebook button.quiet"));
  yield "exact-odds";
  for (const dialog of ["card", "rules"]) {
    await page.goto(fight);
    await page.locator(`[commandfor=${dialog}]`).first().click();
    yield dialog;
  }
  yield* visit(page, { rematch: await post(page, `${review}/rematch`) });

  for (let leg = 2; leg <= 8; leg++) await next(GUESS, "finish");
  const riposte = await play(page, await post(page, "/shadow/fights", { mode: "riposte" }), "defend");
  yield* visit(page, { "gauntlet-over": gauntlet, riposte: `${riposte}?stale=true`, rivals: "/shadow" });
  yield* visit(page, { "riposte-over": await play(page, riposte, GUESS, ...Array(40).fill("attack")) });
}
