//! When what was measured of an attack may be used again.
//!
//! An attack is *steady* if, in every *plain* position, the same two creatures with the same items and
//! use of Tera give it the same threat, but for stages and a burn. That is read from the rules, and
//! whatever is not known to be steady is taken not to be.

use crate::effect::vocabulary::{Check, CreatureCheck, MoveCheck, MoveTrait};
use crate::rulebook::{Body, Damage, Hits, Hook, Hooks, MoveId, Traits};
use crate::scene::{Occasion, Scene};
use crate::state::{Held, Slot, Use};
use crate::{Category, Stat};

/// The hooks that a threat depends on: those that shape the move, and then those about its user and
/// about its target.
const SHAPING: [Hook; 2] = [Hook::Priority, Hook::Shape];
const OF_USER: [Hook; 13] = [
    Hook::BasePower,
    Hook::Power,
    Hook::Attack,
    Hook::SpAttack,
    Hook::WeatherDamage,
    Hook::Stab,
    Hook::Damage,
    Hook::Accuracy,
    Hook::Crit,
    Hook::Fail,
    Hook::Affect,
    Hook::Stop,
    Hook::SkipCharge,
];
const OF_TARGET: [Hook; 8] = [
    Hook::Defense,
    Hook::SpDefense,
    Hook::Effectiveness,
    Hook::Reflect,
    Hook::Reach,
    Hook::Absorb,
    Hook::Survive,
    Hook::HideType,
];

/// Whether both creatures are as their teams have them, but for items and Tera, and no condition can
/// change an attack.
#[inline(always)]
pub(super) fn is_plain<const FULL: bool>(Scene { matchup, state, .. }: &Scene<FULL>) -> bool {
    let hooks = const { Hooks::of(&SHAPING) }
        | const { Hooks::of(&OF_USER) }
        | const { Hooks::of(&OF_TARGET) };
    for slot in Slot::ALL {
        let (active, derived) = (&state[slot], &state[slot].derived);
        let stages = active.volatile.stages;
        if stages.of(Stat::Accuracy) != 0 || stages.of(Stat::Evasion) != 0 {
            return false;
        }
        let has_traits =
            |held: &Held| matchup.book().conditions[held.id.index()].script.traits != Traits::EMPTY;
        let is_changed = || {
            derived.by_conditions.has_any(hooks)
                || derived.has_kept_types
                || active.history.is_transformed
                || derived.ability != active.body.ability
                || derived.item != state.member(slot).item
                || active.body != matchup.creature(state, slot).body
                || (derived.covering != Default::default() && state.covering(slot).any(has_traits))
        };
        if FULL && is_changed() {
            return false;
        }
    }
    true
}

/// A bit for each of a creature's moves that is steady, in a position that is plain.
#[inline(never)]
pub(super) fn steady_moves<const FULL: bool>(scene: &Scene<FULL>, user: Slot) -> u16 {
    let moves = scene.state[user].body.known().enumerate();
    moves.fold(0, |bits, (place, id)| bits | u16::from(is_steady(scene, user, id)) << place)
}

fn is_steady<const FULL: bool>(scene: &Scene<FULL>, user: Slot, id: MoveId) -> bool {
    let data = scene.matchup.move_data(user, id);
    if data.category == Category::Status {
        return true;
    }
    let reads_position = matches!(data.damage, Damage::Share(_) | Damage::Formula(_))
        || data.hits == Hits::ForEachAlly
        || data.uses_target_attack
        || data.script.own.has(Hook::Choose)
        || data.strikes_later.is_some()
        || data.traits.has(MoveTrait::Spares);
    if reads_position || !FULL {
        return !reads_position;
    }
    let unshaped = Use::new(user, id, data);
    let unshaped = scene.with(&unshaped);
    // One rule that shapes a move can decide whether the next does.
    let mut shapes = 0;
    unshaped.each_rule(Hook::Shape, &unshaped.as_user(), |_| shapes += 1);
    shapes <= 1
        && are_steady(&unshaped, &SHAPING, unshaped.as_user())
        && scene.suppose(user, id, |scene| {
            !scene.using.traits.has(MoveTrait::Spares)
                && are_steady(scene, &OF_USER, scene.as_user())
                && are_steady(scene, &OF_TARGET, scene.as_target())
        })
}

/// Whether steady checks alone decide each rule at these hooks, and none that applies has a formula.
#[inline(never)]
fn are_steady<const FULL: bool>(scene: &Scene<FULL>, hooks: &[Hook], occasion: Occasion) -> bool {
    let heeded = scene.state[occasion.subject].derived.heeded | scene.data.script.own;
    let mut is_steady = true;
    for &hook in hooks.iter().filter(|&&hook| heeded.has(hook)) {
        scene.each_rule(hook, &occasion, |heeded| {
            let applies = heeded.rule.guard.as_ref().is_none_or(|guard| {
                guard.holds(|check| {
                    is_steady &= is_steady_check(check);
                    scene.check(check, &heeded.context(occasion))
                })
            });
            is_steady &= !(applies && matches!(heeded.rule.body, Body::Set(_)));
        });
    }
    is_steady
}

fn is_steady_check(check: &Check) -> bool {
    use {CreatureCheck as Creature, MoveCheck as Move};
    match check {
        Check::Touched => true,
        Check::Move(check) => matches!(
            check,
            Move::Category(_)
                | Move::Named(_)
                | Move::Typeless
                | Move::OwnType
                | Move::Retyped
                | Move::SuperEffective
                | Move::Resisted
                | Move::Critical
                | Move::Sheer
                | Move::Reflected
                | Move::Delayed
                | Move::FixedDamage
                | Move::AimsAtFoe
                | Move::HasFlag(_)
                | Move::IsType(_)
        ),
        Check::Creature(_, check) => matches!(
            check,
            Creature::HasAbility(_)
                | Creature::Holds(_)
                | Creature::HasItem
                | Creature::ItemCanBeTaken
                | Creature::SpeciesIs(_)
                | Creature::FormIs(_)
                | Creature::CanEvolve
                | Creature::Terastallized
                | Creature::IsType(_)
        ),
        _ => false,
    }
}
