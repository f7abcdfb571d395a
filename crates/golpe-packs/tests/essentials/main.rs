//! A made-up Essentials game, read whole under the full rules.

mod edits;
mod effects;
mod story;

use golpe_packs::{Files, Level, ReadOptions, Reading};

const TYPES: [&str; 18] = [
    "NORMAL", "FIRE", "WATER", "GRASS", "ELECTRIC", "ICE", "FIGHTING", "POISON", "GROUND",
    "FLYING", "PSYCHIC", "BUG", "ROCK", "GHOST", "DRAGON", "DARK", "STEEL", "FAIRY",
];

const SPECIES: &str = "
[NEWT]
Name = Newt
Types = WATER
BaseStats = 50,51,52,53,54,55
Abilities = TORRENT,DAMP
HiddenAbilities = DRIZZLE
Moves = 1,BUMP,3,NIP,5,SLAP,7,BUMP,9,KICK,11,RAM
TutorMoves = SPLOSH,RAM
EggMoves = ROAR
Evolutions = EFT,Level,16,NEWT,Item,LEFTOVERS
[EFT]
Name = Eft
Types = WATER
BaseStats = 90,90,90,90,90,90
Abilities = TORRENT
Moves = 1,RAM
";

/// An entry of `moves.txt`. A power of 0 makes it a status move.
fn move_entry(id: &str, power: u32, code: &str) -> String {
    let category = if power == 0 { "Status" } else { "Physical" };
    format!(
        "[{id}]\nType = NORMAL\nCategory = {category}\nPower = {power}\nAccuracy = 0\nTotalPP = 20\n\
        Target = NearOther\nFunctionCode = {code}\nFlags = CanProtect\n"
    )
}

/// The game, with some more text at the end of some of its files.
fn game(more: &[(&str, &str)]) -> Files {
    let mut files = Files::new("game");
    files.add("types.txt", TYPES.map(|id| format!("[{id}]\n")).concat());
    let moves = ["BUMP", "NIP", "SLAP", "KICK", "RAM", "SPLOSH", "ROAR"];
    files.add("moves.txt", moves.map(|id| move_entry(id, 40, "None")).concat());
    files.add("pokemon.txt", SPECIES);
    files.add("items.txt", "[LEFTOVERS]\nName = Leftovers\n[TM01]\nName = TM01\nMove = SPLOSH\n");
    for (name, text) in more {
        files.add(*name, [files.get(name).unwrap_or_default(), text.as_bytes()].concat());
    }
    files
}

fn read(files: &Files) -> Reading {
    let mut options = ReadOptions::default();
    options.full = true;
    golpe_packs::read(files, &options)
}

/// The code and the line of each error and warning.
fn faults(reading: &Reading) -> Vec<(&'static str, Option<usize>)> {
    let faults = reading.problems().iter().filter(|problem| problem.level() != Level::Note);
    faults.map(|problem| (problem.code(), problem.line())).collect()
}
