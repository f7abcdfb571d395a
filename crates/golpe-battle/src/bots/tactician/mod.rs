//! See [`Strategy::Tactician`](crate::Strategy::Tactician).
//!
//! For each choice it plays one turn in the [model](super::model), against the foe's best attack, and
//! [appraises](appraisal) the two fighters that are left.

mod appraisal;
mod conditions;
mod moves;
mod shortlist;
mod switches;
mod weights;

use golpe_odds::{Chance, Dice};

use self::appraisal::material;
pub(crate) use self::shortlist::has_extras;
use self::weights::WEIGHTS;
use super::model::{Fighter, Pairing, Scouting, bench_size, hp_share, members, on_field};
use crate::Side;
use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::scene::Scene;
use crate::state::{Slot, State, Step};
use crate::team::{MAX_MEMBERS, STANDARD_MOVES};

/// Chooses for either side of one matchup. What it remembers saves work, and changes no choice.
#[derive(Default)]
pub(crate) struct Tactician {
    pub(super) scouting: Scouting,
}

/// How far a tactician looks.
#[derive(Clone, Copy)]
enum Care {
    /// It passes over choices that are seldom best, and adds this to the worth of a switch.
    Quick { whim: f32 },
    /// It rates every choice.
    Thorough,
}

/// One side's thinking about one position.
struct Deliberation<'d, 'a, const FULL: bool> {
    scene: Scene<'d, 'a, FULL>,
    scouting: &'d mut Scouting,
    user: Slot,
    /// See [`Scouting::plain_meeting`].
    meeting: Option<usize>,
}

/// Its own fighter, and the foe's.
#[derive(Clone, Copy)]
struct Fighters {
    own: Fighter,
    foe: Fighter,
}

impl Tactician {
    /// The choices of the sides that are `wanted`, and [`Action::NONE`] for any other.
    #[inline(never)]
    pub(crate) fn act(
        &mut self,
        matchup: &Matchup,
        state: &State,
        wanted: [bool; 2],
        dice: &mut Dice,
    ) -> [Action; 2] {
        let mut best = [(Action::NONE, f32::NEG_INFINITY); 2];
        let cares = Side::BOTH.map(|side| {
            let mut legal = state.actions(side);
            if wanted[side as usize] && legal.has_several() {
                return Some(Care::Quick { whim: WEIGHTS.whim * dice.draw(256) as f32 / 256.0 });
            }
            if wanted[side as usize] {
                best[side as usize].0 = legal.next().unwrap_or(Action::NONE);
            }
            None
        });
        self.rate_with(matchup, state, cares, &mut |side, action, worth| {
            let best = &mut best[side as usize];
            if worth > best.1 || best.0 == Action::NONE {
                *best = (action, worth);
            }
        });
        best.map(|(action, _)| action)
    }

    /// Reports what each choice is worth, for each side that has several.
    pub(super) fn rate(
        &mut self,
        matchup: &Matchup,
        state: &State,
        report: &mut dyn FnMut(Side, Action, f32),
    ) {
        let cares =
            Side::BOTH.map(|side| state.actions(side).has_several().then_some(Care::Thorough));
        self.rate_with(matchup, state, cares, report);
    }

    /// Reports what each of one side's choices is worth, if it has several.
    pub(crate) fn rate_side(
        &mut self,
        matchup: &Matchup,
        state: &State,
        side: Side,
        report: &mut dyn FnMut(Action, f32),
    ) {
        let cares = Side::BOTH.map(|any| {
            (any == side && state.actions(side).has_several()).then_some(Care::Thorough)
        });
        self.rate_with(matchup, state, cares, &mut |_, action, worth| report(action, worth));
    }

    /// What a side has left: the HP of those that stand, less what their statuses and the hazards
    /// that await its bench will cost them.
    pub(crate) fn remainder(&mut self, matchup: &Matchup, state: &State, side: Side) -> f32 {
        const STATUS_BURDEN: f32 = 0.3;
        let left = |index: usize| {
            let member = &state[side].members[index];
            let is_benched = state.bench(side) >> index & 1 != 0;
            let toll = if is_benched {
                self.scouting.entry_toll(matchup, state, side, index)
            } else {
                0.0
            };
            let burden = if member.status.is_some() { STATUS_BURDEN } else { 0.0 };
            WEIGHTS.life + (hp_share(member) * (1.0 - burden) - toll).max(0.0)
        };
        members(state[side].standing).map(left).sum()
    }

    fn rate_with(
        &mut self,
        matchup: &Matchup,
        state: &State,
        cares: [Option<Care>; 2],
        report: &mut dyn FnMut(Side, Action, f32),
    ) {
        if cares.iter().all(Option::is_none) {
            return;
        }
        let seen = state.chooses_blind().map(|side| state.seen_by(side));
        let state = seen.as_ref().unwrap_or(state);
        if matchup.is_full {
            self.deliberate(Scene::<true>::still(matchup, state), cares, report);
        } else {
            self.deliberate(Scene::<false>::still(matchup, state), cares, report);
        }
    }

    fn deliberate<const FULL: bool>(
        &mut self,
        scene: Scene<FULL>,
        cares: [Option<Care>; 2],
        report: &mut dyn FnMut(Side, Action, f32),
    ) {
        let is_turn = scene.state.step == Step::Choose;
        let meeting = if is_turn { self.scouting.plain_meeting(&scene) } else { None };
        let mut pairing = None;
        for side in Side::BOTH {
            let Some(care) = cares[side as usize] else { continue };
            let mut deliberation =
                Deliberation { scene, scouting: &mut self.scouting, user: Slot::of(side), meeting };
            let report = &mut |action, worth| report(side, action, worth);
            if is_turn {
                let pairing = pairing.get_or_insert_with(|| Pairing::unarmed(&scene));
                deliberation.scouting.arm(pairing, &scene, Slot::of(side), meeting);
                match care {
                    Care::Quick { whim } => deliberation.rate_likely(pairing, whim, report),
                    Care::Thorough => deliberation.rate_all(pairing, report),
                }
            } else {
                deliberation.rate_replacements(report);
            }
        }
    }
}

impl<const FULL: bool> Deliberation<'_, '_, FULL> {
    /// Rates every choice for a new turn.
    fn rate_all(&mut self, pairing: &mut Pairing, report: &mut impl FnMut(Action, f32)) {
        self.scouting.arm(pairing, &self.scene, self.user.opposite(), self.meeting);
        let legal = self.scene.state.actions(self.side());
        let now = self.oriented(&pairing.fighters);
        self.rate_moves(pairing, legal.plain_moves(), report);
        if let Some(tera) = self.tera(pairing, Care::Thorough) {
            self.rate_with_tera(&tera, legal.plain_moves(), report);
        }
        for (action, member) in legal.filter_map(|action| Some((action, action.incoming()?))) {
            report(action, self.rate_switch(&now, member) + WEIGHTS.whim / 2.0);
        }
    }

    /// Rates the moves on its [shortlist](shortlist) and, unless one of them does well, its likeliest
    /// use of Tera and its likeliest switch.
    fn rate_likely(
        &mut self,
        pairing: &mut Pairing,
        whim: f32,
        report: &mut impl FnMut(Action, f32),
    ) {
        if let Some(knockout) = self.sure_knockout(pairing) {
            return report(knockout, 0.0);
        }
        self.scouting.arm(pairing, &self.scene, self.user.opposite(), self.meeting);
        let legal = self.scene.state.actions(self.side());
        let now = self.oriented(&pairing.fighters);
        let mut best = (Action::NONE, f32::NEG_INFINITY);
        self.rate_moves(pairing, self.shortlist(pairing, &now), &mut |action, worth| {
            if worth > best.1 || best.0 == Action::NONE {
                best = (action, worth);
            }
        });
        let (best_move, worth) = best;
        report(best_move, worth);
        let gain = worth - (material(&now.own) - material(&now.foe));
        if gain < WEIGHTS.content_without_tera
            && let Some(tera) = self.tera(pairing, Care::Quick { whim })
        {
            let strongest = Action::at(tera.fighters[self.side() as usize].best.place.into());
            self.rate_with_tera(&tera, [best_move, strongest].into_iter().collect(), report);
        }
        if gain < WEIGHTS.content
            && let Some(member) = self.likeliest_entrant(Some(&now.foe))
            && let Some(action) = Actions::of(0, 1 << member).find(|&action| legal.contains(action))
        {
            report(action, self.rate_switch(&now, member) + whim);
        }
    }

    #[inline(always)]
    fn rate_moves(
        &mut self,
        pairing: &Pairing,
        moves: Actions,
        report: &mut impl FnMut(Action, f32),
    ) {
        let now = self.oriented(&pairing.fighters);
        let mut wasted = None;
        for action in moves {
            report(
                action,
                self.rate_move(&now, action, pairing.attack(self.side(), action), &mut wasted),
            );
        }
    }

    fn rate_with_tera(
        &mut self,
        tera: &Pairing,
        moves: Actions,
        report: &mut impl FnMut(Action, f32),
    ) {
        let legal = self.scene.state.actions(self.side());
        let moves = moves
            .filter(|action| action.index() < STANDARD_MOVES && legal.contains(action.with_tera()));
        let price = self.tera_worth(&tera.fighters[self.side() as usize]);
        self.rate_moves(tera, moves.collect(), &mut |action, worth| {
            report(action.with_tera(), worth + price)
        });
    }

    /// The pairing as it would be after Tera, if that may be chosen and is worth a thought.
    #[inline(never)]
    fn tera(&mut self, pairing: &Pairing, care: Care) -> Option<Pairing> {
        let Scene { matchup, state, .. } = self.scene;
        let side = self.side();
        if !FULL || state[side].has_used_tera || !state.actions(side).any(Action::is_tera) {
            return None;
        }
        let places = on_field(state);
        let [before, after] = self.scouting.pairings_around_tera(matchup, state, places, side);
        let threat = Action::at(pairing.fighters[side.foe() as usize].best.place.into());
        let dealt = |pairing: &Pairing| pairing.fighters[side as usize].best.damage;
        let taken = |pairing: &Pairing| pairing.attack(side.foe(), threat).damage;
        let helps = dealt(after) > dealt(before) || taken(after) < taken(before);
        (helps || matches!(care, Care::Thorough)).then(|| pairing.changed_like(before, after, side))
    }

    fn tera_worth(&self, own: &Fighter) -> f32 {
        let bench = bench_size(self.scene.state, self.side()) / (MAX_MEMBERS - 1) as f32;
        WEIGHTS.last_tera + bench.sqrt() * (WEIGHTS.tera + WEIGHTS.hurt_tera * (1.0 - own.hp))
    }

    fn side(&self) -> Side {
        self.user.side()
    }

    #[inline(always)]
    fn oriented(&self, fighters: &[Fighter; 2]) -> Fighters {
        Fighters { own: fighters[self.side() as usize], foe: fighters[self.side().foe() as usize] }
    }
}
