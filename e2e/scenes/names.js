// The pages that show what a user has named, with names that are very long or hold markup.

import { bowl, leagueNight } from "./bowling.js";
import { ended, long, marked, play, post, upload, visit } from "./steps.js";

export async function* names(page) {
  const [types, moves, creatures] = ["Type", "Move", "Creature"].map((kind) => [long(kind), marked(kind)]);
  const pack = await upload(page, long("Pack"), {
    "types.csv": `x,${types}\n${types[0]},0.5,2\n${types[1]},1,0.5`,
    "moves.csv": `name,type,power,pp\n${moves[0]},${types[0]},40,20\n${moves[1]},${types[1]},40,20\nOdd,${long("No")},1,1`,
    "creatures.csv": `name,type1,type2,hp,moves
${creatures[0]},${types},300,${moves.join("|")}
${creatures[1]},${types[1]},,200,${moves.join("|")}
Plain,${types[0]},,250,${moves[0]}`,
  });
  await upload(page, marked("Pack"), { "types.csv": "x,Mud\nMud,1" });
  const teams = { pack, a1: creatures[0], a2: creatures[1], a3: creatures[0], b1: creatures[1], b2: creatures[0] };
  const battle = await play(page, await post(page, "/battles", teams), moves[0]);
  const team = await post(page, "/battles/teams", { pack, name: long("Team"), paste: creatures.join("\n\n") });
  await post(page, "/battles/teams", { pack, name: marked("Team") });
  const report = await ended(page, await post(page, "/lab", { pack }));
  const edited = await ended(page, await post(page, report, { edit: "power", move: moves[0], power: "200" }));

  const [name1, name2] = [long("Bowler"), marked("Bowler")];
  const night = { name1, name2, team1: "1", team2: "2", league: long("League"), place: marked("Place") };
  await bowl(page, { ...night, league: marked("League") }, ["X X X X X X X X X XXX", "X 7/ 9- X -8 8/ -6 X X X81"]);
  yield* visit(page, {
    "long-packs": "/packs",
    "long-pack": `/packs/${pack}`,
    "long-arena": `/battles?pack=${pack}`,
    "long-teams": `/battles/teams?pack=${pack}`,
    "long-team": team,
    "long-team-search": `${team}/creatures`,
    "long-team-member": `${team}/members/0`,
    "long-battle": `${battle}?help=true`,
    "long-calculator": `/battles/damage?pack=${pack}`,
    "long-chart": `/battles/chart?pack=${pack}`,
    "long-lab": `/lab?pack=${pack}`,
    "long-report": edited,
    "long-sheet": await bowl(page, night, ["X 7/", "9- X"]),
    "long-night": await leagueNight(page, long("League"), {
      team1: long("Team"),
      members1: `${name1}, 150`,
      team2: marked("Team"),
      members2: name2,
    }),
    "long-league": `/bowling/league?name=${long("League")}`,
    "long-bowling": "/bowling",
    "long-bowlers": "/bowling/history",
    "long-history": `/bowling/history?bowler=${name1}`,
  });
}
