use crate::Side;
use crate::choice::Action;
use crate::damage::Blow;
use crate::state::{Field, State};

/// See [`Strategy::Greedy`](crate::Strategy::Greedy).
#[inline]
pub(super) fn act(field: Field, state: &State, side: Side) -> Action {
    let mut legal = state.actions(field.rules, side);
    let moves = legal.without_switches();
    let first = legal.next().unwrap_or(Action::NONE);
    if moves.count() < 2 {
        return first;
    }
    let creature = field.active(state, side);
    let blow = Blow::of(&field, state, side, creature.attack(first));
    let (mut best, mut best_rank) = (first, 0);
    for action in moves {
        let attack = creature.attack(action);
        let damage = Blow { attack, ..blow }.expected_per_turn(blow.target.hp.into());
        let rank =
            rank(damage, attack.effect.user_faints.is_some(), creature.priorities[action.index()]);
        if rank > best_rank {
            (best, best_rank) = (action, rank);
        }
    }
    best
}

/// Orders moves: harmless sacrifices, harmless moves, sacrifices that hurt, then other attacks; within
/// each by damage and then by priority. The bits of a float that is not negative order as it does.
#[inline]
fn rank(damage: f32, is_sacrifice: bool, priority: i8) -> u64 {
    let class = 2 * u64::from(damage > 0.0) + u64::from(!is_sacrifice);
    class << 40 | u64::from(damage.to_bits()) << 8 | u64::from(priority.cast_unsigned() ^ 0x80)
}
