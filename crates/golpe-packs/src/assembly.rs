//! What every reader does with the entries that it finds, whatever the format.

use std::collections::{HashMap, HashSet};

use golpe_battle::{
    Ability, Category, Item, Move, Pack, PackBuilder, PackError, RowKind, Species, Type,
};
use golpe_text::Remark;

use crate::origin::{Origin, Origins, Spot, Traced};
use crate::problem::{Fault, Place, Problems};
use crate::{Level, Reading};

const PLAIN_POWER: u32 = 80;
const PLAIN_PP: u32 = 15;

/// A pack being put together, and its problems so far.
pub(crate) struct Assembly {
    pub pack: PackBuilder,
    pub problems: Problems,
    origins: Origins,
    /// Each picture that a row names, with its file and line.
    pictures: Vec<(String, String, Option<usize>)>,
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
            pictures: Vec::new(),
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

    pub(crate) fn trace(&mut self, subject: impl Into<Traced>, place: Place, origin: Origin) {
        self.origins.extend(
            place
                .line
                .map(|line| (subject.into(), Spot { file: place.file.to_owned(), line, origin })),
        );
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
        match row.map(|row| add(&mut self.pack, row)) {
            Some(Ok(())) => return self.locate(kind, name, place),
            Some(Err(error)) if self.is_told_already(&error) => self.tell_left_out(place, name),
            Some(Err(error)) => self.problems.error(place, error),
            None => {}
        }
        self.leave_out(kind, name);
    }

    /// Notes that a row is out, and that this has been told.
    pub(crate) fn leave_out(&mut self, kind: RowKind, name: &str) {
        self.missing.insert((kind, golpe_text::key(name)), None);
    }

    pub(crate) fn tell_left_out(&mut self, place: Place, name: &str) {
        self.problems.warn(place, Fault::LeftOut { name: name.to_owned() });
    }

    pub(crate) fn note_picture(&mut self, place: Place, path: &str) {
        self.pictures.push((path.to_owned(), place.file.to_owned(), place.line));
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

    /// Whether a row exists. If it does not, that is an error, unless it has been told why.
    pub(crate) fn check_known(&mut self, kind: RowKind, place: Place, name: &str) -> bool {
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

    pub(crate) fn add_species(&mut self, place: Place, name: &str, added: Option<Species>) {
        self.add_row(RowKind::Species, place, name, added, PackBuilder::add_species);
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
            PackError::UnknownType { name, .. } => (RowKind::Type, name),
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
        tell_of_missing_effects(&usable, Place::file(usable.name()), &mut self.problems);
        let problems = self.problems.into_list();
        Reading {
            usable,
            problems,
            origins: self.origins,
            pictures: self.pictures,
            starting_effects: None,
        }
    }
}

/// The flag of an item that would bring about a Mega Evolution.
pub(crate) const MEGA_STONE: &str = "megastone";

fn tell_of_missing_effects(pack: &Pack, place: Place, problems: &mut Problems) {
    let abilities: Vec<_> =
        pack.abilities().iter().filter(|row| !row.is_supported()).map(Ability::name).collect();
    if let Some(names) = Remark::list(abilities.iter().map(ToString::to_string)) {
        problems.warn(place, Fault::AbilitiesWithoutEffect { count: abilities.len(), names });
    }
    let (stones, items): (Vec<&Item>, Vec<_>) = pack
        .items()
        .iter()
        .filter(|row| !row.is_supported())
        .partition(|row| row.has_flag(MEGA_STONE));
    if let Some(names) = Remark::list(items.iter().map(|row| row.name().to_string())) {
        problems.warn(place, Fault::ItemsWithoutEffect { count: items.len(), names });
    }
    problems.note(place, (!stones.is_empty()).then_some(Fault::MegaStones { count: stones.len() }));
}
