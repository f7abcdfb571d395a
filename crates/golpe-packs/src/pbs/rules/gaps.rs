//! The table that a designer starts from: whatever has no effect, with an empty cell to give it one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use golpe_battle::{Name, Pack, Set, Species};
use golpe_text::table::{guard, write_csv};

use super::table::{DESCRIPTION, ID, KIND, KINDS, Kind, LIKE, USES};
use crate::assembly::MEGA_STONE;
use crate::sheets::EFFECT;

/// The most moves that describe a function code.
const DESCRIBED: usize = 3;

/// The rows that the game's own table says nothing of: by kind and id, the name and description of each.
#[derive(Default)]
pub(super) struct Gaps(BTreeMap<(Kind, String), Vec<(String, String)>>);

impl Gaps {
    pub(super) fn describe(&mut self, kind: Kind, id: &str, name: &Name, description: &str) {
        self.0
            .entry((kind, id.to_owned()))
            .or_default()
            .push((name.to_string(), description.to_owned()));
    }

    /// A row for each that is not simulated, the most used first, if there is any.
    pub(super) fn table(&self, pack: &Pack) -> Option<String> {
        let uses = count_uses(pack);
        let mut rows = Vec::new();
        for ((kind, id), entries) in &self.0 {
            let lacking: Vec<_> =
                entries.iter().filter(|(name, _)| lacks_effect(pack, *kind, name)).collect();
            let count: usize =
                lacking.iter().filter_map(|(name, _)| uses.get(&(*kind, name.as_str()))).sum();
            let told = lacking
                .iter()
                .take(DESCRIBED)
                .map(|(name, description)| format!("{name}: {description}"));
            let description = told.collect::<Vec<_>>().join(" / ");
            if let Some((_, word)) =
                KINDS.iter().find(|(listed, _)| listed == kind && !lacking.is_empty())
            {
                let cells = [
                    word.name(),
                    &guard(id),
                    &count.to_string(),
                    &guard(description.trim_end_matches([':', ' '])),
                    "",
                    "",
                ];
                rows.push((Reverse(count), cells.map(str::to_owned).to_vec()));
            }
        }
        rows.sort_by_key(|(count, _)| *count);
        let header = [KIND, ID, USES, DESCRIPTION, EFFECT, LIKE]
            .map(|column| column.name().to_owned())
            .to_vec();
        let csv =
            write_csv([header].into_iter().chain(rows.iter().map(|(_, cells)| cells.clone())));
        // The mark has Excel read it as UTF-8.
        (!rows.is_empty()).then(|| format!("\u{feff}{csv}"))
    }
}

fn lacks_effect(pack: &Pack, kind: Kind, name: &str) -> bool {
    match kind {
        Kind::Ability => pack.get_ability(name).is_some_and(|row| !row.is_supported()),
        Kind::Item => {
            pack.get_item(name).is_some_and(|row| !row.is_supported() && !row.has_flag(MEGA_STONE))
        }
        _ => pack.get_move(name).is_some_and(|row| !row.is_supported()),
    }
}

/// How many species and trainers' creatures have each move, ability and item.
fn count_uses(pack: &Pack) -> HashMap<(Kind, &str), usize> {
    let sets = || pack.trainers().iter().flat_map(|trainer| trainer.sets());
    let moves = pack
        .species()
        .iter()
        .flat_map(Species::learnset)
        .chain(sets().filter_map(Set::moves).flatten());
    let abilities = pack.species().iter().flat_map(Species::abilities).map(String::as_str);
    let all = (moves.map(|name| (Kind::Code, name)))
        .chain(abilities.chain(sets().filter_map(Set::ability)).map(|name| (Kind::Ability, name)))
        .chain(sets().filter_map(Set::item).map(|name| (Kind::Item, name)));
    let mut uses = HashMap::new();
    all.for_each(|used| *uses.entry(used).or_default() += 1);
    uses
}
