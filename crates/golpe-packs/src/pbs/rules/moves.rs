//! A move's rules, from its function code and its flags.

use golpe_battle::{Category, Move, PackError, RowKind, Target};

use super::table::{Kind, Rule};
use super::{Lender, STOCK};
use crate::assembly::Assembly;
use crate::pbs::core_effects;
use crate::pbs::moves::Described;

/// Essentials' flags, with the names that `gen9`'s effects know them by. The old style lacks the last three.
#[rustfmt::skip]
const FLAGS: [(&str, &str); 11] = [
    ("Contact", "contact"), ("Biting", "bite"), ("Punching", "punch"), ("Sound", "sound"), ("Powder", "powder"),
    ("Pulse", "pulse"), ("Bomb", "bullet"), ("Dance", "dance"), ("TramplesMinimize", "minimize"),
    ("Slicing", "slicing"), ("Wind", "wind"),
];
const OLD_FLAGS: usize = 8;
const METRONOME: &str = "metronome";
/// The clauses that a game's own flags decide, whatever the move that lends the rest.
const OF_FLAGS: [&str; 5] = ["crit +1", "ignores protect", "thaws user", "thaws target", "powder"];
const IGNORES_DECOY: &str = "ignores decoy";
/// How the clauses begin whose percentage is not the chance of a secondary effect.
const NOT_CHANCES: [&str; 6] = ["drain", "recoil", "damage", "when", "target heals", "heal"];

/// What a move is given.
struct Loan<'a> {
    template: String,
    /// The move of `gen9` whose effect that is.
    like: Option<&'a Move>,
    flags: &'a [String],
}

impl Lender<'_> {
    pub(in crate::pbs) fn equip_move(
        &mut self,
        figures: Move,
        described: &Described,
        assembly: &mut Assembly,
    ) -> Option<Move> {
        if let Some(rule) = self
            .own
            .get(Kind::Move, described.id)
            .or_else(|| self.own.get(Kind::Code, described.code))
        {
            self.note_own(RowKind::Move, figures.name(), rule, assembly);
            let equipped = Loan::of(rule, described)
                .and_then(|loan| loan.equip(&figures, described, assembly));
            if let Some(equipped) = assembly.problems.check(self.own.place(rule.line), equipped) {
                return Some(equipped);
            }
        }
        self.gaps.describe(
            Kind::Code,
            described.code,
            figures.name(),
            described.section.text("Description"),
        );
        self.borrowed.push((RowKind::Move, figures.name().to_string()));
        // A stock code may not fit a move of another category, or one with no power.
        let stock = Loan::of_stock(described)
            .and_then(|loan| loan.equip(&figures, described, assembly).ok());
        stock.or_else(|| {
            assembly
                .problems
                .check(described.section.place, figures.with_effect(&described.unsupported()))
        })
    }
}

impl<'a> Loan<'a> {
    fn of_stock(described: &Described) -> Option<Self> {
        let code = described.current_code();
        match STOCK
            .table
            .get(Kind::Code, described.code)
            .or_else(|| STOCK.table.get(Kind::Code, code))
        {
            Some(rule) => Self::of(rule, described).ok(),
            None => Some(Self {
                template: described.aimed(&core_effects::template(code)?),
                like: None,
                flags: &[],
            }),
        }
    }

    /// A move that a rule lists as one that it is like has its own namesake's effect. Any other has the
    /// rule's words or, if it has none, the effect of the first that is listed.
    fn of(rule: &'a Rule, described: &Described) -> Result<Self, PackError> {
        let namesake =
            rule.like.iter().find(|name| golpe_text::key(name) == golpe_text::key(described.id));
        let Some(name) = namesake.or(rule.like.first().filter(|_| rule.effect.is_empty())) else {
            return Ok(Self {
                template: described.aimed(&rule.effect),
                like: None,
                flags: &rule.flags,
            });
        };
        let like = STOCK.gen9.find_move(name)?;
        Ok(Self { template: template_of(like), like: Some(like), flags: &rule.flags })
    }

    /// The move with its effect, its target and its flags, if the pack would take it so.
    fn equip(
        &self,
        figures: &Move,
        described: &Described,
        assembly: &Assembly,
    ) -> Result<Move, PackError> {
        let target = self.target(described);
        let aims_at_foe = matches!(target, Target::Foe | Target::Foes | Target::Others);
        let mut clauses = described.fill(&self.template);
        clauses.extend(described.clauses_of_flags(&self.template, aims_at_foe).map(str::to_owned));
        if described.has_flag("Sound") && aims_at_foe && !self.template.contains(IGNORES_DECOY) {
            clauses.push(IGNORES_DECOY.to_owned());
        }
        if described.is_toxic() && !self.template.contains("sure with stab") {
            clauses.push("never misses if is Poison; reaches the hidden if is Poison".to_owned());
        }
        let power = self.like.filter(|_| described.power == 1).map_or(figures.power(), Move::power);
        let flags = self.flags(described, aims_at_foe);
        let equipped = figures
            .clone()
            .with_power(power)
            .with_target(target)
            .with_flags(flags)
            .with_effect(&clauses.join("; "))?;
        match assembly.pack.check_move(&equipped) {
            // A type that does not exist is the entry's own fault, and is reported with it.
            Ok(()) | Err(PackError::UnknownType { .. }) => Ok(equipped),
            Err(error) => Err(error),
        }
    }

    fn target(&self, described: &Described) -> Target {
        let like =
            self.like.filter(|like| like.category() == Category::Status).and_then(Move::target);
        match described.target {
            _ if described.is_status => like.or(described.target).unwrap_or(Target::Foe),
            Some(several @ (Target::Foes | Target::Others)) => several,
            _ => Target::Foe,
        }
    }

    /// The game's own flags, and those that go with the effect, such as `heal`.
    fn flags(&self, described: &Described, aims_at_foe: bool) -> Vec<&str> {
        let own = &FLAGS[..if described.is_old { OLD_FLAGS } else { FLAGS.len() }];
        let mut flags: Vec<_> = own
            .iter()
            .filter(|(flag, _)| described.has_flag(flag))
            .map(|(_, name)| *name)
            .collect();
        let namesake = STOCK.gen9.get_move(described.id);
        let is_the_games =
            |flag: &str| flag == METRONOME || own.iter().any(|(_, name)| *name == flag);
        let lent = self.like.or(namesake).into_iter().flat_map(Move::flags).map(String::as_str);
        flags.extend(lent.filter(|flag| !is_the_games(flag)));
        flags.extend(self.flags.iter().map(String::as_str));
        let says = |word: &str| self.template.split("; ").any(|clause| clause.starts_with(word));
        let is_reflected = described.is_status && aims_at_foe && self.like.or(namesake).is_none();
        let implied = [
            (says("drain") || says("heal"), "heal"),
            (says("recoil") && !self.template.contains("of max hp"), "recoil"),
            (says("charge"), "charge"),
            (says("recharge"), "recharge"),
            (
                is_reflected && (!described.is_old || described.has_flag("CanMagicCoat")),
                "reflectable",
            ),
            (
                !described.has_flag("CannotMetronome")
                    && namesake.is_none_or(|stock| stock.has_flag(METRONOME)),
                METRONOME,
            ),
        ];
        flags.extend(implied.into_iter().filter(|(applies, _)| *applies).map(|(_, flag)| flag));
        flags.sort_unstable();
        flags.dedup();
        flags
    }
}

/// The effect of a move of `gen9`, without what a game's flags decide, and with its chance left open.
fn template_of(like: &Move) -> String {
    let is_of_flags = |clause: &&str| {
        OF_FLAGS.contains(clause) || (*clause == IGNORES_DECOY && like.has_flag("sound"))
    };
    let clauses: Vec<_> = like.effect().split("; ").filter(|clause| !is_of_flags(clause)).collect();
    let chance_of = |clause: &str| {
        let is_secondary = like.category() != Category::Status
            && !NOT_CHANCES.iter().any(|start| clause.starts_with(start));
        let end = clause.find('%').filter(|_| is_secondary)?;
        Some(clause[..end].rfind(' ')?..=end)
    };
    let has_one_chance = clauses.iter().filter_map(|clause| chance_of(clause)).count() == 1;
    let opened = clauses.iter().map(|clause| match chance_of(clause) {
        Some(chance) if has_one_chance => {
            format!("{}?{}", &clause[..*chance.start()], &clause[chance.end() + 1..])
        }
        _ => (*clause).to_owned(),
    });
    opened.collect::<Vec<_>>().join("; ")
}
