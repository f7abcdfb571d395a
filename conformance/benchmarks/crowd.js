// Fifty players at once for a minute, a third of them at each game.

import { setTimeout as sleep } from "node:timers/promises";
import { oneOf, show, timed, withApp } from "./tools.js";

const PLAYERS = 50;
const SECONDS = 60;

/** How to start each game, a move on its page, and the moves that its page shows. */
const GAMES = [
  { start: ["/shadow/fights", "mode=normal"], move: /name="choice" value="(attack)"/, shown: /<b>Round \d+</g },
  { start: ["/battles", "pack=gen9"], move: /name="choice" value="([^"]+)"[^>]* data-first/, shown: null },
  {
    start: ["/bowling", "name1=Ana&name2=Beto"],
    move: /name="pins" value="([0-7])"(?!.*name="pins" value="[0-7]")/,
    shown: /&amp;ball=/g,
  },
];

/**
 * @param {string} page
 * @param {string} name
 */
const field = (page, name) => page.match(`name="${name}" value="(\\d+)"`)?.[1];

/**
 * Plays game after game, and gives each move's seconds: until it is acknowledged, and until the next page is read.
 * @param {import("./tools.js").Visit} visit
 * @param {(typeof GAMES)[number]} kind
 * @param {number} pause The mean milliseconds between moves.
 */
async function play(visit, { start, move, shown }, pause) {
  const [end, times] = [performance.now() + 1000 * SECONDS, /** @type {number[][]} */ ([])];
  while (performance.now() < end) {
    const game = await visit(start[0], start[1]);
    let page = await visit(game);
    for (let moves = 1, choice; performance.now() < end && (choice = page.match(move)?.[1]); moves++) {
      if (pause > 0) await sleep(oneOf(2 * pause));
      const [seen, text] = [field(page, "seen"), encodeURIComponent(choice.replaceAll("&amp;", "&"))];
      const form = `seen=${seen}&line=${field(page, "line")}&choice=${text}&pins=${text}`;
      let next = "";
      const answered = await timed(async () => (next = await visit(game, form)));
      times.push([answered, answered + (await timed(async () => (page = await visit(next))))]);
      const isPlayedOnce = shown ? page.match(shown)?.length === moves : field(page, "seen") !== seen;
      if (!isPlayedOnce || page.includes("already moved on"))
        throw new Error(`${game}: move ${moves} was lost or doubled`);
    }
  }
  return times;
}

export async function crowd() {
  const table = [];
  for (const [name, pause, isBusy] of /** @type {const} */ ([
    ["4 moves a second", 250, false],
    ["the same, with a report and hints running", 250, true],
    ["no pause", 0, false],
  ])) {
    /** @type {number[][]} */
    const times = await withApp(name, async (visit) => {
      let isOver = !isBusy;
      const keepBusy = async () => {
        const battle = await visit("/battles", "pack=gen9&size=6");
        if (isBusy) await visit("/lab", "pack=gen9&games=100000");
        while (!isOver) await visit(`${battle}?help=true`);
      };
      const players = Array.from({ length: PLAYERS }, (_, at) => play(visit, GAMES[at % GAMES.length], pause));
      const [all] = await Promise.all([Promise.all(players).finally(() => (isOver = true)), keepBusy()]);
      return all.flat();
    });
    const [answered, shown] = [0, 1].map((stage) => {
      const sorted = times.map((it) => 1000 * it[stage]).sort((a, b) => a - b);
      return [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)].toFixed(1)).join(", ");
    });
    table.push({
      players: name,
      moves: `${times.length}`,
      "answered: median, 99% ms": answered,
      "shown: median, 99% ms": shown,
    });
  }
  show(table);
}
