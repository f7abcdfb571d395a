use crate::action::Action;
use crate::damage::{Blow, ROLLS, stab_multiplier};
use crate::state::{ENDLESS_PP, Field, Lock, SideState, State, Step};
use crate::stats::MAX_STAGE;
use crate::team::Attack;
use crate::turn::spread;
use crate::{Category, Creature, Pack, PackError, Reckoning, Rules, Side, Status};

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
    rules: Rules,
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
        let attack = &mut creatures[0].attacks[0];
        attack.effect.crit_steps += 3 * u8::from(conditions.critical);

        let Attack { attack_stat, defense_stat, .. } = *attack;
        let source = if attack.effect.uses_target_attack { Side::B } else { Side::A };
        let sides = creatures.each_ref().map(|it| SideState::fresh(std::slice::from_ref(it)));
        let mut state = State { step: Step::Residual, turn: 0, sides };
        state[source].volatile.stages.0[attack_stat as usize] = conditions.attacker_stage;
        state[Side::B].volatile.stages.0[defense_stat as usize] = conditions.defender_stage;
        let burned = conditions.burned && pack.rules() == Rules::Standard;
        state[Side::A].status[0] = burned.then_some(Status::Burn);
        state[Side::A].set_pp(0, 0, ENDLESS_PP);
        Ok(Self { rules: pack.rules(), creatures, state })
    }

    /// One hit's damage for each roll, ascending and not capped at the target's HP: one under classic
    /// rules and sixteen under standard. It is a critical hit's if every hit is one.
    pub fn rolls(&self) -> Vec<u32> {
        let lowest = if self.rules == Rules::Classic { *ROLLS.end() } else { *ROLLS.start() };
        (lowest..=*ROLLS.end()).map(|roll| self.reckon(roll).map_or(0, |it| it.damage)).collect()
    }

    /// How the highest roll is worked out, or `None` if the move does this target no damage.
    pub fn reckoning(&self) -> Option<Reckoning> {
        self.reckon(*ROLLS.end())
    }

    /// The same-type attack bonus.
    pub fn stab(&self) -> f64 {
        stab_multiplier(self.blow().attack.stab)
    }

    /// The chart's multiplier.
    pub fn effectiveness(&self) -> f64 {
        self.blow().effectiveness().value()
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
            let charges = self.blow().attack.effect.charge.is_some();
            for _ in 0..=u8::from(charges) {
                states.iter_mut().for_each(|(state, _)| Self::use_again(state));
                states =
                    spread(self.field(), std::mem::take(&mut states), |it| it == Step::Residual)?;
            }
            Some(states.iter().map(fainted).sum::<f64>().min(1.0))
        };
        (0..uses).map_while(after_use).collect()
    }

    fn use_again(state: &mut State) {
        if state.outcome().is_none() {
            state.step = Step::Act(Side::A);
            state[Side::A].action = Action::at(0);
            state[Side::A].volatile.lock.take_if(|lock| *lock == Lock::Recharge);
        }
    }

    fn reckon(&self, roll: u32) -> Option<Reckoning> {
        let blow = self.blow();
        let critical = blow.is_rolled() && blow.attack.effect.crit_odds() == 1;
        let hurts = blow.attack.category != Category::Status && !blow.effectiveness().is_immune();
        hurts.then(|| blow.reckoning(critical, roll))
    }

    fn field(&self) -> Field<'_> {
        Field { rules: self.rules, teams: self.creatures.each_ref().map(std::slice::from_ref) }
    }

    fn blow(&self) -> Blow<'_> {
        Blow::of(&self.field(), &self.state, Side::A, &self.creatures[0].attacks[0])
    }
}
