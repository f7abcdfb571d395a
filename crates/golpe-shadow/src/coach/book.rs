use std::sync::OnceLock;

use super::model::{ByType, Model, cell, dot, resistances};
use super::plans;
use crate::{Element, Outcome, Rival};

/// A plan is kept only if it beats all those kept before it by this much, somewhere.
const WORTH_KEEPING: f64 = 1e-7;

/// The plans worth knowing for one type against one rival.
pub(super) struct Book {
    pub model: Model,
    /// For each cell, plans for a player that holds the card.
    plans: Vec<Vec<ByType>>,
}

impl Book {
    pub(super) fn of(mine: Element, rival: Rival) -> &'static Self {
        static BOOKS: [[OnceLock<Book>; 3]; 4] = [const { [const { OnceLock::new() }; 3] }; 4];
        BOOKS[mine as usize][rival as usize].get_or_init(|| Self::write(Model::new(mine, rival)))
    }

    fn write(model: Model) -> Self {
        let keep = |(index, found): (usize, Vec<(ByType, ByType)>)| {
            let (at, mut kept) = (resistances(index), vec![model.attacking[index]]);
            if Outcome::at(at).is_none() {
                kept.extend(Element::ALL.map(|named| model.guessing(at, named)));
            }
            for (belief, plan) in found {
                let to_beat = dot(belief, plan) - WORTH_KEEPING;
                if kept.iter().rev().all(|&other| dot(belief, other) < to_beat) {
                    kept.push(plan);
                }
            }
            kept
        };
        Self { plans: plans::search(&model).into_iter().enumerate().map(keep).collect(), model }
    }

    /// The most that any plan earns against these weights, which need not sum to 1.
    pub(super) fn worth(&self, at: [u8; 2], has_card: bool, weights: ByType) -> f64 {
        let plans = &self.plans[cell(at)];
        let usable = if has_card { plans } else { &plans[..1] };
        usable.iter().map(|&plan| dot(weights, plan)).fold(0.0, f64::max)
    }
}
