//! What every reader does with the entries that it finds, whatever the format.

use std::collections::HashMap;

use golpe_battle::{Category, Move, Pack, PackBuilder, PackError, Species, Type};

use crate::edit::{Origin, Subject};
use crate::problem::{Fault, Place, Problems};
use crate::{Level, Reading};

const PLAIN_POWER: u32 = 80;
const PLAIN_PP: u32 = 15;

/// Each figure that can be edited, with its file, its line and its place in that line.
pub(crate) type Origins = Vec<(Subject, (String, usize, Origin))>;

/// A pack being put together, and its problems so far.
pub(crate) struct Assembly {
    pub pack: PackBuilder,
    pub problems: Problems,
    origins: Origins,
    /// Why each move that could not be found is missing; `None` if its own row has said so.
    missing_moves: HashMap<String, Option<PackError>>,
}

impl Assembly {
    pub(crate) fn new(pack: PackBuilder, problems: Problems) -> Self {
        Self { pack, problems, origins: Vec::new(), missing_moves: HashMap::new() }
    }

    pub(crate) fn trace(&mut self, subject: Subject, place: Place, origin: Origin) {
        self.origins
            .extend(place.line.map(|line| (subject, (place.file.to_owned(), line, origin))));
    }

    pub(crate) fn add_type(&mut self, place: Place, added: Type) {
        self.problems.check(place, self.pack.add_type(added));
    }

    pub(crate) fn set_multiplier(
        &mut self,
        place: Place,
        attacking: &str,
        defending: &str,
        value: f64,
    ) {
        self.problems.check(place, self.pack.set_multiplier(attacking, defending, value));
    }

    pub(crate) fn copy_chart(&mut self, place: Place, from: &Pack) {
        from.types().iter().for_each(|copied| self.add_type(place, copied.clone()));
        let names = || from.types().iter().map(|it| it.name().as_str());
        for (attacking, defending) in
            names().flat_map(|row| names().map(move |column| (row, column)))
        {
            if let Some(value) =
                self.problems.check(place, from.effectiveness(attacking, &[defending]))
            {
                self.set_multiplier(place, attacking, defending, value);
            }
        }
    }

    /// Adds a move, or notes that the one of this name is out, so that its learners are not blamed.
    pub(crate) fn add_move(&mut self, place: Place, name: &str, added: Option<Move>) {
        if added.and_then(|added| self.problems.check(place, self.pack.add_move(added))).is_none() {
            self.missing_moves.insert(golpe_text::key(name), None);
        }
    }

    /// The moves among `names` that exist. Each of the others is an error.
    pub(crate) fn known_moves<'n>(
        &mut self,
        place: Place,
        names: impl IntoIterator<Item = &'n str>,
    ) -> Vec<&'n str> {
        let is_known = |name: &&str| {
            if self.pack.so_far().get_move(name).is_some() {
                return true;
            }
            if self.problems.is_full() {
                self.problems.error(place, Fault::Unlisted { count: 1 });
                return false;
            }
            let reason = self.missing_moves.entry(golpe_text::key(name));
            if let Some(error) = reason.or_insert_with(|| self.pack.so_far().find_move(name).err())
            {
                self.problems.error(place, error.clone());
            }
            false
        };
        names.into_iter().filter(is_known).collect()
    }

    pub(crate) fn add_species(&mut self, place: Place, added: Species) {
        self.problems.check(place, self.pack.add_species(added));
    }

    /// Gives a species a plain attack of each of its types, which uses its better attacking stat.
    pub(crate) fn with_plain_attacks(&mut self, species: Species) -> Species {
        let is_special =
            species.base_stats().is_some_and(|[_, attack, _, special, ..]| special > attack);
        let (category, noun) =
            if is_special { (Category::Special, "Beam") } else { (Category::Physical, "Strike") };
        let mut names = Vec::new();
        for type_name in species.types() {
            let name = format!("{type_name} {noun}");
            let attack =
                Move::new(name.as_str(), type_name, PLAIN_POWER, PLAIN_PP).with_category(category);
            // A type that does not exist is reported once, with the species.
            if self.pack.so_far().get_move(&name).is_some() || self.pack.add_move(attack).is_ok() {
                names.push(name);
            }
        }
        species.with_learnset(names)
    }

    pub(crate) fn note_plain_attacks(&mut self, place: Place) {
        self.problems.add(Level::Note, place, Fault::PlainAttacks { power: PLAIN_POWER });
    }

    /// Ends with notes of what is not simulated.
    pub(crate) fn finish(mut self, moves_file: &str, creatures_file: &str) -> Reading {
        let usable = self.pack.build();
        let unsupported = usable.moves().iter().filter(|it| !it.is_supported());
        let names: Vec<_> = unsupported.map(|it| it.name().as_str()).collect();
        if !names.is_empty() {
            let fault = Fault::Unsupported { count: names.len(), names: names.join(", ") };
            self.problems.add(Level::Note, Place::file(moves_file), fault);
        }
        if usable.species().iter().any(|species| !species.abilities().is_empty()) {
            self.problems.add(Level::Note, Place::file(creatures_file), Fault::AbilitiesIgnored);
        }
        Reading { usable, problems: self.problems.into_list(), origins: self.origins }
    }
}
