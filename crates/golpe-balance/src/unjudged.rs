//! The differences between two versions of a pack that played no part in their reports.

use std::collections::HashSet;

use golpe_battle::{Ability, Category, Creature, Item, Name, Pack, Species};

use crate::edits::{Edited, effects, types_of};
use crate::{Entrant, Report, Roster};

/// A row that was added, removed or changed, to no effect on any battle that was played.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Unjudged {
    /// Its table: `creature`, `move`, `ability`, `item`, `condition`, `type`, `chart`, `trainer` or `encounters`.
    pub table: &'static str,
    /// Its name. For a cell of the chart it is `ATTACKING > DEFENDING`, and for encounters their place.
    pub name: String,
    /// For a creature that played, the part that did not: `abilities`, `moves` or `evolutions`.
    pub part: Option<&'static str>,
}

impl Unjudged {
    fn row(table: &'static str, name: impl ToString) -> Self {
        Self { table, name: name.to_string(), part: None }
    }
}

impl Report {
    /// The differences from an earlier report's pack that neither report can speak of.
    pub fn unjudged_since(&self, before: &Self) -> Vec<Unjudged> {
        let rosters = [before.roster(), self.roster()];
        let played = Played::of(rosters);
        let [old, new] =
            rosters.map(|roster| roster.options.whole.as_ref().unwrap_or(&roster.pack));
        // What was removed is found by looking backwards.
        let mut found = [played.unjudged(old, new), played.unjudged(new, old)].concat();
        for (entrant, place) in self.entrants().iter().zip(before.roster.places_of(&self.roster)) {
            let parts = place
                .into_iter()
                .flat_map(|place| idle_parts(&before.entrants()[place], entrant, [old, new]));
            found.extend(parts.map(|part| Unjudged {
                part: Some(part),
                ..Unjudged::row("creature", entrant.name())
            }));
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// The names of the rows that were in some battle.
struct Played<'r> {
    species: HashSet<&'r str>,
    moves: HashSet<&'r Name>,
    abilities: HashSet<&'r Name>,
    items: HashSet<&'r Name>,
    /// The effects of all those.
    effects: HashSet<&'r str>,
    /// The attacking types, and the defending ones.
    types: [HashSet<&'r str>; 2],
}

impl<'r> Played<'r> {
    fn of(rosters: [&'r Roster; 2]) -> Self {
        let entrants = || rosters.into_iter().flat_map(Roster::entrants);
        let creatures = || entrants().flat_map(Entrant::creatures);
        let uses_status =
            rosters.iter().any(|roster| roster.pack.is_full() || roster.options.teams);
        let moves = creatures()
            .flat_map(Creature::moves)
            .filter(|known| uses_status || known.category() != Category::Status);
        let mut types = [HashSet::new(), HashSet::new()];
        for creature in creatures() {
            types
                .iter_mut()
                .zip(types_of(creature, &rosters[1].pack))
                .for_each(|(all, own)| all.extend(own));
        }
        Self {
            species: entrants().map(Entrant::name).collect(),
            moves: moves.map(|known| known.name()).collect(),
            abilities: creatures()
                .filter_map(Creature::ability)
                .filter(|row| row.is_supported())
                .map(Ability::name)
                .collect(),
            items: creatures()
                .filter_map(Creature::item)
                .filter(|row| row.is_supported())
                .map(Item::name)
                .collect(),
            effects: creatures().flat_map(effects).collect(),
            types,
        }
    }

    fn unjudged(&self, old: &Pack, new: &Pack) -> Vec<Unjudged> {
        let edited = Edited::between(old, new);
        let mut found = Vec::new();
        let mut add = |table, played: &HashSet<&Name>, names: &mut dyn Iterator<Item = &Name>| {
            let is_played =
                |name: &Name| played.iter().any(|other| other.as_str() == name.as_str());
            found.extend(
                names.filter(|name| !is_played(name)).map(|name| Unjudged::row(table, name)),
            );
        };
        add("move", &self.moves, &mut edited.moves.iter().map(|row| row.name()));
        add("ability", &self.abilities, &mut edited.abilities.iter().map(|row| row.name()));
        add("item", &self.items, &mut edited.items.iter().map(|row| row.name()));
        let species = edited.species.iter().map(|row| row.name().as_str());
        found.extend(
            species
                .filter(|name| !self.species.contains(name))
                .map(|name| Unjudged::row("creature", name)),
        );
        let unmet = edited
            .cells
            .iter()
            .filter(|cell| (0..2).any(|role| !self.types[role].contains(cell[role])));
        found.extend(unmet.map(|[attacking, defending]| {
            Unjudged::row("chart", format!("{attacking} > {defending}"))
        }));
        // A condition may be started by another, so any that names it counts.
        let starters =
            || self.effects.iter().copied().chain(new.conditions().iter().map(|row| row.effect()));
        let conditions = new
            .conditions()
            .iter()
            .filter(|row| !old.conditions().contains(row))
            .map(|row| row.name().as_str());
        let unstarted = conditions.filter(|name| !starters().any(|effect| effect.contains(name)));
        found.extend(unstarted.map(|name| Unjudged::row("condition", name)));
        let types = new
            .types()
            .iter()
            .filter(|row| !old.types().contains(row))
            .map(|row| row.name().as_str());
        found.extend(
            types
                .filter(|name| self.types.iter().all(|met| !met.contains(name)))
                .map(|name| Unjudged::row("type", name)),
        );
        let trainers = new.trainers().iter().filter(|row| !old.trainers().contains(row));
        found.extend(trainers.map(|row| Unjudged::row("trainer", row.name())));
        if old.encounters() != new.encounters() {
            let encounters = new.encounters().iter().filter(|row| !old.encounters().contains(row));
            found.extend(encounters.map(|row| Unjudged::row("encounters", row.place())));
        }
        found
    }
}

/// The parts of a creature's row that changed, while what it played with did not.
fn idle_parts(old: &Entrant, new: &Entrant, packs: [&Pack; 2]) -> Vec<&'static str> {
    let [Some(before), Some(after)] = packs.map(|pack| pack.get_species(new.name())) else {
        return Vec::new();
    };
    let learns = |species: &Species| {
        (
            Vec::from_iter(species.learnset()).concat(),
            species.lessons().map(|(way, _)| way).collect::<Vec<_>>(),
        )
    };
    let [old, new] = [old, new].map(|entrant| &entrant.sets()[0]);
    let parts = [
        ("abilities", before.abilities() != after.abilities() && old.ability() == new.ability()),
        ("moves", learns(before) != learns(after) && old.moves() == new.moves()),
        (
            "evolutions",
            (before.evolutions(), before.evolution_terms())
                != (after.evolutions(), after.evolution_terms()),
        ),
    ];
    parts.into_iter().filter(|(_, is_idle)| *is_idle).map(|(part, _)| part).collect()
}
