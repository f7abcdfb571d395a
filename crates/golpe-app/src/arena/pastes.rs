//! Sets as a paste in Showdown's format.

use golpe_battle::{Gender, Set};

const STATS: [&str; 6] = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];

/// A set with a line for its level, whatever that is, so that an edit of levels has a place to go.
pub fn with_level(set: &Set) -> String {
    paste(set, true)
}

/// Sets as Showdown exports them, without the lines that say only what is usual.
pub fn of_team(sets: &[Set]) -> String {
    sets.iter().map(|set| paste(set, false)).collect::<Vec<_>>().join("\n")
}

/// The lines of a set's level, EVs, IVs and nature.
pub fn training(set: &Set, has_level_line: bool) -> Vec<String> {
    let usual = Set::new("");
    let spread = |label: &str, values: [u32; 6], usual: [u32; 6]| {
        let unusual = (0..6).filter(|&stat| values[stat] != usual[stat]);
        let parts: Vec<_> =
            unusual.map(|stat| format!("{} {}", values[stat], STATS[stat])).collect();
        (!parts.is_empty()).then(|| format!("{label}: {}", parts.join(" / ")))
    };
    let lines = [
        (has_level_line || set.level() != usual.level()).then(|| format!("Level: {}", set.level())),
        spread("EVs", set.evs(), usual.evs()),
        spread("IVs", set.ivs(), usual.ivs()),
        set.nature().map(|name| format!("{name} Nature")),
    ];
    lines.into_iter().flatten().collect()
}

pub fn gender_letter(set: &Set) -> Option<char> {
    match set.gender()? {
        Gender::Male => Some('M'),
        Gender::Female => Some('F'),
        _ => None,
    }
}

fn paste(set: &Set, has_level_line: bool) -> String {
    let mut heading = set.species().to_owned();
    heading.extend(gender_letter(set).map(|letter| format!(" ({letter})")));
    heading.extend(set.item().map(|item| format!(" @ {item}")));

    let mut lines = vec![heading];
    lines.extend(set.ability().map(|name| format!("Ability: {name}")));
    lines.extend(set.tera_type().map(|name| format!("Tera Type: {name}")));
    lines.extend(training(set, has_level_line));
    lines.extend(set.moves().into_iter().flatten().map(|name| format!("- {name}")));
    lines.into_iter().map(|line| line + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paste_reads_back_as_it_was_written() {
        let pack = golpe_packs::gen9_full();
        let written = "Garchomp (F) @ Life Orb\nAbility: Rough Skin\nTera Type: Fire\nLevel: 80\n\
            EVs: 252 Atk / 4 SpD / 252 Spe\nIVs: 0 SpA\nJolly Nature\n- Earthquake\n- Swords Dance\n\nMew\n";
        assert_eq!(of_team(&Set::read_all(&pack, written).unwrap()), written);
        assert_eq!(with_level(&Set::new("Mew")), "Mew\nLevel: 100\n");
    }
}
