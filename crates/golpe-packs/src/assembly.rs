//! What every reader does with the entries that it finds, whatever the format.

use std::collections::{HashMap, HashSet};

use golpe_battle::{Category, Move, Pack, PackBuilder, PackError, RowKind, Species, Type};

use crate::origin::{Origin, Subject};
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
    /// The file and line of each row's effect, by the row's name.
    places: HashMap<(RowKind, String), (String, Option<usize>)>,
    /// Why each row that could not be found is missing, by its key; `None` if the row itself has said so.
    missing: HashMap<(RowKind, String), Option<PackError>>,
    /// The tables whose absence has been reported, so that no mention of their rows is.
    lost_tables: HashSet<RowKind>,
}

impl Assembly {
    pub(crate) fn new(pack: PackBuilder, problems: Problems) -> Self {
        Self {
            pack,
            problems,
            origins: Vec::new(),
            places: HashMap::new(),
            missing: HashMap::new(),
            lost_tables: HashSet::new(),
        }
    }

    /// Notes where a row's effect is written, for the faults that show only when all rows are in.
    pub(crate) fn locate(&mut self, kind: RowKind, name: &str, place: Place) {
        self.places.entry((kind, name.to_owned())).or_insert((place.file.to_owned(), place.line));
    }

    /// Notes that a whole table is missing or unreadable, and that this has been reported.
    pub(crate) fn give_up_table(&mut self, kind: RowKind) {
        self.lost_tables.insert(kind);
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

    /// Adds a row, or notes that the one of this name is out, so that rows that mention it are not blamed.
    pub(crate) fn add_row<T>(
        &mut self,
        kind: RowKind,
        place: Place,
        name: &str,
        row: Option<T>,
        add: fn(&mut PackBuilder, T) -> Result<(), PackError>,
    ) {
        match row.and_then(|row| self.problems.check(place, add(&mut self.pack, row))) {
            Some(()) => self.locate(kind, name, place),
            None => {
                self.missing.insert((kind, golpe_text::key(name)), None);
            }
        }
    }

    pub(crate) fn add_move(&mut self, place: Place, name: &str, added: Option<Move>) {
        self.add_row(RowKind::Move, place, name, added, PackBuilder::add_move);
    }

    /// The rows among `names` that exist. Each of the others is an error.
    pub(crate) fn known<'n>(
        &mut self,
        kind: RowKind,
        place: Place,
        names: impl IntoIterator<Item = &'n str>,
    ) -> Vec<&'n str> {
        names.into_iter().filter(|name| self.check_known(kind, place, name)).collect()
    }

    fn check_known(&mut self, kind: RowKind, place: Place, name: &str) -> bool {
        let pack = self.pack.so_far();
        let is_known = match kind {
            RowKind::Ability => pack.get_ability(name).is_some(),
            RowKind::Item => pack.get_item(name).is_some(),
            RowKind::Species => pack.get_species(name).is_some(),
            _ => pack.get_move(name).is_some(),
        };
        if is_known || self.lost_tables.contains(&kind) {
            return is_known;
        }
        if self.problems.is_full() {
            self.problems.error(place, Fault::Unlisted { count: 1 });
            return false;
        }
        // Finding the nearest names is slow, so it is done once for each misspelling.
        let reason =
            self.missing.entry((kind, golpe_text::key(name))).or_insert_with(|| match kind {
                RowKind::Ability => pack.find_ability(name).err(),
                RowKind::Item => pack.find_item(name).err(),
                RowKind::Species => pack.find_species(name).err(),
                _ => pack.find_move(name).err(),
            });
        if let Some(error) = reason {
            self.problems.error(place, error.clone());
        }
        false
    }

    pub(crate) fn add_species(&mut self, place: Place, added: Species) {
        let name = added.name().to_string();
        self.add_row(RowKind::Species, place, &name, Some(added), PackBuilder::add_species);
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

    /// Whether an error only says that a row is missing which has had an error of its own.
    fn is_told_already(&self, error: &PackError) -> bool {
        let (kind, name) = match error {
            PackError::UnknownMove { name, .. } => (RowKind::Move, name),
            PackError::UnknownSpecies { name, .. } => (RowKind::Species, name),
            PackError::UnknownAbility { name, .. } => (RowKind::Ability, name),
            PackError::UnknownItem { name, .. } => (RowKind::Item, name),
            PackError::UnknownCondition { name, .. } => (RowKind::Condition, name),
            _ => return false,
        };
        self.lost_tables.contains(&kind)
            || self.missing.get(&(kind, golpe_text::key(name))) == Some(&None)
    }

    fn report_rule_faults(&mut self) {
        for fault in self.pack.rule_faults() {
            if self.is_told_already(fault.error()) {
                continue;
            }
            let place = match self.places.get(&(fault.row_kind(), fault.name().to_owned())) {
                Some((file, line)) => Place { file, line: *line },
                // The row came from another pack, with its chart.
                None => Place::file(fault.name()),
            };
            self.problems.error(place, fault.error().clone());
        }
    }

    /// Ends with the faults between rows, and with notes of what is not simulated.
    pub(crate) fn finish(mut self, moves_file: &str, creatures_file: &str) -> Reading {
        self.report_rule_faults();
        let usable = self.pack.build();
        let unsupported = usable.moves().iter().filter(|it| !it.is_supported());
        let names: Vec<_> = unsupported.map(|it| it.name().as_str()).collect();
        if !names.is_empty() {
            let fault = Fault::Unsupported { count: names.len(), names: names.join(", ") };
            self.problems.add(Level::Note, Place::file(moves_file), fault);
        }
        let mut abilities = usable.species().iter().flat_map(Species::abilities);
        if abilities.any(|name| usable.get_ability(name).is_none()) {
            self.problems.add(Level::Note, Place::file(creatures_file), Fault::AbilitiesIgnored);
        }
        Reading { usable, problems: self.problems.into_list(), origins: self.origins }
    }
}
