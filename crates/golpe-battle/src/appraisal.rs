//! **Internal to Golpe.** What the bots make of moves and positions, for those who choose sets.

use crate::action::Action;
use crate::bots::Tactician;
use crate::effect::vocabulary::{self, Trait};
use crate::rulebook::{MoveId, Origin};
use crate::scene::Scene;
use crate::state::Slot;
use crate::{Battle, Move, Pack, Side};

/// What an attack would do to the foe on the field.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Hit {
    /// The share of the target's HP that it takes when it lands, with no cap.
    pub damage: f32,
    /// Its chance to land, over the turns that it takes.
    pub rate: f32,
    /// Whether it has recoil or lowers its user's stats.
    pub has_drawback: bool,
    /// Whether its user must go on using it.
    pub locks_user: bool,
}

fn id_of(pack: &Pack, known: &Move) -> Option<MoveId> {
    pack.move_index(known.name().as_str()).ok().map(MoveId::of_row)
}

/// Whether a move is an attack that can be used turn after turn.
pub fn is_staple(pack: &Pack, attack: &Move) -> bool {
    let data = id_of(pack, attack).map(|id| &pack.rulebook().moves[id.index()]);
    attack.category() != crate::Category::Status
        && data.is_some_and(|data| data.is_dependable() && !data.faints_user())
}

/// Whether a move can be counted on for anything but damage.
pub fn has_extras(pack: &Pack, known: &Move) -> bool {
    known.priority() > 0
        || id_of(pack, known)
            .is_some_and(|id| crate::bots::has_extras(&pack.rulebook().moves[id.index()]))
}

/// Whether a move is aimed at anything but its user.
pub fn aims_away(pack: &Pack, known: &Move) -> bool {
    id_of(pack, known)
        .is_some_and(|id| pack.rulebook().moves[id.index()].target != crate::Target::User)
}

/// What each move would do if a side's creature on the field used it now. One that the creature does not
/// know must be [a staple](is_staple).
pub fn hits<'m>(
    battle: &Battle,
    side: Side,
    moves: impl IntoIterator<Item = &'m Move>,
) -> Vec<Hit> {
    let matchup = battle.matchup();
    let user = Slot::of(side);
    let mut state = battle.state.clone();
    let [own, foe] =
        [user, user.opposite()].map(|slot| Scene::<true>::still(&matchup, &state).haste(slot));
    if own > foe {
        // Some moves ask whether their target has yet to move.
        state[user.opposite()].action = Action::at(0);
    }
    let scene = Scene::<true>::still(&matchup, &state);
    let target = battle.state.member(user.opposite());
    let locks = |step: &vocabulary::Action| match step {
        vocabulary::Action::Start(id, _) => {
            matchup.book().script(Origin::Condition(*id)).traits.has(Trait::LocksIntoRemembered)
        }
        _ => false,
    };
    let measure = |id: MoveId| {
        let threat = scene.suppose(user, id, |scene| scene.threat());
        Hit {
            damage: threat.per_use(target.hp.into()) / f32::from(target.max_hp),
            rate: threat.uses_per_turn(),
            has_drawback: matchup.move_data(user, id).has_drawback(),
            locks_user: matchup.move_data(user, id).actions().any(locks),
        }
    };
    let pack = matchup.packs[side as usize];
    moves.into_iter().map(|used| id_of(pack, used).map(measure).unwrap_or_default()).collect()
}

/// What the tactician takes each move of A's creature on the field to be worth now, by its place.
/// The unit is one creature's HP. A move that cannot be chosen, or is the only choice, has none.
pub fn worths(battle: &Battle) -> [Option<f32>; 4] {
    let mut worths = [None; 4];
    Tactician::default().rate_side(
        &battle.matchup(),
        &battle.state,
        Side::A,
        &mut |action, worth| {
            if let Some(place) = (0..worths.len()).find(|&place| Action::at(place) == action) {
                worths[place] = Some(worth);
            }
        },
    );
    worths
}
