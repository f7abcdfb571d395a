//! How a move would meet the foe, for whoever is about to choose it.

use super::View;
use crate::effect::vocabulary::Trait;
use crate::rulebook::{Damage, Origin, TypeId};
use crate::scene::Scene;
use crate::state::Slot;
use crate::{Category, Source, Type};

/// What a move would be if it were used now, on the foe as it now is.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Outlook<'a> {
    /// Its type once every rule has shaped it, unless it has none.
    pub move_type: Option<&'a Type>,
    /// Its category once every rule has shaped it.
    pub category: Category,
    /// The multiplier for the foe's types, which is 0 if the move cannot affect the foe at all. It is
    /// 1 for fixed damage, and `None` for a status move that nothing stops.
    pub effectiveness: Option<f64>,
    /// The ability, item or condition that surely keeps it from affecting the foe.
    pub blocked_by: Option<Source>,
    /// Its PP when unused, which is less for a move that was copied.
    pub max_pp: u32,
}

impl<'a> View<'a> {
    /// The outlook of the move in a slot of this side's active creature, or `None` for an empty slot.
    ///
    /// With `tera`, the creature is taken to have its Tera type, though not a form that Tera would give it.
    pub fn outlook(&self, slot: usize, tera: bool) -> Option<Outlook<'a>> {
        let (matchup, user) = (self.matchup(), Slot::of(self.side));
        let id = self.state[user].body.known().nth(slot)?;
        let mut state = self.state.clone();
        if tera && state[user].body.tera_type.is_some() {
            state.member_mut(user).is_terastallized = true;
            state[user].body.types[2] = TypeId::NONE;
            state.refresh(matchup.book(), user);
        }
        let still = Scene::<true>::still(&matchup, &state);
        let using = still.intend(user, id);
        let scene = still.with(&using);

        let is_immune = using.aims_at_foe() && scene.is_immune_by_type();
        let blocker = match is_immune {
            true => lifter(&scene),
            false if using.aims_at_foe() => scene.obstruction().map(|heeded| heeded.origin),
            false => None,
        };
        let effectiveness = match scene.data.damage {
            _ if is_immune || blocker.is_some() => Some(0.0),
            _ if !using.is_attack() => None,
            Damage::Power => Some(using.effectiveness.value()),
            _ => Some(1.0),
        };
        Some(Outlook {
            move_type: using.type_id.row().map(|row| &self.team(self.side).pack().types()[row]),
            category: using.category,
            effectiveness,
            blocked_by: blocker.and_then(|origin| matchup.source(origin)),
            max_pp: still.max_pp(user, slot).into(),
        })
    }
}

/// The row that lifts the target over a move that hits only the grounded, unless its types do.
fn lifter(scene: &Scene<true>) -> Option<Origin> {
    let (book, target) = (scene.matchup.book(), scene.using.target);
    let has = |origin: Origin, wanted| book.script(origin).traits.has(wanted);
    let derived = &scene.state[target].derived;
    let flies = derived.types.into_iter().any(|id| has(Origin::Type(id), Trait::Airborne));
    if flies || !has(Origin::Type(scene.using.type_id), Trait::HitsOnlyGrounded) {
        return None;
    }
    let conditions = scene.state.covering(target).map(|held| Origin::Condition(held.id));
    conditions
        .chain([Origin::Item(derived.item), Origin::Ability(derived.ability)])
        .find(|&origin| has(origin, Trait::Airborne))
}
