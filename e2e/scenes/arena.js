import { play, post, submit, upload, visit } from "./steps.js";

const TEAM = `Garchomp @ Leftovers
Ability: Rough Skin
- Swords Dance
- Earthquake
- Fire Fang
- Protect
Rotom-Wash
Talonflame`;

const STORM = `Tyranitar @ Assault Vest
Ability: Sand Stream
Tera Type: Flying
- Stone Edge
- Knock Off
- Earthquake
- Stealth Rock

Grimmsnarl @ Light Clay
Ability: Prankster
Tera Type: Steel
- Reflect
- Light Screen
- Taunt
- Parting Shot`;
const SURGE = `Pincurchin @ Air Balloon
Ability: Electric Surge
EVs: 252 HP / 252 Def
- Spikes`;
const REVIVAL = "Electrode\n- Explosion\n\nPawmot\n- Revival Blessing\n\nDitto\nAbility: Imposter\n- Transform";

export async function* arena(page) {
  yield* visit(page, { "arena-empty": "/battles", "packs-empty": "/packs" });

  const battle = async (form, ...choices) => play(page, await post(page, "/battles", form), ...choices);
  const classic = await battle({ a1: "Fuecoco", a2: "Mudkip", b1: "Rowlet" }, "Ember");
  const standard = await battle(
    { pack: "gen9", rules: "core", a: TEAM, b: "Toxapex\n- Toxic\nGengar" },
    "Swords Dance",
    "Fire Fang",
  );
  const [weak, strong] = ["Magikarp\nLevel: 1\n- Tackle", "Garchomp\n- Dragon Claw"];
  const broken = await upload(page, "Weather", {
    "types.csv": "x,Sun,Rain\nSun,1,two\nRain,2,1",
    "moves.csv": "name,type,power,pp\nGlare,Sun,40,10\nDrizzle,Rian,40,10\nPour,Rain,lots,5",
    "creatures.csv": "name,type1,hp,moves,pictur\nSol,Sun,90,Glare\nNube,Rain,0,Drizzle",
  });
  const full = await battle(
    { pack: "gen9", a: STORM, b: SURGE },
    ...["switch Grimmsnarl", "Reflect", "tera Taunt", "Parting Shot", "switch Tyranitar"],
  );
  const revival = ["Explosion", "switch Pawmot", "Revival Blessing"];
  yield* visit(page, {
    reviving: await battle({ pack: "gen9", a: REVIVAL, b: "Gengar\n- Mean Look" }, ...revival),
    "full-replay": `${full}/replay/3`,
    full,
    "full-opening": await battle({ pack: "gen9", a: STORM, b: "Pelipper\nAbility: Drizzle\n- Surf\n\nRotom-Wash" }),
  });
  await page.locator(".tera-switch").click();
  yield "tera-ticked";
  await page.locator("[commandfor=teams]").first().click();
  await page.locator(".member summary").first().click();
  yield "teams";
  yield* visit(page, {
    classic: `${classic}?help=true`,
    standard,
    replay: `${standard}/replay/1`,
    "forced-switch": await battle({ pack: "gen9", a: `${weak}\nPikachu\nEevee`, b: strong }, "Tackle"),
    "battle-over": await battle({ pack: "gen9", a: strong, b: weak }, "Dragon Claw"),
    calculator: "/battles/damage?pack=gen9",
    "calculator-refused": "/battles/damage?attacker=Fuecoco&move=Embr&defender=Rowlet",
    chart: "/battles/chart?pack=gen9",
    "chart-small": "/battles/chart",
    pack: `/packs/${broken}`,
    arena: "/battles?pack=gen9",
  });
  await page.locator("[name=a]").fill("Garchomp\n- Earthqake");
  await submit(page, "#own button.primary");
  yield "team-refused";
  await page.goto("/battles");
  await page.locator("[name=a]").fill(TEAM);
  await submit(page, "#own button.primary");
  yield "other-pack";
}

export async function* builder(page) {
  yield* visit(page, { "teams-empty": "/battles/teams?pack=gen9" });
  const team = await post(page, "/battles/teams", { pack: "gen9", name: "Storm", paste: STORM });
  await post(page, `${await post(page, "/battles/teams", { pack: "classic" })}/remove`);
  yield* visit(page, {
    "teams-kept": "/battles/teams?pack=gen9",
    team,
    "team-search": `${team}/creatures?type=Dragon&order=total`,
    "team-member": `${team}/members/0`,
  });
}
