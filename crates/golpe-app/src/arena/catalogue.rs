//! What a pack offers to someone who builds a team.

use std::cmp::Reverse;

use golpe_battle::{Ability, Item, Move, Name, Pack, Species, Stat};

/// What to look for among a pack's creatures. What is left empty lets all through.
#[derive(Debug, Default)]
pub struct Search {
    /// A part of a name, or the whole name of a move or an ability, in any language.
    pub text: String,
    pub types: Vec<String>,
    /// The least of each base stat, in the order of [`Stat::SIX`].
    pub least: [u32; 6],
    pub order: Order,
}

#[derive(Debug, Default, Clone, Copy)]
pub enum Order {
    #[default]
    Listed,
    Total,
    /// By one base stat, the highest first.
    Stat(Stat),
}

/// A creature's base stats. Under classic rules it has only HP.
pub fn stats(species: &Species) -> [u32; 6] {
    species.base_stats().unwrap_or([species.hp(), 0, 0, 0, 0, 0])
}

fn contains(name: &Name, key: &str) -> bool {
    let translations = name.translations().map(|(_, text)| text);
    translations.chain([name.as_str()]).any(|spelling| golpe_text::key(spelling).contains(key))
}

impl Search {
    pub fn creatures<'p>(&self, pack: &'p Pack) -> Vec<&'p Species> {
        let key = golpe_text::key(&self.text);
        let wanted_move = pack.get_move(&self.text);
        let wanted_ability = pack.get_ability(&self.text);
        let fits_text = |species: &Species| {
            contains(species.name(), &key)
                || wanted_move.is_some_and(|wanted| species.can_learn(wanted))
                || wanted_ability.is_some_and(|wanted| abilities(pack, species).contains(&wanted))
        };
        let fits = |species: &&Species| {
            self.types.iter().all(|name| species.types().contains(name))
                && stats(species).into_iter().zip(self.least).all(|(stat, least)| stat >= least)
                && fits_text(species)
        };
        let mut found: Vec<_> = pack.species().iter().filter(fits).collect();
        found.sort_by_key(|species| Reverse(self.order.figure(species)));
        found
    }
}

impl Order {
    fn figure(self, species: &Species) -> u32 {
        let counts = |stat| match self {
            Self::Listed => false,
            Self::Total => true,
            Self::Stat(wanted) => stat == wanted,
        };
        let stats = Stat::SIX.into_iter().zip(stats(species));
        stats.filter_map(|(stat, figure)| counts(stat).then_some(figure)).sum()
    }
}

pub fn abilities<'p>(pack: &'p Pack, species: &Species) -> Vec<&'p Ability> {
    let mut abilities = Vec::new();
    for ability in species.abilities().iter().filter_map(|name| pack.get_ability(name)) {
        if !abilities.contains(&ability) {
            abilities.push(ability);
        }
    }
    abilities
}

/// The moves that a creature can learn and that are simulated.
pub fn moves<'p>(pack: &'p Pack, species: &Species) -> Vec<&'p Move> {
    pack.moves()
        .iter()
        .filter(|listed| listed.is_supported() && species.can_learn(listed))
        .collect()
}

/// The items that are simulated and do something in a battle, if only by setting a form.
pub fn items(pack: &Pack) -> Vec<&Item> {
    let of_forms: Vec<_> = pack.species().iter().filter_map(Species::form_item).collect();
    let matters =
        |item: &Item| !item.effect().is_empty() || of_forms.contains(&item.name().as_str());
    pack.items().iter().filter(|item| item.is_supported() && matters(item)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(search: &Search) -> Vec<String> {
        let pack = golpe_packs::gen9_full();
        search.creatures(&pack).iter().map(|species| species.name().to_string()).collect()
    }

    #[test]
    fn creatures_are_found_by_types_and_stats_in_the_order_asked_for() {
        let types = vec!["Ground".to_owned(), "Dragon".to_owned()];
        let order = Order::Stat(Stat::Speed);
        let fast = found(&Search { types, least: [0, 0, 0, 0, 0, 82], order, ..Search::default() });
        assert_eq!(fast[..3], ["Zygarde-10%", "Garchomp", "Flygon"]);
        assert!(fast.contains(&"Gabite".to_owned()) && !fast.contains(&"Gible".to_owned()));
    }

    #[test]
    fn a_text_is_part_of_a_name_or_a_move_or_an_ability_in_either_language() {
        for (text, expected) in [
            ("colmilargo", "Great Tusk"),
            ("CHOMP", "Garchomp"),
            ("espora", "Breloom"),
            ("Drizzle", "Pelipper"),
        ] {
            let names = found(&Search { text: text.to_owned(), ..Search::default() });
            assert!(names.contains(&expected.to_owned()) && names.len() < 20, "{text}: {names:?}");
        }
    }
}
