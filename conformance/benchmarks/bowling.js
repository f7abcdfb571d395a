import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GOLPE, file, measure, oneOf, scratch, show, timed, withApp } from "./tools.js";

function randomGame() {
  const rack = () => {
    const first = Math.min(10, oneOf(14));
    const second = oneOf(11 - first);
    return first === 10 ? "X" : `${first || "-"}${first + second === 10 ? "/" : second || "-"}`;
  };
  const frames = Array.from({ length: 10 }, rack);
  if (/[X/]/.test(frames[9])) frames[9] = (frames[9] + rack() + rack()).slice(0, 3);
  return frames;
}

export function bowling() {
  const games = Array.from({ length: 1e6 }, randomGame);
  const layouts = { compact: "", "frames apart": " " };
  show(
    Object.entries(layouts).map(([layout, gap]) => {
      const path = file("games.txt", games.map((it) => it.join(gap)).join("\n"));
      const { cpu, clock, megabytes } = measure([GOLPE, "bowl", "score", "--file", path], 5);
      const counting = measure(["wc", "-l", path], 5).clock;
      return { layout, "CPU s for a million games": cpu, "x wc -l": clock / counting, megabytes };
    }),
  );
}

/** The pages that read the most. */
const PAGES = [
  "/bowling",
  "/bowling?q=nobody",
  "/bowling/series/1",
  "/bowling/history",
  "/bowling/history?bowler=Bowler+1",
  "/bowling/league?name=League",
  "/bowling/league/edit?name=League",
];

/**
 * One league of four teams of five, with three games a night and a row for each game.
 * @param {number} games
 */
function leagueTable(games) {
  const lines = Array.from({ length: games }, (_, at) => {
    const day = new Date(Date.UTC(1970, 0, 1 + Math.floor(at / 60))).toISOString().slice(0, 10);
    const team = Math.floor((at % 20) / 5);
    const number = 1 + (Math.floor(at / 20) % 3);
    return `${day},League,Team ${team},Team ${team ^ 1},Bowler ${at % 20},${number},${randomGame().join(" ")}`;
  });
  return ["Date,League,Team,Opponent,Bowler,Game,Frames", ...lines].join("\n");
}

/** A league, imported and then read back. */
export async function scorebook() {
  const table = [];
  for (const games of [1e5, 5e5]) {
    const data = ["--data-dir", join(scratch, `${games}`)];
    const league = file("league.csv", leagueTable(games));
    const { clock, megabytes } = measure([GOLPE, "bowl", "import", league, ...data], 1);
    const again = measure([GOLPE, "bowl", "import", league, ...data], 1);
    table.push({
      games,
      "import s": clock,
      megabytes,
      "again s": again.clock,
      "again MB": again.megabytes,
      "stats s": measure([GOLPE, "bowl", "stats", ...data]).clock,
    });
    await withApp(`${games}`, async (visit) => {
      const pages = [];
      for (const page of PAGES) pages.push({ games, page, seconds: await timed(() => visit(page)) });
      show(pages);
    });
  }
  show(table);
}

/** The app's peak memory, as Linux counts it, while it previews four of the largest imports at once. */
export async function uploads() {
  const games = 590_000;
  const body = new FormData();
  body.set("preview", "on");
  body.set("file", new Blob([leagueTable(games)]), "league.csv");
  await withApp("uploads", async (_, server) => {
    const send = async () => {
      const answer = await fetch(new URL("/bowling/import", server.address), { method: "POST", body });
      if (!answer.ok) throw new Error(`the import was refused: ${answer.status}`);
    };
    const seconds = await timed(() => Promise.all(Array.from({ length: 4 }, send)));
    const peak = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+) kB/);
    show([{ games, seconds, megabytes: Number(peak?.[1]) / 1024 }]);
  });
}
