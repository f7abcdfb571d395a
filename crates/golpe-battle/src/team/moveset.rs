//! The moves of a creature that is given by name alone.

use super::{Creature, MAX_MOVES, STANDARD_MOVES, TeamWarning};
use crate::matchup::Matchup;
use crate::rulebook::{MoveData, MoveId};
use crate::scene::Scene;
use crate::state::{Slot, State};
use crate::{Category, Move, Pack, PackError, Rules, Side};

/// What is left of a move's worth when it has recoil or lowers its user's stats.
const DRAWBACK: f32 = 0.75;

pub(super) fn default<'p>(
    pack: &'p Pack,
    creature: &Creature,
    warnings: &mut Vec<TeamWarning>,
) -> Result<Vec<&'p Move>, PackError> {
    let learnset = creature.species().learnset().map(|name| pack.find_move(name));
    let mut moves = learnset.collect::<Result<Vec<_>, _>>()?;
    let is_simulated_status =
        |learnt: &&Move| learnt.is_supported() && learnt.category() == Category::Status;
    if pack.is_full() && moves.len() <= STANDARD_MOVES && moves.iter().all(is_simulated_status) {
        return Ok(moves);
    }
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
    while chosen.len() < STANDARD_MOVES && !attacks.is_empty() {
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
    moves: Vec<&'p Move>,
) -> Result<Vec<&'p Move>, PackError> {
    let mut attacks = Vec::new();
    for learnt in moves.into_iter().filter(|learnt| learnt.category() != Category::Status) {
        let id = MoveId::of_row(pack.move_index(learnt.name().as_str())?);
        attacks.push((learnt, id, &pack.rulebook().moves[id.index()]));
    }
    attacks.retain(|(.., data)| data.is_dependable());
    if attacks.iter().any(|(.., data)| !data.faints_user()) {
        attacks.retain(|(.., data)| !data.faints_user());
    }

    let partner = creature.sparring_partner(pack.rulebook());
    let matchup = Matchup::new([pack; 2], [creature, &partner].map(std::slice::from_ref));
    let mut state = State::fresh(&matchup);
    // Half its HP is what the target has on average; no cap applies, so that power still tells.
    let hp = partner.fresh.max_hp / 2;
    state[Side::B].members[0].hp = hp;
    let scene = Scene::<true>::still(&matchup, &state);
    let rate = |(learnt, id, data): (_, MoveId, &MoveData)| {
        let threat = scene.with(&scene.intend(Slot::of(Side::A), id)).threat();
        let keep = if data.has_drawback() { DRAWBACK } else { 1.0 };
        (threat.per_turn(hp.into(), f32::INFINITY) * keep, learnt)
    };
    let mut ranked: Vec<_> = attacks.into_iter().map(rate).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(ranked.into_iter().map(|(_, attack)| attack).collect())
}
