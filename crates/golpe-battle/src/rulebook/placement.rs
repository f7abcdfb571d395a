//! Refuses a clause that can be read, but would do nothing, or something else, where it stands.

use super::Linker;
use crate::effect::Syntax;
use crate::{Condition, PackError, RowKind, Scope};

/// Some kinds of row, and the files that hold them.
pub(super) type Rows = (&'static [RowKind], &'static str);
/// Some scopes, and their words in `conditions.csv`.
type Scopes = (&'static [Scope], &'static str);

pub(super) const MOVES: Rows = (&[RowKind::Move], "moves.csv");
pub(super) const ITEMS: Rows = (&[RowKind::Item], "items.csv");
pub(super) const CONDITIONS: Rows = (&[RowKind::Condition], "conditions.csv");
const ABILITIES: Rows = (&[RowKind::Ability], "abilities.csv");
const CARRIED: Rows = (&[RowKind::Ability, RowKind::Item], "abilities.csv, items.csv");
const WITH_NOTES: Rows = (
    &[RowKind::Ability, RowKind::Item, RowKind::Condition],
    "abilities.csv, items.csv, conditions.csv",
);
pub(super) const HELD: Rows = (
    &[RowKind::Ability, RowKind::Item, RowKind::Condition, RowKind::Type, RowKind::Species],
    WITH_NOTES.1,
);

const ON_CREATURE: Scopes = (&[Scope::Creature, Scope::Status], "creature, status");
const BEYOND_CREATURE: Scopes =
    (&[Scope::Status, Scope::Position, Scope::Side, Scope::Field], "status, position, side, field");
const WITHIN_SIDE: Scopes = (
    &[Scope::Creature, Scope::Status, Scope::Position, Scope::Side],
    "creature, status, position, side",
);

const ADJECTIVES: [(&str, &str); 7] = [
    ("burned", "burn"),
    ("frozen", "freeze"),
    ("paralyzed", "paralysis"),
    ("paralysed", "paralysis"),
    ("poisoned", "poison"),
    ("asleep", "sleep"),
    ("confused", "confusion"),
];

/// A number up to this after `accuracy` looks like a change of stage.
const MOST_STAGES: i32 = 12;

/// Checks one clause of the linker's row.
pub(super) fn check(clause: &Syntax, linker: &Linker) -> Result<(), PackError> {
    let quoted = || linker.clause.clone();
    let is_moveless = linker.row != RowKind::Move && acts_between_moves(clause);
    for part in clause.descendants() {
        let Some(phrase) = part.phrase() else { continue };
        if let Some(rows) = rows_of(phrase) {
            require(rows, linker)?;
        }
        if let Some((own, scopes)) = linker.condition.zip(scopes_of(phrase)) {
            require_scope(own, scopes, linker)?;
        }
        if is_moveless && needs_move(phrase) {
            return Err(PackError::NoMove { clause: quoted() });
        }
        if looks_like_stage(part) {
            return Err(PackError::AccuracyNotStage { clause: quoted() });
        }
        check_named_conditions(part, linker)?;
        check_kind_of_name(part, linker)?;
    }
    Ok(())
}

pub(super) fn require((rows, files): Rows, linker: &Linker) -> Result<(), PackError> {
    if rows.contains(&linker.row) {
        return Ok(());
    }
    Err(PackError::Misplaced { clause: linker.clause.clone(), files })
}

fn require_scope(row: &Condition, (fit, scopes): Scopes, linker: &Linker) -> Result<(), PackError> {
    if fit.contains(&row.scope()) {
        return Ok(());
    }
    let name = row.name().to_string();
    Err(PackError::WrongScope { clause: linker.clause.clone(), name, scopes })
}

/// The rows in which a phrase means something, unless it does in all.
fn rows_of(phrase: (&str, &str)) -> Option<Rows> {
    Some(match phrase {
        ("trait", "NoEffect" | "NoEffectInSingles") => return None,
        ("trait", "Breakable" | "Permanent" | "InertWhenTransformed") => ABILITIES,
        ("trait", "WorksWhileSilenced") | ("declaration", "BoundTo") => ITEMS,
        ("trait", "HitsOnlyGrounded" | "KeepsOldTypes") => (&[RowKind::Type], "pack.toml"),
        ("declaration", "KnowsInstead") => (&[RowKind::Species], "creatures.csv"),
        ("declaration", "Suppresses" | "Ignores") => CARRIED,
        ("trait", "SilencesAbility" | "SilencesAllItems") => {
            (&[RowKind::Condition, RowKind::Type, RowKind::Species], CONDITIONS.1)
        }
        ("trait", "Decoy" | "LocksIntoRemembered" | "ForcesRemembered" | "HoldsItsPlace")
        | ("trait", "Hidden" | "NotPassedOn" | "EndsWithSetter" | "CopiedWithStages")
        | ("declaration", "HidesType" | "CountsDownAt")
        | ("quantity", "Layers" | "TurnsLeft")
        | ("action", "EndThis" | "SetTurns" | "LandMove")
        | ("who", "Setter") => CONDITIONS,
        ("quantity", "Count")
        | ("action", "SetCount" | "EatRemembered" | "RememberItem")
        | ("action", "RememberMove" | "RememberLastMove" | "RememberBestStat")
        | ("test", "RememberedHasPp" | "StatRemembered")
        | ("test of a move", "Remembered") => WITH_NOTES,
        ("trait of a move", "FixedPp" | "LastResort") => MOVES,
        ("trait" | "declaration", _) => HELD,
        _ => return None,
    })
}

/// The scopes of the conditions in whose own cells a phrase means something.
fn scopes_of(phrase: (&str, &str)) -> Option<Scopes> {
    match phrase {
        ("trait", "Decoy" | "Hidden" | "LocksIntoRemembered" | "ForcesRemembered")
        | ("trait", "NotPassedOn" | "EndsWithSetter" | "CopiedWithStages") => Some(ON_CREATURE),
        ("moment", "Entry") => Some(BEYOND_CREATURE),
        _ => None,
    }
}

/// Refuses a phrase that names a condition on which it cannot bear, such as `blocks Rain`.
fn check_named_conditions(part: &Syntax, linker: &Linker) -> Result<(), PackError> {
    let scopes = match part.phrase() {
        Some(("refusal", "Block" | "BlockForAll")) => ON_CREATURE,
        Some(("moment", "Given" | "Giving")) => WITHIN_SIDE,
        Some(("action", "SwapSides")) => (&[Scope::Side][..], "side"),
        Some(("test", "FieldHas")) => (&[Scope::Field][..], "field"),
        _ => return Ok(()),
    };
    // A word in lower case may be an ailment, a flag or a group, whatever row it looks like.
    let names = part.parts()[0].names().iter().filter(|name| !name.starts_with(char::is_lowercase));
    let mut rows = names.filter_map(|name| linker.pack?.get_condition(name));
    rows.try_for_each(|row| require_scope(row, scopes, linker))
}

/// Tells how to ask about a name that the pack has, but not as what the phrase takes.
fn check_kind_of_name(part: &Syntax, linker: &Linker) -> Result<(), PackError> {
    let (Some(pack), Some(phrase), [names]) = (linker.pack, part.phrase(), part.parts()) else {
        return Ok(());
    };
    for name in names.names() {
        let is_type = pack.get_type(name).is_some();
        let is_condition =
            || Linker::select_conditions(pack, name, &mut Default::default()).is_ok();
        let ailment = ADJECTIVES.iter().find(|(adjective, _)| adjective.eq_ignore_ascii_case(name));
        let meant = match (phrase, ailment) {
            (("test of a creature", "IsType"), Some((_, noun))) if !is_type => {
                format!("has {noun}")
            }
            (("test of a move", "IsType"), _)
                if !is_type && linker.flag(name).is_ok_and(|it| it.0 != 0) =>
            {
                format!("move has {name}")
            }
            (("refusal", "Block"), None) if is_type && !is_condition() && !pack.is_excerpt() => {
                format!("blocks moves if move is {name}")
            }
            _ => continue,
        };
        return Err(PackError::UnknownEffect {
            text: linker.clause.clone(),
            nearest: format!("`{meant}`"),
        });
    }
    Ok(())
}

/// Whether a clause can only act while no move is being used.
fn acts_between_moves(clause: &Syntax) -> bool {
    let is_between = |moment: &Syntax| {
        matches!(moment.code(), "Entry" | "Leave" | "Residual" | "Lull" | "Tera" | "FieldChange")
    };
    match (clause.code(), clause.parts()) {
        ("Reaction", [moments, ..]) => moments.parts().iter().all(is_between),
        ("Watch", _) => true,
        ("Modifier", [modifier, ..]) => {
            modifier.parts().first().is_some_and(|it| it.code() == "Speed")
        }
        ("Refusal", [refusal, ..]) => matches!(refusal.code(), "Trapped" | "TrapFoes"),
        _ => false,
    }
}

fn needs_move(phrase: (&str, &str)) -> bool {
    matches!(
        phrase,
        ("who", "User" | "Target")
            | ("test", "Move" | "Touched")
            | ("action", "Shape" | "RememberMove" | "BecomeMoveType")
            | ("quantity", "DamageDealt" | "Priority" | "Hits" | "HitNumber")
    )
}

/// Whether it is like `accuracy +1`, which would make a move hit one time in a hundred.
fn looks_like_stage(part: &Syntax) -> bool {
    let (Some(("modifier", "Set" | "FoeSet")), [number, sum]) = (part.phrase(), part.parts())
    else {
        return false;
    };
    let mut terms = sum.descendants().filter(|it| matches!(it.phrase(), Some(("quantity", _))));
    let lone_term = terms.next().filter(|_| terms.next().is_none()).map(Syntax::parts);
    number.code() == "Accuracy" && matches!(lone_term, Some([Syntax::Number(..=MOST_STAGES)]))
}
