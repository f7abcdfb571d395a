//! One fight of a route, played at any level.

use std::ops::Range;

use golpe_battle::bag::{self, Fought};
use golpe_battle::{Battle, Simulation, Strategy, Team};
use golpe_odds::Dice;
use golpe_text::{fingerprint, highest_first};

use super::player::Player;
use super::route::{Catch, Leg};
use super::{Counter, Danger, Habitat};
use crate::crew::{self, Quietly, Task};
use crate::sets::team_of;
use crate::teams::{battle, join};
use crate::{Crew, Matchup, RosterError};

const BATTLES_IN_A_PART: usize = 50;
/// The even level is first bracketed with this share of the battles, and then settled with that.
const ROUGH: u32 = 12;
const FINE: u32 = 2;
/// The duels that rate a creature against one of a trainer's, and those that confirm a counter.
const TRIAL_DUELS: Range<u64> = 0..12;
const CONFIRMING_DUELS: Range<u64> = 12..112;
const COUNTERS: usize = 3;

pub(super) struct Bout<'a, 'p> {
    player: &'a Player<'a, 'p>,
    pub leg: &'a Leg<'p>,
    catches: Vec<Catch<'p>>,
    pub battles: u32,
    /// It depends on the trainer's name and not on its place, so two routes line up.
    seed: u64,
    crew: Quietly<'a>,
}

/// How some battles went.
pub(super) struct Results(Vec<Fought>);

impl Results {
    pub(super) fn rate(&self) -> f64 {
        self.0.iter().map(|fought| f64::from(fought.half_points)).sum::<f64>()
            / (2 * self.0.len()) as f64
    }
}

impl<'a, 'p> Bout<'a, 'p> {
    pub(super) fn new(
        player: &'a Player<'a, 'p>,
        leg: &'a Leg<'p>,
        battles: u32,
        crew: &'a dyn Crew,
    ) -> Self {
        let seed = player.route.options.seed ^ fingerprint(leg.trainer.name().as_str());
        Self { player, leg, catches: leg.catches(), battles, seed, crew: Quietly(crew) }
    }

    /// Plays the battles of these numbers, each with the team that its dice give.
    fn play(
        &self,
        numbers: Range<u32>,
        team: impl Fn(u32, &mut Dice) -> Team + Sync,
    ) -> Result<Results, RosterError> {
        let numbers: Vec<_> = numbers.collect();
        let fought = crew::map(&self.crew, Task::Fights, &numbers, BATTLES_IN_A_PART, |&number| {
            let dice = &mut Dice::stream(self.seed, number.into());
            let start = Battle::new(&team(number, dice), &self.leg.team, dice.seed());
            let start = start.map_err(|error| {
                RosterError::cannot_field(self.leg.trainer.name().as_str(), error)
            })?;
            Ok(bag::fight(&start, &self.leg.bag, dice))
        });
        fought.map(Results)
    }

    /// The battles of typical teams at a level, with one starter or with each in turn.
    pub(super) fn typical(
        &self,
        level: u32,
        starter: Option<usize>,
    ) -> Result<Results, RosterError> {
        self.some_typical(level, starter, self.battles)
    }

    fn some_typical(
        &self,
        level: u32,
        starter: Option<usize>,
        battles: u32,
    ) -> Result<Results, RosterError> {
        let raised = self.player.raise(&self.catches, level)?;
        self.play(0..battles, |number, dice| {
            let starter = starter.or((number as usize).checked_rem(self.leg.starters.len()));
            join(
                self.leg
                    .draw(&self.catches, starter, dice)
                    .into_iter()
                    .map(|member| &raised[member]),
            )
        })
    }

    /// Where the rate of typical teams crosses a half, between two whole levels.
    pub(super) fn even_level(
        &self,
        starter: Option<usize>,
        guess: u32,
    ) -> Result<Option<f64>, RosterError> {
        let rate = |level, share: u32| {
            Ok::<_, RosterError>(
                self.some_typical(level, starter, self.battles.div_ceil(share))?.rate(),
            )
        };
        // A galloping search: its strides double until they pass the crossing, and then it bisects.
        let mut losing = 0;
        let mut winning = 101;
        let mut level = guess;
        let mut stride = 1 + guess / 8;
        while winning - losing > 1 {
            if rate(level, ROUGH)? >= 0.5 {
                winning = level
            } else {
                losing = level
            }
            level = match (losing, winning) {
                (0, _) => winning.saturating_sub(stride).max(1),
                (_, 101) => (losing + stride).min(100),
                _ => losing.midpoint(winning),
            };
            stride *= 2;
        }
        let mut low = losing.clamp(1, 99);
        let mut rates = [rate(low, FINE)?, rate(low + 1, FINE)?];
        while rates[0] >= 0.5 && low > 1 {
            low -= 1;
            rates = [rate(low, FINE)?, rates[0]];
        }
        while rates[0] < 0.5 && rates[1] < 0.5 && low < 99 {
            low += 1;
            rates = [rates[1], rate(low + 1, FINE)?];
        }
        Ok(match rates {
            [below, _] if below >= 0.5 => Some(1.0),
            [_, above] if above < 0.5 => None,
            [below, above] => {
                Some((10.0 * (f64::from(low) + (0.5 - below) / (above - below))).round() / 10.0)
            }
        })
    }

    fn duel(&self, own: &Team, foe: &Team, games: Range<u64>) -> f64 {
        let tally =
            Simulation::new(&battle(own, foe), Strategy::Tactician, Strategy::Tactician, self.seed)
                .play(games);
        (2 * tally.a_wins + tally.draws) as f64 / (2 * tally.games()) as f64
    }

    /// The best team that was found for this fight, and how often it wins on dice that did not choose it.
    pub(super) fn well_chosen(&self) -> Result<(Team, f64), RosterError> {
        let Leg { trainer, level, .. } = *self.leg;
        let raised = self.player.raise_against(&self.catches, level, trainer.sets().to_vec())?;
        let foes = trainer.sets().iter().map(|set| team_of(self.player.route.pack, set));
        let foes: Vec<_> = foes.collect::<Result<_, _>>()?;
        // Against a trainer who beats them all, wins tell nothing, and what each takes off it does.
        let ratings = crew::map(&self.crew, Task::Fights, &raised, 4, |own| {
            let lead = |foe| {
                Simulation::new(
                    &battle(own, foe),
                    Strategy::Tactician,
                    Strategy::Tactician,
                    self.seed,
                )
                .lead(TRIAL_DUELS, 20)
            };
            Ok(foes.iter().map(lead).collect::<Vec<_>>())
        })?;
        let mut teams = Vec::new();
        for weight_of_cover in [0.0, 1.0, 4.0] {
            let mut members = self.pick(&ratings, weight_of_cover);
            highest_first(&mut members, |&member| ratings[member][0]);
            let team = join(members.into_iter().map(|member| &raised[member]));
            let trials = self.battles..self.battles + self.battles.div_ceil(4);
            teams.push((self.play(trials, |_, _| team.clone())?.rate(), team));
        }
        highest_first(&mut teams, |(rate, _)| *rate);
        let (_, best) = teams.swap_remove(0);
        let rate = self.play(0..self.battles, |_, _| best.clone())?.rate();
        Ok((best, rate))
    }

    /// Takes members one by one: each for its ratings against the trainer's creatures, and for how far it
    /// betters the team's best answer to each.
    fn pick(&self, ratings: &[Vec<f64>], weight_of_cover: f64) -> Vec<usize> {
        let starters = self.leg.starters.len();
        let mut team: Vec<usize> = Vec::new();
        while team.len() < self.leg.size {
            let goes_with = |index: usize, member: usize| {
                self.catches[index].family != self.catches[member].family
                    && (index >= starters || member >= starters)
            };
            let worth = |&index: &usize| {
                let against = |(foe, &rating): (usize, &f64)| {
                    let best =
                        team.iter().map(|&member| ratings[member][foe]).fold(f64::MIN, f64::max);
                    rating
                        + if team.is_empty() {
                            0.0
                        } else {
                            weight_of_cover * (rating - best).max(0.0)
                        }
                };
                ratings[index].iter().enumerate().map(against).sum::<f64>()
            };
            let open = (0..ratings.len())
                .filter(|&index| team.iter().all(|&member| goes_with(index, member)));
            let Some(best) = open.max_by(|a, b| worth(a).total_cmp(&worth(b))) else { break };
            team.push(best);
        }
        team
    }

    /// Which of the trainer's creatures does most harm to typical teams of a level, if any does some.
    pub(super) fn danger(&self, level: u32) -> Result<Option<Danger>, RosterError> {
        let results = self.typical(level, None)?;
        let sets = self.leg.trainer.sets();
        let total = |member: usize| {
            results.0.iter().map(|fought| f64::from(fought.knockouts[member])).sum::<f64>()
        };
        let mut members: Vec<_> = (0..sets.len()).collect();
        highest_first(&mut members, |&member| total(member));
        let sweeper = members[0];
        if total(sweeper) == 0.0 {
            return Ok(None);
        }
        Ok(Some(Danger {
            level,
            win_rate: results.rate(),
            sweeper: self.leg.team.members()[sweeper].species().name().to_string(),
            sweeper_level: sets[sweeper].level(),
            knockouts: total(sweeper) / results.0.len() as f64,
            share: total(sweeper) / members.iter().map(|&member| total(member)).sum::<f64>(),
            counters: self.counters(sweeper, level)?,
        }))
    }

    /// A starter is no counter, since a player cannot go back for another.
    fn counters(&self, member: usize, level: u32) -> Result<Vec<Counter>, RosterError> {
        let set = &self.leg.trainer.sets()[member];
        let foe = team_of(self.player.route.pack, set)?;
        let catches = &self.catches[self.leg.starters.len()..];
        let raised = self.player.raise_against(catches, level, vec![set.clone()])?;
        let tried = crew::map(&self.crew, Task::Fights, &raised, 4, |own| {
            Ok(self.duel(own, &foe, TRIAL_DUELS))
        })?;
        let mut ranked: Vec<_> = (0..catches.len()).collect();
        // Among equals, the commoner is the more use.
        highest_first(&mut ranked, |&index| catches[index].weight);
        highest_first(&mut ranked, |&index| tried[index]);
        let mut counters: Vec<Counter> = Vec::new();
        for index in ranked.into_iter().take(2 * COUNTERS) {
            let creature = &raised[index].members()[0];
            let best_hit = Matchup::of([&raised[index], &foe]).best_hits[0];
            let counter = Counter {
                name: creature.species().name().to_string(),
                caught_as: catches[index].species.name().to_string(),
                found: catches[index].found.map(|slot| Habitat {
                    place: slot.place().to_owned(),
                    method: slot.method().to_owned(),
                }),
                attack: best_hit.map(|hit| creature.moves()[hit.slot].name().to_string()),
                win_rate: self.duel(&raised[index], &foe, CONFIRMING_DUELS),
            };
            if counters.iter().all(|other| other.name != counter.name) {
                counters.push(counter);
            }
        }
        highest_first(&mut counters, |counter| counter.win_rate);
        counters.truncate(COUNTERS);
        Ok(counters)
    }
}
