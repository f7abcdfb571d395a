//! Games against poke-engine's Monte Carlo search, which is given as long to think as Golpe's bot takes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use golpe_battle::{Battle, Bot, Choice, ChoiceError, Outcome, Side, Strategy, View};
use poke_engine::engine::state::MoveChoice;
use poke_engine::mcts::perform_mcts;
use serde_json::{Value, json};

use crate::position::{self, MEMBERS, SLOTS};

/// What poke-engine is given if it must choose before Golpe's bot ever has.
const FIRST_ALLOWANCE: Duration = Duration::from_millis(100);

/// The results so far, from the point of view of Golpe's bot.
#[derive(Default)]
pub struct Contest {
    games: u32,
    wins: u32,
    draws: u32,
    turns: u32,
    own_clock: Clock,
    peer_clock: Clock,
    peer_iterations: u64,
    /// The positions in which poke-engine's own list of choices was not the referee's: a check of the
    /// translation. It always chooses from the referee's.
    disagreements: u32,
    /// The positions in which poke-engine panicked. The tactician then chooses for it.
    failures: u32,
}

/// The time spent on choices among several.
#[derive(Default)]
struct Clock {
    choices: u32,
    spent: Duration,
}

impl Clock {
    fn time<T>(&mut self, think: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let answer = think();
        self.choices += 1;
        self.spent += began.elapsed();
        answer
    }

    fn mean(&self) -> Duration {
        self.spent.checked_div(self.choices).unwrap_or(FIRST_ALLOWANCE)
    }
}

impl Contest {
    /// Plays a battle to its end, with a bot of Golpe's on one side.
    pub fn play(
        &mut self,
        mut battle: Battle,
        strategy: Strategy,
        own: Side,
        seed: u64,
    ) -> Result<(), ChoiceError> {
        let mut bot = strategy.bot(seed);
        while battle.outcome().is_none() {
            let choices = Side::BOTH.map(|side| {
                let view = battle.view(side);
                match view.choices()[..] {
                    [] => None,
                    [only] => Some(only),
                    _ if side == own => Some(self.own_clock.time(|| bot.choose(&view))),
                    _ => Some(self.ask_peer(&view)),
                }
            });
            for (side, choice) in Side::BOTH.into_iter().zip(choices) {
                if let Some(choice) = choice {
                    battle.choose(side, choice)?;
                }
            }
        }
        self.games += 1;
        self.wins += u32::from(battle.outcome() == Some(Outcome::Win(own)));
        self.draws += u32::from(battle.outcome() == Some(Outcome::Draw));
        self.turns += battle.view(own).turn();
        Ok(())
    }

    /// The choice that poke-engine's search visits most. Translating the position is not on its clock.
    fn ask_peer(&mut self, view: &View) -> Choice {
        let legal = view.choices();
        let options: Vec<_> = legal.iter().map(|&choice| option(choice)).collect();
        let mut state = position::translate(view);
        let (listed, foe_options) = state.root_get_all_options();
        let agrees =
            listed.len() == options.len() && listed.iter().all(|option| options.contains(option));
        self.disagreements += u32::from(!agrees);

        let allowance = self.own_clock.mean();
        let search =
            AssertUnwindSafe(|| perform_mcts(&mut state, options, foe_options, allowance, 0));
        let Ok(result) = self.peer_clock.time(|| catch_unwind(search)) else {
            self.failures += 1;
            return Strategy::Tactician.bot(0).choose(view);
        };
        self.peer_iterations += u64::from(result.iteration_count);
        let visited = legal.iter().zip(&result.s1).max_by_key(|(_, option)| option.visits);
        visited.map_or(legal[0], |(&choice, _)| choice)
    }

    pub fn report(&self) -> Value {
        json!({
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "turns": self.turns,
            "ms": 1e3 * self.own_clock.mean().as_secs_f64(),
            "peer_ms": 1e3 * self.peer_clock.mean().as_secs_f64(),
            "peer_choices": self.peer_clock.choices,
            "peer_iterations": self.peer_iterations / u64::from(self.peer_clock.choices.max(1)),
            "disagreements": self.disagreements,
            "failures": self.failures,
        })
    }
}

fn option(choice: Choice) -> MoveChoice {
    match choice {
        Choice::Move(slot) => MoveChoice::Move(SLOTS[slot]),
        Choice::Detailed(detail) if detail.is_tera() => MoveChoice::MoveTera(SLOTS[detail.slot()]),
        Choice::Switch(member) => MoveChoice::Switch(MEMBERS[member]),
        // poke-engine has no Struggle, and does nothing instead.
        _ => MoveChoice::None,
    }
}
