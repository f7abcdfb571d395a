//! Teams in Showdown's paste format.
//!
//! Blank lines are not trusted, since forums and chats add and remove them: any line that is not a
//! move or a known field names the next creature.

use super::set::Written;
use super::{Report, Set, TeamError, TeamFault, TeamWarning};
use crate::{Gender, Pack, Rules, Stat};

/// A full team of six takes under 2 KiB.
const MAX_BYTES: usize = 64 * 1024;

/// Fields that real pastes hold and that no rule here depends on.
const IGNORED: [&str; 11] = [
    "Ability",
    "Trait",
    "Item",
    "Tera Type",
    "Shiny",
    "Gender",
    "Happiness",
    "Pokeball",
    "Hidden Power",
    "Dynamax Level",
    "Gigantamax",
];

pub(super) fn read(pack: &Pack, text: &str, report: &mut Report) -> Result<Vec<Set>, TeamError> {
    if text.len() > MAX_BYTES {
        return Err(TeamFault::TooLong.at(None));
    }
    let mut paste = Paste { pack, sets: Vec::new(), report };
    for (index, line) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
        let line = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        paste.read_line(line, index + 1).map_err(|fault| fault.at(Some(index + 1)))?;
    }
    Ok(paste.sets)
}

struct Paste<'p> {
    pack: &'p Pack,
    sets: Vec<Set>,
    report: &'p mut Report,
}

impl Paste<'_> {
    fn read_line(&mut self, line: &str, number: usize) -> Result<(), TeamFault> {
        if line.starts_with("===") && !self.sets.is_empty() {
            return Err(TeamFault::SeveralTeams);
        }
        let is_rule = line.chars().all(|letter| matches!(letter, '-' | '`' | '_'));
        if is_rule || ["===", "# ", "//", "```"].iter().any(|start| line.starts_with(start)) {
            return Ok(());
        }
        if let Some(name) = line.strip_prefix(['-', '–', '—', '−', '~', '•', '*']) {
            return self.read_move(line, name.trim(), number);
        }
        let (label, value) = match (line.split_once(':'), line.rsplit_once(char::is_whitespace)) {
            (Some((label, value)), _) => (golpe_text::key(label), value.trim()),
            (_, Some((name, last))) if last.eq_ignore_ascii_case("nature") => {
                ("nature".to_owned(), name.trim())
            }
            _ => (String::new(), line),
        };
        let bad = |example| TeamFault::BadLine { text: line.to_owned(), example };
        let field = match label.as_str() {
            "level" => {
                self.set(line)?.training.level = value.parse().map_err(|_| bad("Level: 50"))?;
                self.set(line)?.training_lines.level = Some(number);
                "Level"
            }
            "evs" => {
                let evs = &mut self.set(line)?.training.evs;
                read_spread(value, evs).ok_or_else(|| bad("EVs: 252 Atk / 4 SpD"))?;
                self.set(line)?.training_lines.evs = Some(number);
                "EVs"
            }
            "ivs" => {
                let ivs = &mut self.set(line)?.training.ivs;
                read_spread(value, ivs).ok_or_else(|| bad("IVs: 0 Atk / 30 Spe"))?;
                self.set(line)?.training_lines.ivs = Some(number);
                "IVs"
            }
            "nature" => {
                self.set(line)?.nature = Some(Written::new(value, number));
                "Nature"
            }
            _ => return self.read_other(line, &label, value, number),
        };
        if self.pack.rules() == Rules::Classic {
            self.ignore(field);
        }
        Ok(())
    }

    fn read_other(
        &mut self,
        line: &str,
        label: &str,
        value: &str,
        number: usize,
    ) -> Result<(), TeamFault> {
        if let Some(field) = IGNORED.into_iter().find(|field| golpe_text::key(field) == label) {
            let written = Some(Written::new(value, number));
            let set = self.set(line)?;
            match field {
                "Ability" | "Trait" => set.ability = written,
                "Item" => set.item = written,
                "Tera Type" => set.tera_type = written,
                _ => {}
            }
            self.ignore(field);
        } else {
            // A comma separates creatures, unless it is in a species' name or in a nickname.
            let names = || line.split(',').map(str::trim).filter(|name| !name.is_empty());
            let is_species = |name: &str| self.pack.get_species(name).is_some();
            let in_nickname = line.contains('(')
                && names()
                    .next()
                    .is_some_and(|first| !first.contains(['(', '@']) && !is_species(first));
            if in_nickname || is_species(line) {
                self.read_heading(line, number);
            } else {
                names().for_each(|name| self.read_heading(name, number));
            }
        }
        Ok(())
    }

    /// `Nickname (Species) (F) @ Item`, where only the species is needed.
    fn read_heading(&mut self, line: &str, number: usize) {
        let is_species = |paste: &Self, name: &str| paste.pack.get_species(name).is_some();
        let mut name = line;
        let mut set = Set::new(line);
        if let Some((before, item)) = name.rsplit_once('@').filter(|(_, item)| !item.contains(')'))
            && !is_species(self, name)
        {
            self.ignore("Item");
            set.item = Some(Written::new(item.trim(), number));
            name = before.trim_end();
        }
        let genders = ["(M)", "(F)", "(m)", "(f)", "(N)"];
        if let Some(before) = genders.into_iter().find_map(|gender| name.strip_suffix(gender))
            && !is_species(self, name)
        {
            self.ignore("Gender");
            set.gender = Some(match &name[before.len()..] {
                "(M)" | "(m)" => Gender::Male,
                "(F)" | "(f)" => Gender::Female,
                _ => Gender::Genderless,
            });
            name = before.trim_end();
        }
        if let Some((_, species)) = name.strip_suffix(')').and_then(|name| name.rsplit_once('('))
            && !is_species(self, name)
        {
            self.ignore("Nickname");
            name = species.trim();
        }
        self.sets.push(Set { species: Written::new(name, number), ..set });
    }

    fn read_move(&mut self, line: &str, text: &str, number: usize) -> Result<(), TeamFault> {
        let mut name = text;
        if let Some((first, _)) = text.split_once('/')
            && self.pack.get_move(text).is_none()
        {
            name = first.trim_end();
            let warning = TeamWarning::FirstOfSeveral { name: name.into(), text: text.into() };
            self.report.warn(warning);
        }
        self.set(line)?.moves.get_or_insert_default().push(Written::new(name, number));
        Ok(())
    }

    /// The set that `line` adds to.
    fn set(&mut self, line: &str) -> Result<&mut Set, TeamFault> {
        self.sets.last_mut().ok_or_else(|| TeamFault::NoCreatureYet { text: line.to_owned() })
    }

    fn ignore(&mut self, what: &'static str) {
        if !self.pack.is_full() {
            self.report.leave_out(what);
        }
    }
}

/// Reads `252 Atk / 4 SpD` over the defaults in `spread`. No stat may come twice.
fn read_spread(text: &str, spread: &mut [u32; 6]) -> Option<()> {
    let mut seen = [false; 6];
    for part in text.split(['/', ',']).map(str::trim).filter(|part| !part.is_empty()) {
        let (amount, stat) = part.split_at(part.find(|letter: char| !letter.is_ascii_digit())?);
        // As in Showdown, `SpD` is Sp. Def and the older `Spd` is Speed.
        let stat = match stat.trim() {
            "Spd" if !text.contains("Spe") => Stat::Speed,
            short if short.eq_ignore_ascii_case("spd") => Stat::SpDefense,
            name => Stat::named(name)?,
        } as usize;
        *spread.get_mut(stat)? = amount.parse().ok()?;
        (!std::mem::replace(&mut seen[stat], true)).then_some(())?;
    }
    Some(())
}
