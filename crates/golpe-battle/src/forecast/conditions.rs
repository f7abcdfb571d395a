//! The circumstances of a forecast, and the rows that their names stand for.

use golpe_text::key;

use crate::rulebook::{AbilityId, ConditionId, Hook, MoveId, Origin};
use crate::stats::MAX_STAGE;
use crate::{Condition, Pack, PackError, RowKind, Scope};

/// The start of a word names a condition only if it has this many letters.
const SHORTEST_START: usize = 3;

/// The circumstances of a [`Forecast`](super::Forecast).
///
/// Classic rules ignore the critical hit, the burn and the stages. Only [the full
/// rules](Pack::is_full) accept the rest.
///
/// A weather, a terrain or a screen is a condition of the pack. It may be given by its name in any
/// language, by the start of a word in that name (`electric`), by a flag (`sunny`), or by the name of a
/// move or an ability that starts it (`Sandstorm`).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// Every hit is critical.
    pub critical: bool,
    /// The attacker is burned.
    pub burned: bool,
    /// The stage of the stat that the move attacks with, from -6 to 6. It adds to any change on entry.
    pub attacker_stage: i8,
    /// The stage of the stat that defends against it, from -6 to 6. It adds to any change on entry.
    pub defender_stage: i8,
    /// One of [`Conditions::weathers`], which no ability replaces.
    pub weather: Option<String>,
    /// One of [`Conditions::terrains`], which no ability replaces.
    pub terrain: Option<String>,
    /// Any of [`Conditions::screens`], on the defender's side.
    pub screens: Vec<String>,
    /// The attacker has used Tera.
    pub attacker_tera: bool,
    /// The defender has used Tera.
    pub defender_tera: bool,
}

/// The conditions that were named.
#[derive(Debug, Clone)]
pub(super) struct Given {
    /// The weather and the terrain.
    pub field: [ConditionId; 2],
    pub screens: Vec<ConditionId>,
}

impl Conditions {
    /// A pack's conditions of the field in the group `weather`.
    #[doc(hidden)]
    pub fn weathers(pack: &Pack) -> Vec<&Condition> {
        of_group(pack, "weather")
    }

    /// A pack's conditions of the field in the group `terrain`.
    #[doc(hidden)]
    pub fn terrains(pack: &Pack) -> Vec<&Condition> {
        of_group(pack, "terrain")
    }

    /// A pack's conditions of a side that have the flag `screen`, or change the damage taken.
    #[doc(hidden)]
    pub fn screens(pack: &Pack) -> Vec<&Condition> {
        let scripts = pack.rulebook().conditions[ConditionId::RESERVED..].iter();
        let rows = pack.conditions().iter().zip(scripts).filter(|(row, data)| {
            row.scope() == Scope::Side
                && (row.has_flag("screen") || data.script.others.has(Hook::Damage))
        });
        rows.map(|(row, _)| row).collect()
    }

    pub(super) fn check(&self, pack: &Pack) -> Result<Given, PackError> {
        for stage in [self.attacker_stage, self.defender_stage] {
            PackError::check_range("stage", stage, (-MAX_STAGE).into()..=MAX_STAGE.into())?;
        }
        let needs_full = self.weather.is_some()
            || self.terrain.is_some()
            || !self.screens.is_empty()
            || self.attacker_tera
            || self.defender_tera;
        if needs_full && !pack.is_full() {
            return Err(PackError::ConditionsNeedFull);
        }
        let optional = |name: &Option<String>, among: Vec<&Condition>| match name {
            Some(name) => find(pack, name, &among),
            None => Ok(ConditionId::NONE),
        };
        let screens = self.screens.iter().map(|name| find(pack, name, &Self::screens(pack)));
        Ok(Given {
            field: [
                optional(&self.weather, Self::weathers(pack))?,
                optional(&self.terrain, Self::terrains(pack))?,
            ],
            screens: screens.collect::<Result<_, _>>()?,
        })
    }
}

fn of_group<'p>(pack: &'p Pack, group: &str) -> Vec<&'p Condition> {
    let rows = pack.conditions().iter();
    rows.filter(|row| row.scope() == Scope::Field && row.group() == Some(group)).collect()
}

/// The one condition among these that a text names, by the first way of naming that singles one out.
fn find(pack: &Pack, text: &str, among: &[&Condition]) -> Result<ConditionId, PackError> {
    let wanted = key(text);
    let id_of =
        |row: &Condition| pack.condition_index(row.name().as_str()).map(ConditionId::of_row);
    let starters = [
        pack.position(RowKind::Move, text).map(|row| Origin::Move(MoveId::of_row(row))),
        pack.position(RowKind::Ability, text).map(|row| Origin::Ability(AbilityId::of_row(row))),
    ];
    let is_started = |row: &Condition| {
        let mut brought =
            starters.iter().flatten().flat_map(|&origin| &pack.rulebook().script(origin).brings);
        id_of(row).is_ok_and(|id| brought.any(|&origin| origin == Origin::Condition(id)))
    };
    let has_word = |row: &Condition| {
        let mut words = row.name().spellings().flat_map(str::split_whitespace);
        wanted.chars().count() >= SHORTEST_START && words.any(|word| key(word).starts_with(&wanted))
    };
    let only = |fits: &dyn Fn(&Condition) -> bool| {
        let mut fitting = among.iter().filter(|row| fits(row));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    // Several conditions may share a flag, as `sunny`, and the first is the usual one.
    let flagged = || {
        let is_shared_by_all = among.iter().all(|row| row.has_flag(&wanted));
        among.iter().find(|row| row.has_flag(&wanted) && !is_shared_by_all)
    };
    let found = only(&|row| row.name().matches(text))
        .or_else(|| only(&has_word))
        .or_else(|| only(&is_started))
        .or_else(flagged);
    match found {
        Some(row) => id_of(row),
        None => Err(PackError::UnknownCondition {
            name: text.to_owned(),
            nearest: golpe_text::nearest(text, among.iter().map(|row| row.name().as_str())),
        }),
    }
}
