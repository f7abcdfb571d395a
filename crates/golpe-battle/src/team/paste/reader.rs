//! Makes sets of a team's lines.

use super::field::{self, Field};
use super::heading::{self, Heading};
use super::layout::Layout;
use super::line::{Kind, Line};
use super::packed;
use super::spread::{self, Spread};
use crate::stats::NATURES;
use crate::team::set::Written;
use crate::team::{Report, Set, TeamFault, TeamWarning, nature};
use crate::{Pack, Rules, Stat};

/// What team builders write in the place of an ability, an item or a Tera type, as keys.
const NOTHING: [&str; 9] = [
    "",
    "none",
    "noitem",
    "noability",
    "selectability",
    "nothing",
    "ninguno",
    "ninguna",
    "sinobjeto",
];

/// More sets and unknown lines than this are no team. Each may cost a search of the pack.
const MAX_SEARCHES: usize = 200;

pub(super) fn read(pack: &Pack, lines: &[Line], report: &mut Report) -> Vec<Set> {
    let layout = Layout::new(pack, lines);
    let mut reader = Reader {
        pack,
        report,
        sets: Vec::new(),
        signs: None,
        number: 0,
        text: "",
        unknown_lines: 0,
    };
    for (index, line) in lines.iter().enumerate() {
        reader.number = line.number;
        reader.text = line.text;
        if reader.sets.len() + reader.unknown_lines > MAX_SEARCHES {
            reader.refuse(TeamFault::NotATeam);
            break;
        }
        if matches!(line.kind, Kind::Other) && packed::is_damaged(line.text) {
            reader.refuse_text(line.text, packed::EXAMPLE);
            continue;
        }
        let headings = layout.headings(index, reader.sets.last());
        if headings.is_empty() {
            reader.read_line(line.kind);
        }
        headings.into_iter().for_each(|heading| reader.begin_set(heading));
    }
    reader.end_set();
    reader.sets
}

pub(super) struct Reader<'a> {
    pub pack: &'a Pack,
    report: &'a mut Report,
    sets: Vec<Set>,
    /// Those of the last set, whose nature may come on a later line.
    signs: Option<Signs>,
    /// The number and the text of the line that is being read.
    number: usize,
    text: &'a str,
    unknown_lines: usize,
}

/// The stats that an `EVs:` line marks with `+` and `-`.
struct Signs {
    raised: Option<Stat>,
    lowered: Option<Stat>,
    line: Written,
}

impl Reader<'_> {
    fn read_line(&mut self, kind: Kind) {
        match kind {
            Kind::Packed(sets) => packed::read(self, sets),
            Kind::Comment(text) if Heading::read(self.pack, text).is_nicknamed() => {
                self.pass_over()
            }
            Kind::Comment(_) | Kind::Move("") => {}
            Kind::Other => self.pass_over(),
            _ if self.sets.is_empty() => {
                self.refuse(TeamFault::NoCreatureYet { text: self.text.to_owned() });
            }
            Kind::Move(name) => self.read_move(name),
            Kind::Field(field, value) => self.read_field(field, value),
            Kind::AbilityAndItem(ability, item) => {
                self.read_field(Field::Ability, ability);
                self.read_field(Field::Item, item);
            }
        }
    }

    pub(super) fn begin_set(&mut self, heading: Heading) {
        self.end_set();
        let species = Written::new(heading.species, self.number);
        self.sets.push(Set { species, gender: heading.gender, ..Set::new("") });
        if let Some(item) = heading.item {
            self.read_field(Field::Item, item);
        }
        if heading.gender.is_some() {
            self.needs_full_rules("Gender");
        }
        if heading.nickname.is_some() {
            self.needs_full_rules("Nickname");
        }
    }

    /// Settles what depends on several lines of the last set.
    fn end_set(&mut self) {
        let Some(set) = self.sets.last_mut() else { return };
        if self.pack.rules() != Rules::Classic && spread::look_like_stat_points(set.training.evs) {
            self.report.warn(TeamWarning::StatPoints { creature: set.species.text.clone() });
        }
        let Some(Signs { raised, lowered, line }) = self.signs.take() else { return };
        let fitting: Vec<_> = nature::that_changes(raised, lowered).collect();
        let fits = match (&set.nature, &fitting[..]) {
            (Some(named), _) => nature::named(&named.text).is_none_or(|own| fitting.contains(&own)),
            (None, &[only]) => {
                set.nature = Some(Written::new(NATURES[only], line.line));
                true
            }
            (None, _) => false,
        };
        if !fits {
            self.report.refuse(TeamFault::NatureSigns { text: line.text }, line.line);
        }
    }

    pub(super) fn read_move(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let name = if self.pack.get_move(text).is_some() { text } else { self.first_option(text) };
        let written = Written::new(name, self.number);
        self.edit(|set| set.moves.get_or_insert_default().push(written));
    }

    pub(super) fn read_field(&mut self, field: Field, value: &str) {
        let number = Some(self.number);
        match field {
            Field::Ability => {
                let ability =
                    self.read_name("Ability", value, self.pack.get_ability(value).is_some());
                self.edit(|set| set.ability = ability.or(set.ability.take()));
            }
            Field::Item => {
                let item = self.read_name("Item", value, self.pack.get_item(value).is_some());
                self.edit(|set| set.item = item.or(set.item.take()));
            }
            Field::TeraType => {
                let tera_type =
                    self.read_name("Tera Type", value, self.pack.get_type(value).is_some());
                self.edit(|set| set.tera_type = tera_type);
            }
            Field::Gender => match heading::gender_named(value) {
                _ if !self.pack.is_full() => self.report.leave_out("Gender"),
                None => self.refuse_text(value, "F"),
                gender => self.edit(|set| set.gender = gender),
            },
            Field::Level => {
                let Ok(level) = value.parse() else { return self.refuse_value(value, "Level: 50") };
                self.needs_standard_rules("Level");
                self.edit(|set| {
                    set.training.level = level;
                    set.training_lines.level = number;
                });
            }
            Field::Evs => match Spread::read(value) {
                Some(spread) => self.train(field, &spread),
                None => self.refuse_value(value, "EVs: 252 Atk / 4 SpD"),
            },
            Field::Ivs => match Spread::read(value).filter(|spread| !spread.has_signs()) {
                Some(spread) => self.train(field, &spread),
                None => self.refuse_value(value, "IVs: 0 Atk / 30 Spe"),
            },
            Field::Nature => self.read_nature(value),
            Field::Moves => value.split(',').for_each(|name| self.read_move(name.trim())),
            Field::Cosmetic(what) => self.needs_full_rules(what),
        }
    }

    /// Sets the EVs, or for any other field the IVs.
    pub(super) fn train(&mut self, field: Field, spread: &Spread) {
        let number = Some(self.number);
        if field != Field::Evs {
            self.needs_standard_rules("IVs");
            return self.edit(|set| {
                spread.apply(&mut set.training.ivs);
                set.training_lines.ivs = number;
            });
        }
        self.needs_standard_rules("EVs");
        self.edit(|set| {
            spread.apply(&mut set.training.evs);
            set.training_lines.evs = number;
        });
        if spread.has_signs() {
            let line = Written::new(self.text, number);
            self.signs = Some(Signs { raised: spread.raised, lowered: spread.lowered, line });
        }
        // One word in the brackets is meant for a nature. More may be only a remark.
        let names_nature = |remark: &&str| {
            remark.chars().all(char::is_alphabetic)
                || nature::named(field::nature_in(remark).0).is_some()
        };
        if let Some(remark) = spread.remark.filter(names_nature) {
            self.read_nature(remark);
        }
    }

    fn read_nature(&mut self, text: &str) {
        let (name, has_other) = field::nature_in(text);
        // Showdown has exported `undefined Nature` for a set without one.
        if name == "undefined" {
            return;
        }
        if has_other {
            self.report.warn(TeamWarning::FirstOfSeveral { name: name.into(), text: text.into() });
        }
        self.needs_standard_rules("Nature");
        let written = Written::new(name, self.number);
        self.edit(|set| set.nature = Some(written));
    }

    /// The name of an ability, an item or a Tera type, unless the text says that there is none.
    fn read_name(&mut self, what: &'static str, text: &str, is_known: bool) -> Option<Written> {
        let key = golpe_text::key(text.trim_matches(['(', ')']));
        if !is_known && NOTHING.contains(&key.as_str()) {
            return None;
        }
        self.needs_full_rules(what);
        let name = if is_known || !self.pack.is_full() { text } else { self.first_option(text) };
        Some(Written::new(name, self.number))
    }

    /// The first of the options that an analysis offers, as in `Stone Edge / Rock Slide`.
    fn first_option<'t>(&mut self, text: &'t str) -> &'t str {
        let Some((first, _)) = text.split_once('/') else { return text };
        let name = first.trim_end();
        self.report.warn(TeamWarning::FirstOfSeveral { name: name.into(), text: text.into() });
        name
    }

    fn edit(&mut self, change: impl FnOnce(&mut Set)) {
        if let Some(set) = self.sets.last_mut() {
            change(set);
        }
    }

    fn needs_full_rules(&mut self, what: &'static str) {
        if !self.pack.is_full() {
            self.report.leave_out(what);
        }
    }

    fn needs_standard_rules(&mut self, what: &'static str) {
        if self.pack.rules() == Rules::Classic {
            self.report.leave_out(what);
        }
    }

    fn pass_over(&mut self) {
        self.unknown_lines += 1;
        self.report.warn(TeamWarning::UnknownLine { line: self.number, text: excerpt(self.text) });
    }

    fn refuse(&mut self, fault: TeamFault) {
        self.report.refuse(fault, Some(self.number));
    }

    /// Refuses a field's whole line, or only its value if the line is a packed team.
    fn refuse_value(&mut self, value: &str, example: &'static str) {
        let is_packed = packed::sets_in(self.text).is_some();
        match example.split_once(": ") {
            Some((_, example)) if is_packed => self.refuse_text(value, example),
            _ => self.refuse_text(self.text, example),
        }
    }

    pub(super) fn refuse_text(&mut self, text: &str, example: &'static str) {
        self.refuse(TeamFault::BadLine { text: excerpt(text), example });
    }
}

/// As much of a line as a message should quote.
fn excerpt(text: &str) -> String {
    const MOST_LETTERS: usize = 100;
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
