// A small game with a story, whose third fight is far too hard.

const creature = (name, type, stat, moves) => [name, type, ...Array(6).fill(stat), moves].join(",");

export const ISLE = {
  "pack.toml": "format = 2",
  "types.csv": "x,Mud,Sun\nMud,1,2\nSun,0.5,1",
  "moves.csv": "name,type,power,pp,category,accuracy\nBump,Mud,50,30,physical,95\nGlare,Sun,50,30,special,95",
  "creatures.csv": [
    "name,type1,hp,attack,defense,sp_attack,sp_defense,speed,moves",
    creature("Newt", "Mud", 60, "Bump"),
    creature("Eft", "Mud", 55, "Bump"),
    creature("Gecko", "Sun", 60, "Glare"),
    creature("Brute", "Sun", 170, "Glare"),
  ].join("\n"),
  "trainers.csv": [
    "trainer,creature,level",
    ...["Al", "Bo", "Cy", "Di", "Ed"].map((name, at) => `"KID,${name}",${at === 2 ? "Brute" : "Eft"},${10 + 2 * at}`),
  ].join("\n"),
  "encounters.csv": "place,creature,min_level\nBog,Eft,3",
};

/** The route editor's fields. */
export const ROUTE = {
  rows: "5",
  "places-0": "Bog",
  "starters-0": "Newt, Gecko",
  ...Object.fromEntries(["Al", "Bo", "Cy", "Di", "Ed"].map((name, row) => [`trainer-${row}`, `KID,${name}`])),
};
