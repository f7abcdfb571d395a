//! The moves of a creature that is given by name alone.

use super::{Attack, Creature, MAX_MOVES, TeamWarning};
use crate::damage::{Blow, Stance};
use crate::{Category, Move, Pack, PackError, Rules};

pub(super) const STANDARD_SIZE: usize = 4;

/// What is left of a move's worth when it has recoil or lowers its user's stats.
const DRAWBACK: f32 = 0.75;

pub(super) fn default<'p>(
    pack: &'p Pack,
    creature: &Creature,
    warnings: &mut Vec<TeamWarning>,
) -> Result<Vec<&'p Move>, PackError> {
    let learnset = creature.species().learnset().map(|name| pack.find_move(name));
    let mut moves = learnset.collect::<Result<Vec<_>, _>>()?;
    moves.retain(|learnt| learnt.is_supported());
    if pack.rules() == Rules::Classic && moves.len() <= MAX_MOVES {
        return Ok(moves);
    }
    let mut attacks = ranked_attacks(pack, creature, moves)?;
    if pack.rules() == Rules::Classic {
        let creature = creature.name().to_string();
        warnings.push(TeamWarning::LearnsetCut { creature, most: MAX_MOVES });
        attacks.truncate(MAX_MOVES);
        return Ok(attacks);
    }

    let mut chosen: Vec<&Move> = Vec::new();
    while chosen.len() < STANDARD_SIZE && !attacks.is_empty() {
        let is_new = |attack: &Move| chosen.iter().all(|it| it.type_name() != attack.type_name());
        let own = attacks.iter().position(|it| is_new(it) && creature.species().shares_type(it));
        let next = own.or_else(|| attacks.iter().position(|it| is_new(it))).unwrap_or(0);
        chosen.push(attacks.remove(next));
    }
    Ok(chosen)
}

/// The attacks among `moves`, best first. Those that faint the user count only if no other does.
fn ranked_attacks<'p>(
    pack: &Pack,
    creature: &Creature,
    mut moves: Vec<&'p Move>,
) -> Result<Vec<&'p Move>, PackError> {
    moves.retain(|learnt| learnt.category() != Category::Status);
    if moves.iter().any(|attack| attack.effect.user_faints.is_none()) {
        moves.retain(|attack| attack.effect.user_faints.is_none());
    }
    let dummy = creature.sparring_partner();
    // Half its HP is what the target has on average; no cap applies, so that power still tells.
    let target = Stance { hp: dummy.max_hp / 2, ..Stance::fresh(&dummy) };
    let mut ranked = Vec::new();
    for learnt in moves {
        let attack = &Attack::new(pack, creature.species(), learnt)?;
        let blow = Blow { rules: pack.rules(), attack, user: Stance::fresh(creature), target };
        let keep = if attack.effect.has_drawback() { DRAWBACK } else { 1.0 };
        ranked.push((blow.threat().per_turn(target.hp.into(), f32::INFINITY) * keep, learnt));
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(ranked.into_iter().map(|(_, attack)| attack).collect())
}
