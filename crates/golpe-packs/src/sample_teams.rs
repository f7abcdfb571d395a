//! Teams for random battles, which `conformance/generate-sample-teams.js` makes with `@pkmn/randoms`.

use std::sync::LazyLock;

/// What an empty place in the table's EVs stands for.
const USUAL_EV: &str = "85";
/// What an empty place in its IVs stands for, as it does in a paste.
const USUAL_IV: &str = "31";
const STATS: [&str; 6] = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];

/// Two hundred teams of six for [`gen9_full`](crate::gen9_full), each as a paste.
///
/// They were drawn by Pokémon Showdown's generator of random battles, so their levels even them out.
pub fn gen9_sample_teams() -> &'static [String] {
    static TEAMS: LazyLock<Vec<String>> = LazyLock::new(|| {
        // It has a row for each set, and no cell needs quotes.
        let table = crate::gen9_files::text("gen9-full/sample-teams.csv");
        let rows: Vec<Vec<_>> =
            table.lines().skip(1).map(|line| line.split(',').collect()).collect();
        let teams = rows.chunk_by(|row, next| row[0] == next[0]);
        teams.map(|sets| sets.iter().map(|row| paste(row)).collect::<Vec<_>>().join("\n")).collect()
    });
    &TEAMS
}

fn paste(row: &[&str]) -> String {
    let &[_team, species, gender, item, ability, level, tera_type, evs, ivs, moves] = row else {
        panic!("a bundled sample set has the wrong number of cells: {row:?}");
    };
    let mut heading = species.to_owned();
    if !gender.is_empty() {
        heading += &format!(" ({gender})");
    }
    if !item.is_empty() {
        heading += &format!(" @ {item}");
    }
    let mut lines = vec![
        heading,
        format!("Ability: {ability}"),
        format!("Level: {level}"),
        format!("Tera Type: {tera_type}"),
        format!("EVs: {}", spread(evs, USUAL_EV, "0")),
    ];
    if !ivs.is_empty() {
        lines.push(format!("IVs: {}", spread(ivs, USUAL_IV, USUAL_IV)));
    }
    lines.extend(moves.split('|').map(|name| format!("- {name}")));
    lines.join("\n") + "\n"
}

/// Turns a cell such as `/0` into `85 HP / 85 Def / ...`, without the figures that a paste leaves `unsaid`.
fn spread(cell: &str, usual: &str, unsaid: &str) -> String {
    let places = cell.split('/').chain(std::iter::repeat(""));
    let figures = places.map(|figure| if figure.is_empty() { usual } else { figure });
    let said = figures.zip(STATS).filter(|&(figure, _)| figure != unsaid);
    said.map(|(figure, stat)| format!("{figure} {stat}")).collect::<Vec<_>>().join(" / ")
}
