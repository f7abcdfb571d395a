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
  const menu = (await (await page.request.get(sheet)).text()).match(/<select name="line">.*?<\/select>/)[0];
  const lines = [...menu.matchAll(/value="(\d+)"/g)].map(([, line]) => line);
  for (const [seen, text] of games.entries()) await post(page, sheet, { seen, do: "paste", line: lines[seen], text });
  return sheet;
}

export async function* bowling(page) {
  yield* visit(page, { "bowling-empty": "/bowling", "history-empty": "/bowling/history", import: "/bowling/import" });
  await page.locator("[name=file]").setInputFiles(file("games.csv", REFUSED));
  await submit(page, "main button.primary");
  yield "imported";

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
  await submit(page, "main button.primary");
  for (const closed of await page.locator("summary").all()) await closed.click();
  await page.locator("[name=no_tap]").check();
  yield "series-refused";
}
