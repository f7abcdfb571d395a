import { readFileSync } from "node:fs";
import { file, post, submit, visit } from "./steps.js";

const LEAGUE = `${import.meta.dirname}/../../crates/golpe/tests/data/bowling-league.csv`;
const REFUSED = `bowler,date,game
Eva,2026-01-05,X 7/ 9- X -8 8/ -6 X X X81
Eva,2026-01-12,X 78 9-
Eva,someday,X X X X X X X X X XXX
,2026-01-19,X X X X X X X X X XXX`;

/** Starts a series, and pastes each bowler's game. */
export async function bowl(page, form, games) {
  const sheet = await post(page, "/bowling", form);
  const lanes = (await (await page.request.get(sheet)).text()).matchAll(/<section class="lane[^>]* data-line="(\d+)"/g);
  const lines = [...lanes].map(([, line]) => Number(line)).sort((a, b) => a - b);
  for (const [seen, text] of games.entries()) await post(page, sheet, { seen, do: "paste", line: lines[seen], text });
  return sheet;
}

const TEAMS = {
  team1: "The Gutter Rats",
  members1: "Ana, 172\nBruno, 150\nCarmen, 188\nDmitri, 139\nEva, 161",
  team2: "Split Happens",
  members2: "Farid, 205\nGuadalupe, 144\nHiro, 158\nInés\nJo, 120",
  team3: "Spare Me",
  members3: "Kai, 150",
};

/** Makes a league of three teams, and starts the first week's match between the two of five. */
export async function leagueNight(page, name, teams = TEAMS) {
  await post(page, "/bowling/league/edit", { name, ...teams });
  return post(page, "/bowling/league/start", { name, week: "1", first: teams.team1, second: teams.team2 });
}

async function* league(page) {
  const night = await leagueNight(page, "Tuesday");
  const first = Number((await (await page.request.get(night)).text()).match(/name="line" value="(\d+)"/)[1]);
  const send = async (line, form) => {
    const seen = (await (await page.request.get(night)).text()).match(/name="seen" value="(\d+)"/)[1];
    await post(page, night, { seen, line: first + line, ...form });
  };
  await send(9, { do: "absent" });
  for (const [line, text] of ["X 7/ 9- X 8", "81 F/ X X", "X X X 9/", "72 63 9/ 81", "9/ X 7- 8/"].entries())
    for (const team of [0, 5]) if (line + team < 9) await send(line + team, { do: "paste", text });
  yield* visit(page, { night: `${night}?team=1`, conflict: `${night}?stale=true`, "line-up": `${night}/edit` });
  for (let line = 0; line < 9; line++) await send(line, { do: "paste", text: 140 + 7 * line });
  await send(3, { do: "delete" });
  yield* visit(page, {
    "night-over": night,
    leagues: "/bowling/leagues",
    league: "/bowling/league?name=Tuesday",
    "league-terms": "/bowling/league/edit?name=Tuesday",
    "two-teams": "/bowling?teams=2",
  });
}

export async function* bowling(page) {
  yield* visit(page, { "bowling-empty": "/bowling", "history-empty": "/bowling/history", import: "/bowling/import" });
  await page.locator("[name=file]").setInputFiles(file("games.csv", REFUSED));
  await submit(page, "main button.primary");
  yield "import-preview";
  await submit(page, "main [role=status] button");
  yield "imported";
  yield* league(page);

  const multipart = new FormData();
  multipart.set("file", new File([readFileSync(LEAGUE)], "league.csv"));
  await page.request.post("/bowling/import", { multipart });
  const pair = { name1: "Bruno", name2: "Ana", team1: "1", team2: "2", average1: "110", league: "Winter" };
  const names = ["Ana", "Bruno", "Carmen", "Dmitri", "Eva", "Farid", "Guadalupe", "Hiro"];
  const seats = names.flatMap((name, seat) =>
    Object.entries({ [`name${seat + 1}`]: name, [`team${seat + 1}`]: 1 + (seat % 2) }),
  );
  const sheet = await bowl(page, pair, ["X S7/ 9- X -8 8/", "81 F/ X X 72"]);
  yield* visit(page, { sheet });
  const ball = await page.locator(".marks a").nth(2).getAttribute("href");
  yield* visit(page, {
    correction: ball,
    "sheet-over": await bowl(page, pair, ["X X X X X X X X X XXX", "X 7/ 9- X -8 8/ -6 X X XS81"]),
    "sheet-eight": await bowl(page, { ...Object.fromEntries(seats), league: "Winter" }, [
      "X 9/",
      "X X",
      "S81 7/",
      "9- X",
      "X",
      "72",
      "F/",
      "X",
    ]),
    bowlers: "/bowling/history",
    history: "/bowling/history?bowler=Bruno",
    bowling: "/bowling",
  });
  await submit(page, "main button.large");
  for (const closed of await page.locator("summary").all()) await closed.click();
  await page.locator("[name=no_tap]").check();
  yield "series-refused";
}
