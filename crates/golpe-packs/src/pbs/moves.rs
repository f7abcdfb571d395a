//! `moves.txt`: sections or, in the old style, a row of 14 fields for each move.

use golpe_battle::{Category, Move, Name, RowKind, Target};
use golpe_text::table::Dialect;

use super::parts::Text;
use super::rows::{self, Entry, Row};
use super::rules::Lender;
use super::sections::{Field, Section};
use super::{Ids, core_effects, old_codes};
use crate::assembly::Assembly;
use crate::origin::{Origin, Style, Subject, Traced};
use crate::problem::{Fault, MOVES, Problems};
use crate::sheets::moves::{category, known_or_own_category, of_own_category};

/// The old style's fields after the number and the id.
#[rustfmt::skip]
const OLD_FIELDS: [&str; 12] = [
    "Name", "FunctionCode", "Power", "Type", "Category", "Accuracy", "TotalPP", "EffectChance", "Target", "Priority",
    "Flags", "Description",
];
/// The indices of some cells of an old row.
const OLD_POWER: usize = 4;
const OLD_ACCURACY: usize = 7;
const OLD_PRIORITY: usize = 11;
const OLD_FLAGS: usize = 12;
/// What a PP of 0, which never runs out, is read as: enough for the longest battle.
const ENDLESS_PP: u32 = 1000;

/// Each flag that bears on a battle, with its letter in the old style.
#[rustfmt::skip]
const OLD_LETTERS: [(&str, char); 12] = [
    ("Contact", 'a'), ("CanProtect", 'b'), ("CanMagicCoat", 'c'), ("ThawsUser", 'g'), ("HighCriticalHitRate", 'h'),
    ("Biting", 'i'), ("Punching", 'j'), ("Sound", 'k'), ("Powder", 'l'), ("Pulse", 'm'), ("Bomb", 'n'), ("Dance", 'o'),
];

/// Each target's names, and its numbers in the old style. Any other is one foe.
const TARGETS: [(Target, &str); 7] = [
    (Target::User, "User UserOrNearAlly UserAndAllies 10 200 5"),
    (Target::Ally, "NearAlly AllAllies 100"),
    (Target::Foes, "AllNearFoes AllFoes 4 6"),
    (Target::Others, "AllNearOthers 8"),
    (Target::UserSide, "UserSide 40"),
    (Target::FoeSide, "FoeSide 80"),
    (Target::Field, "BothSides AllBattlers 20 7"),
];

/// What a move's entry says of its effect.
pub(super) struct Described<'a> {
    pub id: &'a str,
    pub code: &'a str,
    pub type_id: &'a str,
    pub is_status: bool,
    pub power: u32,
    /// `None` for one foe.
    pub target: Option<Target>,
    pub is_old: bool,
    pub section: &'a Section<'a>,
    chance: u32,
}

/// Reads the moves, unless there are too many. Without a lender they play by the core rules.
pub(super) fn read(
    texts: &[Text],
    types: &Ids,
    mut lender: Option<&mut Lender>,
    assembly: &mut Assembly,
) -> Option<Ids> {
    let mut ids = Ids::default();
    for entry in rows::entries(texts, MOVES, &mut assembly.problems)? {
        let is_old = matches!(entry, Entry::Row(_));
        let section = match entry {
            Entry::Section(section) => section,
            Entry::Row(row) => match old_section(&row, &mut assembly.problems) {
                Some(section) => section,
                None => {
                    assembly.leave_out(RowKind::Move, row.id());
                    continue;
                }
            },
        };
        let Some(name) =
            assembly.problems.check(section.place, ids.add(section.id(), section.text("Name")))
        else {
            continue;
        };
        trace_figures(&section, is_old, name.as_str(), assembly);
        let label = name.to_string();
        let read = read_figures(&section, is_old, name, types, &mut assembly.problems);
        let read = read.and_then(|(figures, described)| {
            with_effect(figures, &described, lender.as_deref_mut(), assembly)
        });
        assembly.add_move(section.place, &label, read);
    }
    Some(ids)
}

/// A row's description may hold commas or be missing, and so may its flags. Any earlier cell that is
/// missing or extra shows in its priority or its flags.
fn old_section<'a>(row: &Row<'a>, problems: &mut Problems) -> Option<Section<'a>> {
    let expected = OLD_FIELDS.len() + 2;
    let found = row.cells.len();
    let flags = row.cells.get(OLD_FLAGS).copied().unwrap_or_default();
    let has_flags = flags.bytes().all(|letter| letter.is_ascii_lowercase());
    let is_description = flags.starts_with('"') || flags.contains(' ');
    let has_priority = row.cell(OLD_PRIORITY).parse::<i32>().is_ok();
    if found == expected || (has_priority && has_flags) {
        return Some(row.as_section(&OLD_FIELDS));
    }
    let id = row.id().to_owned();
    if has_priority && is_description {
        problems.warn(row.line.place, Fault::OddTail { id });
        return Some(row.as_section(&OLD_FIELDS[..OLD_FLAGS - 2]));
    }
    problems.error(row.line.place, Fault::RowFields { id, found, expected });
    None
}

fn trace_figures(section: &Section, is_old: bool, name: &str, assembly: &mut Assembly) {
    assembly.trace(
        Traced::MoveId(name.to_owned()),
        section.place,
        Origin::Id(section.id().to_owned()),
    );
    let figures = [
        (Subject::power(name), "Power BaseDamage", OLD_POWER),
        (Subject::accuracy(name), "Accuracy", OLD_ACCURACY),
    ];
    for (subject, keys, cell) in figures {
        if let Some(field) = section.get(keys) {
            let in_row = Origin::Cell(cell, Style::of(Some(Dialect::ESCAPED_COMMAS)));
            assembly.trace(subject, field.place, if is_old { in_row } else { Origin::Value(0) });
        }
    }
}

/// A move without its effect, and what is said of that.
fn read_figures<'a>(
    section: &'a Section,
    is_old: bool,
    name: Name,
    types: &Ids,
    problems: &mut Problems,
) -> Option<(Move, Described<'a>)> {
    let type_id = section.need("Type", problems);
    let category =
        section.get("Category").map_or(Some(Category::Status), |Field { value, place, .. }| {
            problems.check(place, known_or_own_category(value))
        });
    let [power, accuracy, pp, chance] =
        [("Power BaseDamage", 0), ("Accuracy", 100), ("TotalPP", 5), ("EffectChance", 0)]
            .map(|(keys, default)| section.number::<u32>(keys, default, problems));
    let priority = section.number("Priority", 0, problems)?;
    let mut power = power?;
    let accuracy = accuracy?;
    let category = category?;
    if category == Category::Status && power > 0 {
        problems.warn(
            section.place,
            Fault::Mended { text: format!("{name}: Status, Power = {power}"), used: 0 },
        );
        power = 0;
    }
    if accuracy > 100 {
        problems.warn(
            section.place,
            Fault::Mended { text: format!("{name}: Accuracy = {accuracy}"), used: 100 },
        );
    }
    let target = section.text("Target").trim_start_matches('0');
    let target = TARGETS
        .into_iter()
        .find(|(_, names)| names.split(' ').any(|name| name.eq_ignore_ascii_case(target)));
    let described = Described {
        id: section.id(),
        code: section.get("FunctionCode").map_or("None", |field| field.value),
        type_id: type_id?.value,
        is_status: category == Category::Status,
        power,
        target: target.map(|(target, _)| target),
        is_old,
        section,
        chance: chance?,
    };
    let pp = pp.map(|pp| if pp == 0 { ENDLESS_PP } else { pp })?;
    // A power of 1 stands for one that the game works out.
    let figures =
        Move::new(name, types.name(described.type_id), if power == 1 { 0 } else { power }, pp)
            .with_category(category)
            .with_accuracy((accuracy > 0).then_some(accuracy.min(100)))
            .with_priority(priority);
    Some((figures, described))
}

fn with_effect(
    figures: Move,
    described: &Described,
    lender: Option<&mut Lender>,
    assembly: &mut Assembly,
) -> Option<Move> {
    let place = described.section.place;
    if let Some(own) =
        described.section.get("Category").filter(|field| category(field.value).is_none())
    {
        return of_own_category(figures, own.value, own.place, &mut assembly.problems);
    }
    if let Some(lender) = lender {
        return lender.equip_move(figures, described, assembly);
    }
    if described.is_toxic() && !described.type_id.eq_ignore_ascii_case("POISON") {
        assembly.problems.warn(place, Fault::SureOnlyInFull { name: figures.name().to_string() });
    }
    let words = core_effects::words(described).unwrap_or_else(|| described.unsupported());
    assembly.problems.check(place, figures.with_effect(&words))
}

impl Described<'_> {
    /// Its code, by its later name if it is an old one that has one.
    pub(super) fn current_code(&self) -> &str {
        old_codes::renamed(self.code).unwrap_or(self.code)
    }

    pub(super) fn is_toxic(&self) -> bool {
        self.is_status && self.current_code() == "BadPoisonTarget"
    }

    pub(super) fn has_flag(&self, flag: &str) -> bool {
        if !self.is_old {
            return self.section.has_flag(flag);
        }
        OLD_LETTERS
            .iter()
            .any(|&(name, letter)| name == flag && self.section.text("Flags").contains(letter))
    }

    /// The effect of a move that is not simulated, which names its code.
    pub(super) fn unsupported(&self) -> String {
        let note: String =
            self.current_code().chars().filter(char::is_ascii_alphanumeric).collect();
        format!("unsupported: {note}")
    }

    /// A template for this move's target: the user is its own.
    pub(super) fn aimed(&self, template: &str) -> String {
        if self.is_status && self.target == Some(Target::User) {
            template.replace("target", "user")
        } else {
            template.to_owned()
        }
    }

    /// The clauses of a template, which is an effect where a `?` stands for the move's effect chance.
    ///
    /// On a status move such a clause is sure, and on an attack with no chance it never happens. After a
    /// percentage of the code's own, the `?` only asks that the move has some chance.
    pub(super) fn fill(&self, template: &str) -> Vec<String> {
        let fill = |clause: &str| match self.chance {
            _ if !clause.contains('?') => Some(clause.to_owned()),
            0 if !self.is_status => None,
            _ if self.is_status || clause.contains("%?") => Some(clause.replace('?', "")),
            chance => Some(clause.replace('?', &format!(" {}%", chance.min(100)))),
        };
        template
            .split(';')
            .map(str::trim)
            .filter(|clause| !clause.is_empty())
            .filter_map(fill)
            .collect()
    }

    /// The clauses that its flags add to a template.
    pub(super) fn clauses_of_flags(
        &self,
        template: &str,
        aims_at_foe: bool,
    ) -> impl Iterator<Item = &'static str> + use<> {
        let thaws = self.has_flag("ThawsUser");
        let clauses = [
            (
                self.has_flag("HighCriticalHitRate")
                    && !self.is_status
                    && !template.contains("crit"),
                "crit +1",
            ),
            (
                !self.has_flag("CanProtect") && aims_at_foe && !template.contains("protect"),
                "ignores protect",
            ),
            (thaws, "thaws user"),
            (thaws && !self.is_status, "thaws target"),
            (self.has_flag("Powder"), "powder"),
        ];
        clauses.into_iter().filter(|(applies, _)| *applies).map(|(_, clause)| clause)
    }
}
