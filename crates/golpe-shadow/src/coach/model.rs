//! What one type faces against one rival, and the plans that need no search.

use crate::round::{RESISTANCE, after_card, after_round, all_acts, likelihood};
use crate::{Act, Element, Mode, Outcome, Rival};

/// A figure for each type that the shadow may be.
///
/// A *plan* is a way to play on, known only by its value against each type. What it is worth under a
/// belief is then a dot product.
pub(super) type ByType = [f64; 4];

pub(super) fn dot(a: ByType, b: ByType) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}

const SIZE: usize = RESISTANCE as usize + 1;
pub(super) const CELLS: usize = SIZE * SIZE;

/// The index of a pair of resistances. A round or the card leads only to the same or a lower one.
pub(super) fn cell([mine, theirs]: [u8; 2]) -> usize {
    usize::from(mine) * SIZE + usize::from(theirs)
}

pub(super) fn resistances(cell: usize) -> [u8; 2] {
    [(cell / SIZE) as u8, (cell % SIZE) as u8]
}

/// One way that a round can go, and its chance against each type once the player has chosen.
pub(super) struct Round {
    pub acts: [Act; 2],
    pub chances: ByType,
}

pub(super) struct Model {
    pub mode: Mode,
    pub rounds: Vec<Round>,
    /// How many creatures of each type the shadow may be.
    pub twins: ByType,
    /// For each cell, the plan of always attacking, which is best once the card is spent.
    pub attacking: Vec<ByType>,
}

impl Model {
    pub(super) fn new(mine: Element, rival: Rival) -> Self {
        let round = |acts: [Act; 2]| Round {
            acts,
            chances: Element::ALL
                .map(|theirs| rival.chance_of(acts[1]) * likelihood([mine, theirs], acts)),
        };
        let mut model = Self {
            mode: Mode::Rival(rival),
            rounds: all_acts().map(round).filter(|round| round.chances != [0.0; 4]).collect(),
            twins: Element::ALL.map(|theirs| if theirs == mine { 1.0 } else { 2.0 }),
            attacking: Vec::new(),
        };
        for at in (0..CELLS).map(resistances) {
            let plan = Outcome::at(at).map(|outcome| [outcome.value(); 4]).unwrap_or_else(|| {
                model.back_up(true, |_, round| {
                    let next = after_round(at, round.acts, model.mode);
                    (next != at).then(|| model.attacking[cell(next)])
                })
            });
            model.attacking.push(plan);
        }
        model
    }

    /// The plan of attacking or defending, and then following what `next` gives for each round and its
    /// index. `None` means this same plan again, a loop that is summed in closed form.
    pub(super) fn back_up(
        &self,
        attacks: bool,
        next: impl Fn(usize, &Round) -> Option<ByType>,
    ) -> ByType {
        let (mut sum, mut leaving) = ([0.0; 4], [0.0; 4]);
        for (index, round) in
            self.rounds.iter().enumerate().filter(|(_, it)| it.acts[0].is_attack() == attacks)
        {
            let Some(plan) = next(index, round) else { continue };
            for i in 0..4 {
                sum[i] += round.chances[i] * plan[i];
                leaving[i] += round.chances[i];
            }
        }
        std::array::from_fn(|i| sum[i] / leaving[i])
    }

    /// The plan of naming one creature of a type now.
    pub(super) fn guessing(&self, at: [u8; 2], named: Element) -> ByType {
        let [right, mut plan] =
            [true, false].map(|right| self.attacking[cell(after_card(at, right))]);
        let i = named as usize;
        plan[i] += (right[i] - plan[i]) / self.twins[i];
        plan
    }
}
