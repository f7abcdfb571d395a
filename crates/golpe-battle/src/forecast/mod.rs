//! The damage calculator. It works nothing out itself: the engine plays the move, and it reads the result.

mod conditions;
mod factors;
mod knockouts;
mod scenario;
mod trial;
mod whole_use;

pub use conditions::Conditions;
pub use factors::{Aspect, Factor};
use scenario::Scenario;
use serde::Serialize;
use trial::{Steady, Trial};
pub use whole_use::WholeUse;

use crate::rulebook::{AbilityId, Hook, ItemId, Memory, Origin};
use crate::scene::{ROLLS, Scene};
use crate::state::{Mark, Slot, State, Step};
use crate::{
    Category, Condition, Creature, Event, Influence, Move, Pack, PackError, Reckoning, Rules, Side,
    Source, Species, Type,
};

const ATTACKER: Slot = Slot::of(Side::A);
const DEFENDER: Slot = Slot::of(Side::B);

/// What one move does to an unhurt target.
///
/// Each creature is alone on its side: the attacker is side A, and the defender side B. Under the full
/// rules both first enter the field, the faster first and the attacker on a tie, so that their abilities
/// and items act. The target is taken to have chosen an attack, which it never makes.
#[derive(Debug, Clone)]
pub struct Forecast {
    scenario: Scenario,
    /// The position before the first use, and the events that led to it.
    start: State,
    opening: Vec<Event>,
    /// The first use, with its highest roll.
    highest: Trial,
}

/// Something that a forecast's figures depend on, or fall short of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Caveat {
    /// The order matters, and the attacker moves before the target's attack.
    MovesFirst,
    /// The order matters, and the attacker moves after the target.
    MovesLast,
    /// The move fails, for want of something that its effect asks for.
    Fails,
    /// The move works once, and fails if it is used again.
    FailsWhenRepeated,
    /// The attacker was to use Tera, and its rules forbid that.
    AttackerCannotTera,
    /// The defender was to use Tera, and its rules forbid that.
    DefenderCannotTera,
    /// The move uses another, whose damage is in none of the figures but the chances of a knock-out.
    CallsAnother,
}

impl Forecast {
    /// Forecasts the move of `pack` with this name, whether or not the attacker knows it.
    ///
    /// Each creature is taken as `pack` has its species, with its own level and training and, under the
    /// full rules, its ability, item and Tera type.
    ///
    /// # Errors
    /// A stage out of range is refused, and so are an unsupported move, a name that `pack` lacks, and
    /// conditions of the full rules with a pack that is not full.
    pub fn new(
        pack: &Pack,
        attacker: &Creature,
        used: &str,
        defender: &Creature,
        conditions: &Conditions,
    ) -> Result<Self, PackError> {
        let given = conditions.check(pack)?;
        let used = pack.find_move(used)?;
        if !used.is_supported() {
            return Err(PackError::Unsupported { name: used.name().to_string() });
        }
        let mut creatures = [attacker.in_pack(pack)?, defender.in_pack(pack)?];
        creatures[0].learn(pack, used)?;
        if let Some(fault) = pack.rulebook().faults.first()
            && creatures.iter().any(|creature| creature.memory.contains(Memory::FAULT))
        {
            return Err(fault.error().clone());
        }
        let conditions = conditions.clone();
        Ok(Self::of(Scenario {
            pack: pack.clone(),
            creatures,
            conditions,
            given,
            reverses_order: false,
        }))
    }

    fn of(scenario: Scenario) -> Self {
        let (start, opening) = scenario.opening();
        let highest = Trial::play(&scenario, &start, Steady::HIGHEST);
        Self { scenario, start, opening, highest }
    }

    /// The first hit's damage for each roll, ascending and not capped at the target's HP: one under
    /// classic rules and sixteen under standard. It is a critical hit's if every hit is one.
    pub fn rolls(&self) -> Vec<u32> {
        let damage =
            |roll| self.first_hit(&self.trial(Steady::new(roll, true))).map_or(0, |hit| hit.damage);
        self.possible_rolls().map(damage).collect()
    }

    /// How the highest roll is worked out, or `None` if the first hit does this target no damage.
    pub fn reckoning(&self) -> Option<Reckoning> {
        self.first_hit(&self.highest)
    }

    /// The same-type attack bonus.
    pub fn stab(&self) -> f64 {
        self.ask(|scene| f64::from(scene.stab_percent()) / 100.0)
    }

    /// The chart's multiplier.
    pub fn effectiveness(&self) -> f64 {
        self.ask(|scene| scene.using.effectiveness.value())
    }

    /// The move that is used. A form may know another in place of the one that was asked for.
    pub fn used(&self) -> &Move {
        &self.scenario.creatures[0].moves()[0]
    }

    /// The type that the move has as it hits, if it has one.
    pub fn move_type(&self) -> Option<&Type> {
        self.ask(|scene| scene.using.type_id).row().map(|row| &self.scenario.pack.types()[row])
    }

    /// The species or form that a side's creature has when the move is used.
    pub fn form(&self, side: Side) -> &Species {
        let row = self.start[Slot::of(side)].body.form.row();
        row.map_or(self.scenario.creatures[side as usize].species(), |row| {
            &self.scenario.pack.species()[row]
        })
    }

    /// The greatest HP that a side's creature has then, which its form can alter.
    pub fn max_hp(&self, side: Side) -> u32 {
        self.start.member(Slot::of(side)).max_hp.into()
    }

    /// The conditions of the field, given or started on entry, and then those of the defender's side.
    pub fn field(&self) -> Vec<&Condition> {
        let held = self.start.field.iter().chain(self.start[DEFENDER.side()].conditions.iter());
        held.filter_map(|held| Some(&self.scenario.pack.conditions()[held.id.row()?])).collect()
    }

    /// Under the core rules, the ability that a side's creature goes without: the one that its set gave,
    /// or else its species' first.
    #[doc(hidden)]
    pub fn ability_left_out(&self, side: Side) -> Option<&str> {
        let pack = &self.scenario.pack;
        let creature = &self.scenario.creatures[side as usize];
        let ability = creature.unused_ability.as_ref().or(creature.species().abilities().first());
        ability.filter(|_| pack.rules() == Rules::Standard && !pack.is_full()).map(String::as_str)
    }

    /// The row that stops the attack, makes its target immune or absorbs its first hit. It is `None`
    /// where the target's own types or the move's own effect do that.
    pub fn blocker(&self) -> Option<Source> {
        let origin = self.ask(factors::blocker).filter(|origin| !matches!(origin, Origin::Move(_)));
        self.scenario
            .matchup()
            .source(origin.filter(|_| self.is_attack() && self.reckoning().is_none())?)
    }

    /// The rows that multiply the first hit's damage, as [`Event::Hit`] would give them.
    pub fn influences(&self) -> Vec<Influence> {
        self.reckoning().map_or_else(Vec::new, |_| self.ask(|scene| scene.influences()))
    }

    /// Each row that bears on the damage, in the order of the formula. Only the full rules have any.
    pub fn factors(&self) -> Vec<Factor> {
        if !self.scenario.pack.is_full() || !self.is_attack() {
            return Vec::new();
        }
        let events = self.opening.iter().chain(&self.highest.record.events);
        let mut factors = self.ask(|scene| factors::of_hit(scene, events));
        if self.reckoning().is_none() {
            factors.retain(|factor| factor.aspect == Aspect::Type);
        }
        let blocker = self.blocker();
        for source in self.rows_that_matter() {
            let is_named = factors
                .iter()
                .map(|factor| &factor.source)
                .chain(&blocker)
                .any(|named| *named == source);
            if !is_named {
                factors.push(Factor { source, aspect: Aspect::Other, value: None });
            }
        }
        factors
    }

    /// What one use does in all. It is all zero for a status move.
    pub fn whole_use(&self) -> WholeUse {
        let rolls = self.possible_rolls().filter(|_| self.is_attack());
        let lucks =
            rolls.flat_map(|roll| [false, true].map(|draws_high| Steady::new(roll, draws_high)));
        let trials: Vec<_> = lucks.map(|luck| self.trial(luck)).collect();
        WholeUse::of(&self.scenario.matchup(), &trials)
    }

    /// What the figures depend on, or fall short of. Only the full rules have any.
    pub fn caveats(&self) -> Vec<Caveat> {
        let scenario = &self.scenario;
        if !self.is_attack() && scenario.data().calls_another() {
            return vec![Caveat::CallsAnother];
        }
        if !scenario.pack.is_full() || !self.is_attack() {
            return Vec::new();
        }
        let reversed = Self::of(Scenario { reverses_order: true, ..scenario.clone() });
        let order_matters = reversed.summary() != self.summary();
        let moves_first = scenario.moves_first(&scenario.matchup(), &self.start);
        let is_refused_by_itself = matches!(self.ask(factors::blocker), Some(Origin::Move(_)));
        let fails = self.reckoning().is_none()
            && self.blocker().is_none()
            && (self.highest.has_failed() || is_refused_by_itself);
        let after_lowest = self.trial(Steady::LOWEST).after;
        let fails_again = self.reckoning().is_some()
            && Trial::play(scenario, &after_lowest, Steady::LOWEST).has_failed();
        let lacks_tera = |slot| !self.start.member(slot).is_terastallized;
        let caveats = [
            (Caveat::MovesFirst, order_matters && moves_first),
            (Caveat::MovesLast, order_matters && !moves_first),
            (Caveat::Fails, fails),
            (Caveat::FailsWhenRepeated, fails_again),
            (Caveat::AttackerCannotTera, scenario.conditions.attacker_tera && lacks_tera(ATTACKER)),
            (Caveat::DefenderCannotTera, scenario.conditions.defender_tera && lacks_tera(DEFENDER)),
        ];
        caveats.into_iter().filter(|(_, holds)| *holds).map(|(caveat, _)| caveat).collect()
    }

    /// The exact chance that the target has fainted after one use, after two, and so on.
    ///
    /// The engine plays each use, so misses, critical hits, the number of hits, the stages that the move
    /// changes and every reaction of an ability or an item all count. The target does nothing, and
    /// neither creature takes damage or heals between turns.
    ///
    /// The list ends early if a use can go in too many ways to count.
    pub fn knockout_chances(&self, uses: usize) -> Vec<f64> {
        knockouts::chances(&self.scenario, &self.start, uses)
    }

    fn is_attack(&self) -> bool {
        self.used().category() != Category::Status
    }

    fn possible_rolls(&self) -> std::ops::RangeInclusive<u32> {
        if self.scenario.pack.rules() == Rules::Classic {
            *ROLLS.end()..=*ROLLS.end()
        } else {
            ROLLS
        }
    }

    fn trial(&self, luck: Steady) -> Trial {
        Trial::play(&self.scenario, &self.start, luck)
    }

    /// A hit that is absorbed leaves no event, so the first event may be of the second hit.
    fn first_hit(&self, trial: &Trial) -> Option<Reckoning> {
        let is_absorbed =
            || self.ask(|scene| scene.refusal(Hook::Absorb, scene.as_target()).is_some());
        trial.hits().next().filter(|_| self.is_attack() && !is_absorbed())
    }

    /// The abilities and items without which the first use would do other damage.
    fn rows_that_matter(&self) -> Vec<Source> {
        let summary = self.summary();
        let mut rows = Vec::new();
        for (index, creature) in self.scenario.creatures.iter().enumerate() {
            for origin in
                [Origin::Ability(creature.fresh.ability), Origin::Item(creature.fresh.item)]
            {
                let Some(source) = self.scenario.matchup().source(origin) else { continue };
                let mut without = self.scenario.clone();
                let bare = &mut without.creatures[index];
                if matches!(origin, Origin::Ability(_)) {
                    bare.fresh.ability = AbilityId::NONE;
                    bare.body.ability = AbilityId::NONE;
                } else {
                    bare.fresh.item = ItemId::NONE;
                }
                bare.derive(self.scenario.matchup().book());
                if Self::of(without).summary() != summary {
                    rows.push(source);
                }
            }
        }
        rows
    }

    /// The damage of each hit and the HP that the target loses, at the lowest luck and the highest.
    fn summary(&self) -> [(Vec<u32>, u32); 2] {
        [&self.trial(Steady::LOWEST), &self.highest]
            .map(|trial| (trial.hits().map(|hit| hit.damage).collect(), trial.loss(DEFENDER)))
    }

    /// Asks about the move as it makes its first hit or, if it makes none at once, as it is chosen.
    fn ask<T>(&self, question: impl FnOnce(&Scene<true>) -> T) -> T {
        let matchup = self.scenario.matchup();
        let state =
            self.highest.at_first_hit.as_ref().filter(|_| self.is_attack()).unwrap_or(&self.start);
        let scene = Scene::<true>::still(&matchup, state);
        let mut using = if state.step == Step::Hit {
            state.using
        } else {
            scene.intend(ATTACKER, self.scenario.used())
        };
        let is_critical = self.highest.hits().next().is_some_and(|hit| hit.critical);
        using.marks.set(Mark::Critical, is_critical);
        question(&scene.with(&using))
    }
}
