//! Sets as the paste that a designer edits.

use golpe_balance::{Entrant, Roster};
use golpe_battle::Set;

const STATS: [&str; 6] = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];

pub fn of_roster(roster: &Roster) -> String {
    roster.entrants().iter().map(of_entrant).collect::<Vec<_>>().join("\n")
}

pub fn of_entrant(entrant: &Entrant) -> String {
    entrant.sets().iter().map(of_set).collect::<Vec<_>>().join("\n")
}

pub fn of_set(set: &Set) -> String {
    let usual = Set::new("");
    let spread = |label: &str, values: [u32; 6], usual: [u32; 6]| {
        let parts: Vec<_> =
            values.iter().zip(STATS).map(|(value, stat)| format!("{value} {stat}")).collect();
        (values != usual).then(|| format!("{label}: {}", parts.join(" / ")))
    };
    let lines = [
        Some(set.item().map_or_else(
            || set.species().to_owned(),
            |item| format!("{} @ {item}", set.species()),
        )),
        set.ability().map(|name| format!("Ability: {name}")),
        Some(format!("Level: {}", set.level())),
        set.tera_type().map(|name| format!("Tera Type: {name}")),
        spread("EVs", set.evs(), usual.evs()),
        spread("IVs", set.ivs(), usual.ivs()),
        set.nature().map(|name| format!("{name} Nature")),
    ];
    let moves = set.moves().into_iter().flatten().map(|name| format!("- {name}"));
    lines.into_iter().flatten().chain(moves).map(|line| line + "\n").collect()
}
