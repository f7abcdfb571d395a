use crate::action::Action;
use crate::matchup::Matchup;
use crate::rulebook::ConditionId;
use crate::scene::{ROLLS, Scene};
use crate::state::{ENDLESS_PP, Lock, Mark, Phase, Slot, State, Step, Use};
use crate::stats::MAX_STAGE;
use crate::turn::{MAX_OUTCOMES, spread};
use crate::{Creature, Pack, PackError, Reckoning, Rules, Side};

const ATTACKER: Slot = Slot::of(Side::A);
const DEFENDER: Slot = Slot::of(Side::B);

/// The circumstances of a [`Forecast`]. Classic rules ignore them all.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// Every hit is critical.
    pub critical: bool,
    /// The attacker is burned.
    pub burned: bool,
    /// The stage of the stat that the move attacks with, from -6 to 6.
    pub attacker_stage: i8,
    /// The stage of the stat that defends against it, from -6 to 6.
    pub defender_stage: i8,
}

/// What one move does to an unhurt target.
#[derive(Debug, Clone)]
pub struct Forecast {
    pack: Pack,
    is_critical: bool,
    /// The attacker, knowing only the move, and the defender.
    creatures: [Creature; 2],
    state: State,
}

impl Forecast {
    /// Forecasts the move of `pack` with this name, whether or not the attacker knows it.
    ///
    /// Each creature is taken as `pack` has its species, with its own level and training.
    ///
    /// # Errors
    /// A stage out of range is refused, and so are an unsupported move and a name that `pack` lacks.
    pub fn new(
        pack: &Pack,
        attacker: &Creature,
        used: &str,
        defender: &Creature,
        conditions: &Conditions,
    ) -> Result<Self, PackError> {
        for stage in [conditions.attacker_stage, conditions.defender_stage] {
            PackError::check_range("stage", stage, (-MAX_STAGE).into()..=MAX_STAGE.into())?;
        }
        let used = pack.find_move(used)?;
        if !used.is_supported() {
            return Err(PackError::Unsupported { name: used.name().to_string() });
        }
        let mut creatures = [attacker.in_pack(pack)?, defender.in_pack(pack)?];
        creatures[0].learn(pack, used)?;
        let matchup = Matchup::new([pack; 2], creatures.each_ref().map(std::slice::from_ref));
        let mut state = State::fresh(&matchup);
        let scene = Scene::<true>::still(&matchup, &state);
        let using = scene.intend(ATTACKER, creatures[0].body.moves[0]);
        let (source, attack_stat) = scene.with(&using).attack_stat();
        let defense_stat = scene.with(&using).defense_stat();
        state[source].volatile.stages.0[attack_stat as usize] = conditions.attacker_stage;
        state[DEFENDER].volatile.stages.0[defense_stat as usize] = conditions.defender_stage;
        if conditions.burned && pack.rules() == Rules::Standard {
            state.member_mut(ATTACKER).set_status(ConditionId::BURN);
        }
        state.member_mut(ATTACKER).set_pp(0, ENDLESS_PP);
        Ok(Self { pack: pack.clone(), is_critical: conditions.critical, creatures, state })
    }

    /// One hit's damage for each roll, ascending and not capped at the target's HP: one under classic
    /// rules and sixteen under standard. It is a critical hit's if every hit is one.
    pub fn rolls(&self) -> Vec<u32> {
        let lowest =
            if self.pack.rules() == Rules::Classic { *ROLLS.end() } else { *ROLLS.start() };
        (lowest..=*ROLLS.end()).map(|roll| self.reckon(roll).map_or(0, |it| it.damage)).collect()
    }

    /// How the highest roll is worked out, or `None` if the move does this target no damage.
    pub fn reckoning(&self) -> Option<Reckoning> {
        self.reckon(*ROLLS.end())
    }

    /// The same-type attack bonus.
    pub fn stab(&self) -> f64 {
        self.ask(|scene| f64::from(scene.stab_percent()) / 100.0)
    }

    /// The chart's multiplier.
    pub fn effectiveness(&self) -> f64 {
        self.ask(|scene| scene.using.effectiveness.value())
    }

    /// The exact chance that the target has fainted after one use, after two, and so on.
    ///
    /// The engine plays each use, so misses, critical hits, the number of hits and the stages that the
    /// move changes all count. The target does nothing, and takes no damage between turns.
    ///
    /// The list ends early if the uses can go in more than 100,000 ways.
    pub fn knockout_chances(&self, uses: usize) -> Vec<f64> {
        let mut states = vec![(self.state.clone(), 1.0)];
        let fainted =
            |(state, chance): &(State, f64)| f64::from(state[Side::B].standing == 0) * chance;
        let after_use = |_| {
            let charges = self.ask(|scene| scene.data.charge.is_some());
            for _ in 0..=u8::from(charges) {
                states.iter_mut().for_each(|(state, _)| Self::use_again(state));
                let starts = std::mem::take(&mut states);
                let rests = |step| step == Step::Residual;
                states = spread(&self.matchup(), starts, MAX_OUTCOMES, rests, |_| true)?;
            }
            Some(states.iter().map(fainted).sum::<f64>().min(1.0))
        };
        (0..uses).map_while(after_use).collect()
    }

    fn use_again(state: &mut State) {
        if state.outcome().is_none() {
            state.step = Step::Act(ATTACKER);
            state.agenda.phase = Phase::Moves;
            state[ATTACKER].action = Action::at(0);
            state[ATTACKER].volatile.lock.take_if(|lock| *lock == Lock::Recharge);
        }
    }

    fn reckon(&self, roll: u32) -> Option<Reckoning> {
        self.ask(|scene| {
            let hurts = scene.using.is_attack() && !scene.using.effectiveness.is_immune();
            (hurts && scene.obstruction().is_none()).then(|| scene.reckoning(roll))
        })
    }

    fn matchup(&self) -> Matchup<'_> {
        let teams = self.creatures.each_ref().map(std::slice::from_ref);
        let mut matchup = Matchup::new([&self.pack; 2], teams);
        matchup.is_always_critical = self.is_critical;
        matchup
    }

    /// Asks about the move's first hit, which is critical if every hit is.
    fn ask<T>(&self, question: impl FnOnce(Scene<true>) -> T) -> T {
        let matchup = self.matchup();
        let scene = Scene::<true>::still(&matchup, &self.state);
        let mut using: Use = scene.intend(ATTACKER, self.creatures[0].body.moves[0]);
        let aimed = scene.with(&using);
        let is_critical = aimed.is_rolled() && aimed.crit_odds() == (1, 1);
        using.marks.set(Mark::Critical, is_critical);
        question(scene.with(&using))
    }
}
