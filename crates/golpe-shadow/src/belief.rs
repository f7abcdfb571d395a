//! Who the shadow may be, by Bayes' rule over the public events.

use crate::player::chance_of;
use crate::round::likelihood;
use crate::{Act, Creature, Element, Event, Mode, View, riposte};

/// Keeps a long run of unlikely rounds from rounding a possible suspect down to an impossible one.
const FAINTEST: f64 = 1e-200;

/// One of the seven creatures that the shadow could have been dealt.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Suspect {
    /// Who it is.
    pub creature: Creature,
    /// The exact chance that it is the shadow.
    pub chance: f64,
    /// What first ruled it out, if anything has.
    pub alibi: Option<Alibi>,
}

/// Why a suspect cannot be the shadow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alibi {
    /// The player missed, and never misses its type.
    YouMissed,
    /// The shadow missed, and its type never misses the player's.
    ItMissed,
    /// The shadow made a choice that it never would have.
    ItChose,
    /// The card named it, wrongly.
    Named,
    /// The shadow turned out to be another.
    Revealed,
}

impl View {
    /// The seven other creatures, each with its chance of being the shadow.
    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects = Suspects::new(self.you());
        self.retrace(|before, event| suspects.weigh(before, event));
        suspects.0
    }

    /// The suspects, the likeliest first.
    pub(crate) fn suspects_by_chance(&self) -> Vec<Suspect> {
        let mut suspects = self.suspects();
        suspects.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        suspects
    }

    /// The chance that the shadow is of each type.
    pub fn belief(&self) -> [f64; 4] {
        by_type(&self.suspects())
    }
}

pub(crate) fn by_type(suspects: &[Suspect]) -> [f64; 4] {
    let mut belief = [0.0; 4];
    suspects.iter().for_each(|it| belief[it.creature.element() as usize] += it.chance);
    belief
}

pub(crate) struct Suspects(pub Vec<Suspect>);

impl Suspects {
    pub(crate) fn new(you: Creature) -> Self {
        Self(
            you.others()
                .map(|creature| Suspect { creature, chance: 1.0 / 7.0, alibi: None })
                .collect(),
        )
    }

    /// Takes in an event that followed the view `before`. If it is impossible, nobody is left.
    pub(crate) fn weigh(&mut self, before: &View, event: Event) {
        for suspect in self.0.iter_mut().filter(|suspect| suspect.alibi.is_none()) {
            let (chance, alibi) = evidence(before, event, suspect.creature);
            suspect.alibi = (chance == 0.0).then_some(alibi);
            suspect.chance =
                if chance == 0.0 { 0.0 } else { (suspect.chance * chance).max(FAINTEST) };
        }
        let total: f64 = self.0.iter().map(|suspect| suspect.chance).sum();
        self.0.iter_mut().filter(|it| it.alibi.is_none()).for_each(|it| it.chance /= total);
    }
}

/// The chance of an event if the shadow is `suspect`, and its alibi should that be 0.
fn evidence(before: &View, event: Event, suspect: Creature) -> (f64, Alibi) {
    match event {
        Event::Round { you, opponent, .. } => {
            round_evidence(before, [you, opponent], suspect.element())
        }
        Event::Card { guess, right: false, .. } => (f64::from(guess != suspect), Alibi::Named),
        Event::Card { guess: creature, .. } | Event::Revealed { creature } => {
            (f64::from(creature == suspect), Alibi::Revealed)
        }
        Event::Ended { .. } => (1.0, Alibi::Revealed),
    }
}

fn round_evidence(before: &View, acts: [Act; 2], theirs: Element) -> (f64, Alibi) {
    let mine = before.you().element();
    let attack_chance = match before.mode() {
        Mode::Rival(rival) => rival.attack_chance(),
        Mode::Riposte => riposte::attack_chance(&before.mirrored(theirs.creatures()[0])),
    };
    let outcome = likelihood([mine, theirs], acts);
    let alibi = if outcome > 0.0 {
        Alibi::ItChose
    } else if acts[0] == Act::Miss && mine.accuracy(theirs) == 100 {
        Alibi::YouMissed
    } else {
        Alibi::ItMissed
    };
    (chance_of(acts[1], attack_chance) * outcome, alibi)
}
