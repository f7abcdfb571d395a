//! Best play against a rival, from public information alone.

mod book;
mod model;
mod plans;

use book::Book;
use model::dot;

use crate::belief::by_type;
use crate::round::after_round;
use crate::{Choice, Creature, Decision, Element, Mode, Player, View, riposte};

/// Options whose values are this close are as good as each other, and the first is taken.
const TIE: f64 = 1e-9;

/// What each choice is worth, with best play after it: the chance to win plus half the chance to draw.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    /// Attack, defend, then each name that the card may take, the likeliest first.
    values: Vec<(Choice, f64)>,
}

impl Advice {
    /// The advice for a view, or `None` once the fight is over and in the riposte variant.
    ///
    /// The first call for a type and a rival works out the whole game; later ones only look it up.
    pub fn of(view: &View) -> Option<Self> {
        let Mode::Rival(rival) = view.mode() else { return None };
        view.result().is_none().then_some(())?;
        let book = Book::of(view.you().element(), rival);
        let suspects = view.suspects_by_chance();
        let (belief, at) = (by_type(&suspects), view.resistances());
        let round = |attacks: bool| {
            let rounds =
                book.model.rounds.iter().filter(|round| round.acts[0].is_attack() == attacks);
            let worth = rounds.map(|round| {
                let weights = std::array::from_fn(|i| belief[i] * round.chances[i]);
                book.worth(after_round(at, round.acts, view.mode()), view.has_card(), weights)
            });
            worth.sum::<f64>()
        };
        let guesses = suspects.iter().filter(|_| view.has_card()).map(|suspect| {
            let plan = book.model.guessing(at, suspect.creature.element());
            (Choice::Guess(suspect.creature), dot(belief, plan))
        });
        let values = [(Choice::Attack, round(true)), (Choice::Defend, round(false))]
            .into_iter()
            .chain(guesses);
        Some(Self { values: values.map(|(choice, value)| (choice, value.min(1.0))).collect() })
    }

    /// What a choice is worth, if it is legal.
    pub fn value(&self, choice: Choice) -> Option<f64> {
        self.values.iter().find(|(it, _)| *it == choice).map(|&(_, value)| value)
    }

    /// The best choice and its worth. Among equals it attacks.
    pub fn best(&self) -> (Choice, f64) {
        best_of(&self.values).unwrap_or(self.values[0])
    }

    /// The best name for the card and its worth, unless the card is spent. Among equals it is the likeliest.
    pub fn best_guess(&self) -> Option<(Creature, f64)> {
        match best_of(&self.values[2..])? {
            (Choice::Guess(creature), value) => Some((creature, value)),
            _ => None,
        }
    }
}

impl View {
    /// The chance to win plus half the chance to draw, as far as the player can know it.
    ///
    /// Against a rival it is what the best [`Advice`] is worth. In the riposte variant it is an estimate:
    /// the equilibrium's value against each type, weighed by that type's chance, with no card.
    pub fn outlook(&self) -> f64 {
        if let Some(result) = self.result() {
            return result.value();
        }
        match Advice::of(self) {
            Some(advice) => advice.best().1,
            None => dot(self.belief(), Element::ALL.map(|theirs| riposte::value(self, theirs))),
        }
    }
}

fn best_of(values: &[(Choice, f64)]) -> Option<(Choice, f64)> {
    values.iter().copied().reduce(|best, next| if next.1 > best.1 + TIE { next } else { best })
}

/// The player that always takes the best [`Advice`]. Where there is none, it attacks.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Coach;

impl Coach {
    /// The coach.
    pub fn new() -> Self {
        Self
    }
}

impl Player for Coach {
    fn decide(&mut self, view: &View) -> Decision {
        let advice = view.has_card().then(|| Advice::of(view)).flatten();
        Decision::Choose(advice.map_or(Choice::Attack, |advice| advice.best().0))
    }
}
