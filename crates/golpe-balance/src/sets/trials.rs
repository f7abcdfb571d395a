//! Short battles against a sample of the field, which every candidate plays on the same dice.

use golpe_battle::{Battle, Pack, Set, Setup, SetupError, Side, Simulation, Strategy, Team, Who};
use golpe_odds::{Chance, Dice};
use golpe_text::highest_first;

use super::{Build, Chooser, team_of};
use crate::evidence::Sample;
use crate::{RosterError, teams};

const FOES: usize = 3;
/// A trial is cut short after this many turns.
const TURNS: u32 = 12;
const TRIALS: usize = 192;
/// The trials of a race's first heat, and of its longest. A race of few starts with its second.
const FIRST_HEAT: usize = 14;
const LONGEST_HEAT: usize = 84;
const FEW: usize = 4;
/// Trials are noisy, so what the rules say of a set counts as much as this many of them.
const RULES_WEIGHT: f64 = 24.0;
/// The foes against which the rules judge its attacks, and the lead that a knock-out on each would foretell.
const JUDGED: usize = 32;
const LEAD_PER_COVER: f64 = 2.0;
/// A lead must be at least this, and this many standard errors, to be clear.
const CLEAR_LEAD: f64 = 0.05;
const CLEAR_ERRORS: f64 = 3.0;

/// How a candidate meets its foes.
#[derive(Clone, Copy)]
pub(super) enum Venue {
    /// By itself, which measures it most quickly.
    Alone,
    /// With an ally, so that switching and what it leaves behind count.
    InTeam,
}

/// A sample of the field, and the teams that are drawn from it.
pub(super) struct Panel {
    pub sets: Vec<Set>,
    members: Vec<Team>,
    trials: Vec<Trial>,
}

struct Trial {
    ally: Team,
    foes: Team,
    seed: u64,
}

/// A build, and its lead in each trial that it has played at each [`Venue`].
#[derive(Clone)]
pub(super) struct Candidate<'p> {
    pub build: Build<'p>,
    team: Team,
    /// What the rules say of it, once they have been asked.
    promise: Option<f64>,
    leads: [Vec<f64>; 2],
}

impl Panel {
    pub(super) const SIZE: usize = 48;

    pub(super) fn new(pack: &Pack, sets: Vec<Set>, seed: u64) -> Result<Self, RosterError> {
        let members = sets.iter().map(|set| team_of(pack, set)).collect::<Result<Vec<_>, _>>()?;
        let trial = |number: usize| {
            let mut dice = Dice::stream(seed, number as u64);
            let mut draw = || &members[dice.one_of(members.len() as u32) as usize];
            let ally = draw().clone();
            // Each member leads in turn.
            let foes = teams::join(
                [&members[number % members.len()]].into_iter().chain((1..FOES).map(|_| draw())),
            );
            Trial { ally, foes, seed: dice.seed() }
        };
        let trials = (0..TRIALS).map(trial).collect();
        Ok(Self { sets, members, trials })
    }

    /// A creature against each member.
    pub(super) fn duels(&self, team: &Team) -> impl Iterator<Item = Battle> {
        self.members.iter().enumerate().flat_map(|(number, foe)| position(number, team, foe))
    }

    /// A creature against so many teams.
    pub(super) fn positions(&self, team: &Team, count: usize) -> impl Iterator<Item = Battle> {
        self.trials[..count]
            .iter()
            .enumerate()
            .flat_map(|(number, trial)| position(number, team, &trial.foes))
    }

    /// The mean lead of some creatures, which take the trials in turn.
    pub(super) fn mean_lead_of_each(&self, teams: &[Team]) -> f64 {
        let leads = teams
            .iter()
            .cycle()
            .zip(&self.trials[1..])
            .map(|(team, trial)| trial.lead(team, Venue::Alone));
        leads.collect::<Sample>().mean()
    }
}

/// A battle whose leads have entered. By its number, either or both may have lost some of their HP.
fn position(number: usize, own: &Team, foes: &Team) -> Result<Battle, SetupError> {
    let mut setup = Setup::new(own, foes)?;
    for (side, team, is_hurt) in [(Side::A, own, number % 2 == 1), (Side::B, foes, number % 3 == 2)]
    {
        if is_hurt {
            setup = setup.with_hp(Who::new(side, 0), team.members()[0].max_hp().div_ceil(2))?;
        }
    }
    setup.start(0)
}

impl Trial {
    /// What a creature's side has left at the end, less what its foes have, in creatures' worth of HP.
    fn lead(&self, team: &Team, venue: Venue) -> f64 {
        let battle = match venue {
            Venue::Alone => teams::battle(team, &self.foes),
            Venue::InTeam => teams::battle(&teams::join([team, &self.ally]), &self.foes),
        };
        Simulation::new(&battle, Strategy::Tactician, Strategy::Tactician, self.seed)
            .lead(0..1, TURNS)
    }
}

impl<'p> Candidate<'p> {
    pub(super) fn new(team: Team, build: Build<'p>) -> Self {
        Self { build, team, promise: None, leads: Default::default() }
    }
}

impl<'p> Chooser<'p> {
    /// Ranks candidates by successive halving: the better half of each heat goes on to play twice as many
    /// trials. A tie goes to the one that was given first.
    pub(super) fn race(&self, candidates: Vec<Candidate<'p>>, venue: Venue) -> Vec<Candidate<'p>> {
        let mut entries: Vec<_> =
            candidates.into_iter().map(|candidate| (0.0, candidate)).collect();
        let mut running = entries.len();
        let mut trials = if running > FEW { FIRST_HEAT } else { 2 * FIRST_HEAT };
        while running > 1 {
            for (rating, candidate) in &mut entries[..running] {
                *rating = self.rate(candidate, venue, trials);
            }
            highest_first(&mut entries[..running], |(rating, _)| *rating);
            running = running.div_ceil(2);
            trials = (2 * trials).min(LONGEST_HEAT);
        }
        entries.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// A candidate's mean lead in the first so many trials, drawn towards its promise.
    fn rate(&self, candidate: &mut Candidate, venue: Venue, trials: usize) -> f64 {
        let Candidate { team, promise, leads, .. } = candidate;
        let leads = &mut leads[venue as usize];
        for trial in self.panel.trials.iter().take(trials).skip(leads.len()) {
            leads.push(trial.lead(team, venue));
        }
        let promise = *promise.get_or_insert_with(|| LEAD_PER_COVER * self.cover(team, JUDGED));
        (leads[..trials].iter().sum::<f64>() + RULES_WEIGHT * promise)
            / (trials as f64 + RULES_WEIGHT)
    }

    pub(super) fn is_clearly_better(
        &self,
        build: &Build<'p>,
        than: &Build<'p>,
    ) -> Result<bool, RosterError> {
        let [new, old] = [self.team(build)?, self.team(than)?];
        let gain = |trial: &Trial| trial.lead(&new, Venue::Alone) - trial.lead(&old, Venue::Alone);
        let gains: Sample = self.panel.trials.iter().map(gain).collect();
        Ok(gains.mean() > CLEAR_LEAD.max(CLEAR_ERRORS * gains.error()))
    }
}
