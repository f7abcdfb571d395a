use crate::{Advice, Choice, Element, Event, Mode, View, riposte};

/// A finished fight, choice by choice, with skill set apart from luck.
///
/// Its figures add up: the result's value is [`par`](Self::par) plus [`luck`](Self::luck) less
/// [`cost`](Self::cost).
///
/// The riposte variant has no coach. There each round is valued by the equilibrium against the type that
/// the shadow turned out to be, and the card by how likely its name was, whenever it was played.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    moments: Vec<Moment>,
}

/// One choice. Each figure is a chance to win plus half the chance to draw.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// What the player chose.
    pub choice: Choice,
    /// The round or the card that came of it.
    pub event: Event,
    /// The best choice.
    pub best: Choice,
    /// What the best choice was worth.
    pub before: f64,
    /// What the player's was worth.
    pub chosen: f64,
    /// What the position was worth once the dice had spoken.
    pub after: f64,
    /// Whether the card named the shadow's twin, which no skill could have told from it.
    pub wrong_twin: bool,
}

/// How far a choice fell short of the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// By under a tenth of a point, in a hundred.
    Best,
    /// By under two points.
    Good,
    /// By under eight points.
    Slip,
    /// By more.
    Blunder,
}

impl Moment {
    /// The value that the choice gave away.
    pub fn cost(&self) -> f64 {
        (self.before - self.chosen).max(0.0)
    }

    /// The value that chance then added, or took.
    pub fn luck(&self) -> f64 {
        self.after - self.chosen
    }

    /// The cost, as a grade.
    pub fn grade(&self) -> Grade {
        let limits = [(0.001, Grade::Best), (0.02, Grade::Good), (0.08, Grade::Slip)];
        limits
            .into_iter()
            .find(|&(limit, _)| self.cost() < limit)
            .map_or(Grade::Blunder, |(_, grade)| grade)
    }
}

impl Review {
    /// The review of a finished fight, or `None` before the end.
    pub fn of(view: &View) -> Option<Self> {
        let result = view.result()?;
        let mut moments = Vec::<Moment>::new();
        view.retrace(|before, event| {
            let (choice, wrong_twin) = match event {
                Event::Round { you, .. } if you.is_attack() => (Choice::Attack, false),
                Event::Round { .. } => (Choice::Defend, false),
                Event::Card { guess, right, .. } => {
                    let is_twin = view.opponent().is_some_and(|it| it.element() == guess.element());
                    (Choice::Guess(guess), is_twin && !right)
                }
                _ => return,
            };
            let judgement = match view.mode() {
                Mode::Rival(_) => by_the_coach(before, choice),
                Mode::Riposte => view
                    .opponent()
                    .map(|shadow| by_the_equilibrium(before, shadow.element(), choice)),
            };
            let Some(Judgement { best, before, chosen }) = judgement else { return };
            if let Some(last) = moments.last_mut() {
                last.after = before;
            }
            let after = result.value();
            moments.push(Moment { choice, event, best, before, chosen, after, wrong_twin });
        });
        (!moments.is_empty()).then_some(Self { moments })
    }

    /// Each choice, in order.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// What best play is worth from the start, with the player's creature against this rival.
    pub fn par(&self) -> f64 {
        self.moments[0].before
    }

    /// The value that all the choices gave away.
    pub fn cost(&self) -> f64 {
        self.moments.iter().map(Moment::cost).sum()
    }

    /// The value that the deal and the dice added, or took.
    pub fn luck(&self) -> f64 {
        self.moments.iter().map(Moment::luck).sum()
    }
}

/// The best choice in a position, its worth, and the worth of the one that was made.
struct Judgement {
    best: Choice,
    before: f64,
    chosen: f64,
}

fn by_the_coach(view: &View, choice: Choice) -> Option<Judgement> {
    let advice = Advice::of(view)?;
    let (best, before) = advice.best();
    Some(Judgement { best, before, chosen: advice.value(choice).unwrap_or(before) })
}

fn by_the_equilibrium(view: &View, theirs: Element, choice: Choice) -> Judgement {
    if let Choice::Guess(named) = choice {
        let suspects = view.suspects_by_chance();
        let likeliest = suspects[0];
        let chance = suspects.iter().find(|it| it.creature == named).map_or(0.0, |it| it.chance);
        let before = riposte::value(view, theirs);
        let cost = (likeliest.chance - chance) * riposte::card_swing(view, theirs);
        let best =
            if chance < likeliest.chance { Choice::Guess(likeliest.creature) } else { choice };
        return Judgement { best, before, chosen: (before - cost).max(0.0) };
    }
    let worth = |choice| riposte::value_of_round(view, theirs, choice == Choice::Attack);
    let chosen = worth(choice);
    let other = if choice == Choice::Attack { Choice::Defend } else { Choice::Attack };
    if view.check(other).is_ok() && worth(other) > chosen {
        Judgement { best: other, before: worth(other), chosen }
    } else {
        Judgement { best: choice, before: chosen, chosen }
    }
}
