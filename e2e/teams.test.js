// Getting a team into a battle or the calculator, with nothing known by heart and nothing typed twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withPage } from "./harness.js";
import { play, post, submit } from "./scenes/steps.js";

const PASTE = "Garchomp @ Life Orb\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquake";
const BUILDERS = {
  en: {
    add: "Add a creature",
    moves: /^Moves/,
    word: "sleep",
    move: "Sleep Talk",
    item: "Leftovers",
    types: ["Dragon", "Ground"],
  },
  es: {
    add: "Añadir una criatura",
    moves: /^Movimientos/,
    word: "sonambulo",
    move: "Sonámbulo",
    item: "Restos",
    types: ["Dragón", "Tierra"],
  },
};

for (const [locale, words] of Object.entries(BUILDERS)) {
  test(`a team is built from lists, kept, exported and played, in ${locale}`, () =>
    withPage({ locale, viewport: { width: 360, height: 800 } }, async (page, app) => {
      await page.goto("/battles/teams?pack=gen9");
      await submit(page, "form.card button.primary");
      const team = page.url();
      await page.getByRole("link", { name: words.add }).click();
      await page.locator("[name=type]").selectOption({ label: words.types[0] });
      await page.locator("[name=other_type]").selectOption({ label: words.types[1] });
      await page.locator("[name=speed]").fill("101");
      await submit(page, "[role=search] button.primary");
      assert.deepEqual(await page.locator(".found b.wraps").allTextContents(), ["Garchomp", "Zygarde-10%"]);
      await submit(page, ".found li:first-child button");

      const moves = page.getByRole("group", { name: words.moves });
      await moves.locator(":checked").first().click();
      await moves.getByRole("searchbox").fill(words.word);
      assert.ok((await moves.locator(".choices label:visible").count()) < 5);
      await moves.getByRole("checkbox", { name: new RegExp(`^${words.move}`) }).check();
      await page.getByRole("radio", { name: new RegExp(`^${words.item} .*1/16`) }).check();
      await submit(page, ".confirm button");

      await app.restart();
      await page.goto(team);
      assert.match(await page.locator("#paste").inputValue(), /^Garchomp @ Leftovers.*- Sleep Talk/s);
      await page.locator('a[href*="a_kept"]').click();
      await submit(page, "#own button.primary");
      await page.getByRole("button", { name: new RegExp(`^${words.move}`) }).waitFor();
    }));
}

test("a paste outlasts a change of pack or language, and one of another pack is offered that pack", () =>
  withPage({}, async (page) => {
    const paste = page.locator("[name=a]");
    await page.goto("/battles?pack=gen9");
    await paste.fill(PASTE);
    await submit(page, '#own .pills a[href*="pack=classic"]');
    assert.equal(await paste.inputValue(), PASTE);
    await submit(page, 'button:has-text("Español")');
    assert.equal(await paste.inputValue(), PASTE);
    await submit(page, "#own button.primary");
    await page.locator("[name=other_pack]").click();
    await page.locator(".mine .name").getByText("Garchomp").waitFor();
  }));

test("the calculator keeps its input when a field is empty, and takes a pasted set", () =>
  withPage({}, async (page) => {
    await page.goto("/battles/damage?pack=gen9");
    for (const [name, value] of Object.entries({ attacker: "", move: "", defender: "Heatran" })) {
      await page.locator(`[name=${name}]`).fill(value);
    }
    await submit(page, "form.card button.primary");
    assert.match(await page.locator("#answer").textContent(), /Attacker.*a name is needed/i);
    await page.locator("[name=attacker_set]").fill(PASTE);
    await submit(page, "form.card button.primary");
    assert.match(await page.locator("#answer").textContent(), /Garchomp's Earthquake.*Heatran.*Life Orb/s);
  }));

test("a battle past the latest twenty is reached, removed and deleted", () =>
  withPage({}, async (page) => {
    await post(page, "/battles", { a1: "Mudkip", b1: "Mudkip" });
    for (let newer = 0; newer < 20; newer++) await post(page, "/battles", { a1: "Rowlet", b1: "Rowlet" });
    await page.goto("/battles");
    await submit(page, '#battles a:has-text("Older")');
    await submit(page, '#battles li:has-text("Mudkip") button');
    await page.getByRole("button", { name: "Delete…" }).click();
    await submit(page, 'button:has-text("Delete for good")');
    assert.equal(await page.locator("#battles li, #removed li").count(), 20);
    assert.equal(await page.locator("main li").getByText("Mudkip").count(), 0);
  }));

test("a knock-out says why less HP was lost than the sum gives", () =>
  withPage({}, async (page) => {
    const battle = await post(page, "/battles", { pack: "gen9", a: PASTE, b: "Magikarp\nLevel: 1\n- Tackle" });
    await page.goto(await play(page, battle, "Earthquake"));
    assert.match(await page.locator(".log").textContent(), /loses (\d+) HP.*it had only \1 HP left/s);
  }));

test("a page's advice names its own fields, and no flag", () =>
  withPage({}, async (page) => {
    await page.goto("/bowling/import");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("Score\n150") });
    await submit(page, "form:has([type=file]) button.primary");
    const advice = await page.getByRole("alert").textContent();
    assert.match(advice, /Bowler, if the file names none/);
    assert.doesNotMatch(advice, /--/);
  }));

test("with secrets, the page holds nothing that the foe has not shown", () =>
  withPage({}, async (page) => {
    const foe = "Blissey @ Shed Shell\n- Calm Mind\n\nZapdos\n- Roost";
    await page.goto(await post(page, "/battles", { pack: "gen9", a: PASTE, b: foe, secrets: "on" }));
    await page.locator(".theirs .name").getByText("Blissey").waitFor();
    assert.doesNotMatch(await page.content(), /Shed Shell|Calm Mind|Zapdos/);
  }));
