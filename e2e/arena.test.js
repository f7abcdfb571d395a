import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_SITE, choose, playToEnd, settled, withPage } from "./harness.js";
import { post } from "./scenes/steps.js";

test("a classic battle is explained, hinted, resumed after a restart, finished and replayed", () =>
  withPage({}, async (page, app) => {
    await page.goto("/battles");
    await page.locator("[name=a1]").selectOption("Fuecoco");
    await page.locator("[name=b1]").selectOption("Rowlet");
    await page.getByRole("button", { name: "Start the battle" }).click();
    await choose(page, page.getByRole("link", { name: "Ask for a hint" }));
    assert.match(await page.locator(".help").textContent(), /Best choice: Ember.*100\.0% \(exact/);
    await choose(page, page.getByRole("button", { name: /Ember.*25\/25.*Strong x2/ }));
    await page.getByText("40 x 1.5 STAB x 2 = 120").waitFor();

    await app.restart();
    await page.goto("/battles");
    await page.getByRole("link", { name: "Resume" }).click();
    await page.getByText("152 of 272 HP").waitFor();
    await playToEnd(page);

    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByText("272 of 272 HP").waitFor();
    await choose(page, page.getByRole("link", { name: "Next turn" }));
    await page.reload();
    await page.getByText("152 of 272 HP").waitFor();
  }));

test("a random three-on-three is two clicks from home, and is played to its end", () =>
  withPage({}, async (page) => {
    await page.goto("/");
    await page
      .locator("main")
      .getByRole("link", { name: /Battles/ })
      .click();
    await page.getByRole("button", { name: "Random three-on-three" }).click();
    await page.locator(".mine svg.drawn").waitFor();
    assert.equal(await page.locator(".reserve").count(), 2);
    await playToEnd(page);
  }));

test("a pasted team is warned of once, and a move that cannot be used says why", () =>
  withPage({}, async (page) => {
    await page.goto("/battles?pack=gen9");
    await page.locator("[name=a]").fill("Sunflora @ Leftovers\nAbility: Chlorophyll\nLevel: 50\n- Solar Beam\n- Pound");
    await page.locator("[name=b1]").fill("wobbuffet");
    await page.locator("select[name=rules]").selectOption("core");
    await page.locator("[name=bot]").selectOption("search");
    await page.locator("[name=b]").fill("Chansey\n- Charm");
    await page.getByRole("button", { name: "Start the battle" }).click();
    await page.getByText("read but not simulated: Item, Ability").waitFor();
    await choose(page, page.getByRole("button", { name: /^Solar Beam/ }));
    await page.getByRole("button", { name: /Pound.*has charged Solar Beam/, disabled: true }).waitFor();
  }));

const RAIN = {
  pack: "gen9",
  a: `Pelipper @ Damp Rock
Ability: Drizzle
Tera Type: Ground
- Tera Blast
- Tailwind
- Roost

Garchomp @ Choice Scarf
- Earthquake
- Dragon Claw`,
  b: "Bronzong @ Leftovers\nAbility: Levitate\nEVs: 252 HP / 252 SpD\n- Iron Defense",
};

test("a full battle shows and explains what is in play, and is resumed and replayed", () =>
  withPage({}, async (page, app) => {
    const battle = await post(page, "/battles", RAIN);
    await page.goto(battle);
    await page.locator(".stage.weather-rain").getByText("Rain (8)").waitFor();
    assert.match(await page.locator("#in-play").textContent(), /Rain.*Drizzle.*Damp Rock.*Levitate.*Leftovers/);

    await page.getByRole("button", { name: /^Tera Blast.*Normal.*Weak/ }).waitFor();
    await page.keyboard.press("t");
    await page.getByRole("button", { name: /^Tera Blast.*Ground.*No effect: Levitate/ }).waitFor();
    await choose(page, page.getByRole("link", { name: "Ask for a hint" }));
    await page.keyboard.press("2");
    await page.locator('[data-cue="terastallized"] .mine .crown').waitFor();
    await settled(page);
    await page.getByRole("checkbox", { name: /You have used Tera/, disabled: true, checked: false }).waitFor();

    await app.restart();
    await page.goto(battle);
    await page.locator(".ground .own").getByText("Tailwind (3)").waitFor();
    await choose(page, page.getByRole("button", { name: /^Garchomp/ }));
    await choose(page, page.getByRole("button", { name: /^Dragon Claw/ }));
    await page.getByRole("button", { name: /^Earthquake.*can only use Dragon Claw/, disabled: true }).waitFor();

    await page.goto(`${battle}/replay/0`);
    assert.equal(await page.locator(".weather-rain .mine:not(:has(.crown))").count(), 1);
    await choose(page, page.getByRole("link", { name: "Next turn" }));
    await page.locator(".mine .crown").waitFor();
  }));

test("Tera needs no script", { skip: IS_SITE }, () =>
  withPage({ javaScriptEnabled: false }, async (page) => {
    await page.goto(await post(page, "/battles", RAIN));
    await page.getByRole("checkbox", { name: /Use Tera/ }).check();
    await page.getByRole("button", { name: /^Tailwind/ }).click();
    await page.locator(".log").getByText("Pelipper terastallizes into the Ground type!").waitFor();
  }),
);

test("a tap on Tera during a turn's motion is kept", () =>
  withPage({ hasTouch: true, viewport: { width: 360, height: 800 } }, async (page) => {
    await page.goto(await post(page, "/battles", RAIN));
    await page.getByRole("button", { name: /^Tailwind/ }).tap();
    await page.locator("[aria-busy] .tera-switch").tap();
    await settled(page);
    assert.ok(await page.getByRole("checkbox", { name: /Use Tera/ }).isChecked());
  }));

test("a double click plays one turn, and another tab's late choice with Tera plays none", () =>
  withPage({}, async (page, app) => {
    const [battle, other] = [await post(page, "/battles", RAIN), app.adapt(await page.context().newPage())];
    await Promise.all([page.goto(battle), other.goto(battle)]);
    await page.getByRole("button", { name: /^Tailwind/ }).dblclick();
    await settled(page);
    await other.getByRole("checkbox", { name: /Use Tera/ }).check();
    await choose(other, other.getByRole("button", { name: /^Roost/ }));
    await other.getByRole("alert").getByText("had already moved on").waitFor();
    assert.deepEqual(await other.locator(".log li > b").allTextContents(), ["Turn 1", "Opening"]);
    await other.getByRole("checkbox", { name: /Use Tera/, disabled: false, checked: false }).waitFor();
  }));

test("a random six-on-six has two whole teams", () =>
  withPage({}, async (page) => {
    await page.goto("/battles");
    await page.getByRole("button", { name: "Random six-on-six" }).click();
    await page.getByRole("button", { name: "Both teams" }).click();
    assert.equal(await page.locator("dialog[open] .member").count(), 12);
    await page.keyboard.press("Escape");
    await choose(page, page.locator("[data-first]"));
    await page.locator(".log").getByText("Turn 1").waitFor();
  }));

test("an uploaded pack is played with its own picture, and its names stay text", () =>
  withPage({}, async (page) => {
    const files = {
      "types.csv": "x;Mud\nMud;0,5",
      "moves.csv": "name,type,power,pp\nSplat,Mud,40,5",
      "creatures.csv": "name,type1,hp,moves,picture\n<b>Blob</b>,Mud,90,Splat,art/blob.svg",
      "blob.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    };
    await page.goto("/packs");
    await page
      .getByLabel("Files")
      .setInputFiles(
        Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
      );
    await page.getByRole("button", { name: "Upload" }).click();
    await page.getByRole("link", { name: "Play it in the arena" }).click();
    await page.getByRole("button", { name: "Start the battle" }).click();
    assert.equal(await page.locator(".mine .name").textContent(), "<b>Blob</b>");
    await page.waitForFunction(() => document.querySelector(".mine img").naturalWidth === 9);
  }));

test("the calculator tells the damage and the chance to knock out", () =>
  withPage({}, async (page) => {
    await page.goto("/battles/damage?pack=gen9");
    for (const [name, value] of Object.entries({ attacker: "Kyogre", move: "hydro pump", defender: "Charmander" })) {
      await page.locator(`[name=${name}]`).fill(value);
    }
    await page.getByRole("button", { name: "Calculate" }).click();
    await page.getByText("96.0%").waitFor();
  }));
