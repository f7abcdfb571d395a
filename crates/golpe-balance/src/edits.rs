//! What differs between two versions of a pack, and which results that leaves standing.

use std::collections::HashSet;

use golpe_battle::{Ability, Creature, Item, Move, Name, Pack, Species};

use crate::{Entrant, Roster};

/// The word of an effect that can bring in any move.
const RANDOM: &str = "random";

/// The rows of a later version that are new or changed.
pub(crate) struct Edited<'p> {
    /// Whether something differs that any battle may heed, such as a condition or the rules.
    pub is_sweeping: bool,
    pub moves: Vec<&'p Move>,
    pub abilities: Vec<&'p Ability>,
    pub items: Vec<&'p Item>,
    pub species: Vec<&'p Species>,
    /// The attacking and the defending type of each cell of the chart.
    pub cells: Vec<[&'p str; 2]>,
    new: &'p Pack,
}

fn changed<'p, 'o, T: PartialEq + 'o>(
    rows: &'p [T],
    old: impl Fn(&T) -> Option<&'o T>,
) -> Vec<&'p T> {
    rows.iter().filter(|row| old(row) != Some(*row)).collect()
}

impl<'p> Edited<'p> {
    pub(crate) fn between(old: &Pack, new: &'p Pack) -> Self {
        let settings =
            |pack: &Pack| (pack.rules(), pack.is_full(), pack.has_boosted_pp(), pack.has_tera());
        let moves = changed(new.moves(), |row| old.get_move(row.name().as_str()));
        let names = || new.types().iter().map(|row| row.name().as_str());
        let mut cells: Vec<_> =
            names().flat_map(|row| names().map(move |column| [row, column])).collect();
        cells.retain(|[row, column]| {
            old.effectiveness(row, &[column]).ok() != new.effectiveness(row, &[column]).ok()
        });
        Self {
            is_sweeping: settings(old) != settings(new)
                || old.types() != new.types()
                || old.conditions() != new.conditions()
                || moves.iter().any(|row| row.effect().contains("last resort")),
            moves,
            abilities: changed(new.abilities(), |row| old.get_ability(row.name().as_str())),
            items: changed(new.items(), |row| old.get_item(row.name().as_str())),
            species: changed(new.species(), |row| old.get_species(row.name().as_str())),
            cells,
            new,
        }
    }

    /// Whether an entrant of the earlier version might now choose otherwise, for a change to its own rows.
    pub(crate) fn touches_choice_of(&self, entrant: &Entrant) -> bool {
        let abilities = entrant.creature().species().abilities();
        entrant.creatures().any(|creature| self.touches(creature))
            || self
                .abilities
                .iter()
                .any(|row| abilities.iter().any(|name| name == row.name().as_str()))
    }

    /// Whether a creature has a changed row, or could bring one into play.
    fn touches(&self, creature: &Creature) -> bool {
        let species = creature.species();
        let is_kin = |row: &&Species| family(row) == family(species);
        let is_of_a_form = |row: &&Ability| {
            let mut forms = kin(species, self.new).filter(|form| form.name() != species.name());
            forms.any(|form| form.abilities().iter().any(|name| name == row.name().as_str()))
        };
        let is_lost = |name: &Name| self.new.get_move(name.as_str()).is_none();
        let is_brought =
            |name: &Name| effects(creature).any(|effect| effect.contains(name.as_str()));
        self.species.iter().any(is_kin)
            || self.abilities.iter().any(is_of_a_form)
            || creature.moves().iter().any(|known| is_lost(known.name()))
            || self.moves.iter().any(|row| {
                creature.moves().iter().any(|known| known.name() == row.name())
                    || is_brought(row.name())
            })
            || (!self.moves.is_empty() && effects(creature).any(|effect| effect.contains(RANDOM)))
            || self.abilities.iter().any(|row| {
                creature.ability().map(Ability::name) == Some(row.name()) || is_brought(row.name())
            })
            || self.items.iter().any(|row| creature.item().map(Item::name) == Some(row.name()))
    }
}

/// A species, and the other forms of the same.
fn kin<'p>(species: &'p Species, pack: &'p Pack) -> impl Iterator<Item = &'p Species> {
    pack.species().iter().filter(move |other| family(other) == family(species))
}

fn family(species: &Species) -> &str {
    species.form_of().unwrap_or(species.name().as_str())
}

/// The effects of a creature's rows.
pub(crate) fn effects(creature: &Creature) -> impl Iterator<Item = &str> {
    let held = [
        creature.ability().map(Ability::effect),
        creature.item().map(Item::effect),
        Some(creature.species().effect()),
    ];
    creature.moves().iter().map(Move::effect).chain(held.into_iter().flatten())
}

/// The types that a creature may attack with, and those that it may have. Under the full rules either
/// can become the other, and an effect can bring in any that it names.
pub(crate) fn types_of<'c>(creature: &'c Creature, pack: &'c Pack) -> [HashSet<&'c str>; 2] {
    let attacking: HashSet<_> = creature.moves().iter().map(Move::type_name).collect();
    let defending: HashSet<_> = creature.species().types().iter().map(String::as_str).collect();
    let names = pack.types().iter().map(|row| row.name().as_str());
    let named = names.filter(|name| {
        effects(creature).any(|effect| effect.contains(name) || effect.contains(RANDOM))
    });
    let of_forms =
        kin(creature.species(), pack).flat_map(|form| form.types().iter().map(String::as_str));
    if !pack.is_full() {
        return [attacking, defending];
    }
    let all: HashSet<_> = attacking
        .into_iter()
        .chain(defending)
        .chain(named)
        .chain(of_forms)
        .chain(creature.tera_type())
        .collect();
    [all.clone(), all]
}

/// Tells which battles of a later roster would go exactly as they did in an earlier one.
pub(crate) struct Carryover {
    /// The earlier place of each entrant that is unchanged.
    pub places: Vec<Option<usize>>,
    /// For each entrant, a bit for each changed cell that it could attack by, and for each that it could defend by.
    cells: Vec<[u64; 2]>,
    /// The cells that a condition, such as a hazard, could attack by.
    ambient: u64,
}

impl Carryover {
    pub(crate) fn between(old: &Roster, new: &Roster) -> Self {
        let with_same_sets = |(entrant, place): (&Entrant, Option<usize>)| {
            place.filter(|&place| {
                old.options.seed == new.options.seed && old.entrants[place].sets() == entrant.sets()
            })
        };
        let places = new.entrants.iter().zip(old.places_of(new)).map(with_same_sets).collect();
        Self::new(&old.pack, &new.pack, &new.entrants, places)
    }

    /// `places` has the earlier place of each entrant whose sets are as they were.
    pub(crate) fn new(
        old: &Pack,
        new: &Pack,
        entrants: &[Entrant],
        places: Vec<Option<usize>>,
    ) -> Self {
        let edited = Edited::between(old, new);
        let is_comparable = !edited.is_sweeping && edited.cells.len() <= 64;
        let unchanged = |(entrant, place): (&Entrant, Option<usize>)| {
            place.filter(|_| {
                is_comparable && !entrant.creatures().any(|creature| edited.touches(creature))
            })
        };
        let bits = |is_met: &dyn Fn(&[&str; 2]) -> bool| {
            edited.cells.iter().take(64).fold(0, |bits, cell| bits << 1 | u64::from(is_met(cell)))
        };
        let cells_of = |entrant: &Entrant| {
            let types: Vec<_> =
                entrant.creatures().map(|creature| types_of(creature, new)).collect();
            [0, 1].map(|role| {
                bits(&|cell| types.iter().any(|types| types[role].contains(cell[role])))
            })
        };
        Self {
            places: entrants.iter().zip(places).map(unchanged).collect(),
            cells: entrants
                .iter()
                .map(|entrant| if edited.cells.is_empty() { [0; 2] } else { cells_of(entrant) })
                .collect(),
            ambient: bits(&|[attacking, _]| {
                new.conditions().iter().any(|row| row.effect().contains(attacking))
            }),
        }
    }

    /// Whether a battle between these entrants would go as it did.
    pub(crate) fn holds_for(&self, members: &[usize]) -> bool {
        let [attacking, defending] = [0, 1]
            .map(|role| members.iter().fold(0, |bits, &member| bits | self.cells[member][role]));
        let ambient = if members.len() > 2 { self.ambient } else { 0 };
        (attacking | ambient) & defending == 0
            && members.iter().all(|&member| self.places[member].is_some())
    }
}
