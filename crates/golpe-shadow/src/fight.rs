use golpe_odds::{Chance, Dice};

use crate::riposte::{self, Equilibrist};
use crate::round::{Luck, resolve};
use crate::{Choice, ChoiceError, Creature, Decision, Event, Mode, Player, View};

/// A fight with its secrets: who the shadow is, and the dice. Show players only its [`View`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fight {
    pub(crate) view: View,
    pub(crate) shadow: Creature,
    pub(crate) dice: Dice,
}

impl Fight {
    /// Deals two different creatures. The same seed and choices give the same fight anywhere.
    pub fn deal(mode: Mode, seed: u64) -> Self {
        Self::deal_among(|_| true, mode, Dice::new(seed))
    }

    /// Deals the player this creature, and the computer any other.
    pub fn deal_as(you: Creature, mode: Mode, seed: u64) -> Self {
        Self::deal_among(|pair| pair[0] == you, mode, Dice::new(seed))
    }

    /// A new fight of the same two creatures, on other dice.
    pub fn rematch(&self, seed: u64) -> Self {
        let same = [self.view.you(), self.shadow];
        Self::deal_among(|pair| pair == same, self.view.mode(), Dice::new(seed))
    }

    /// Deals one of the pairs that `fits`, each as likely. At least one must.
    pub(crate) fn deal_among(
        fits: impl Fn([Creature; 2]) -> bool,
        mode: Mode,
        mut dice: Dice,
    ) -> Self {
        let pairs = Creature::ALL.into_iter().flat_map(|you| you.others().map(move |it| [you, it]));
        let pairs: Vec<_> = pairs.filter(|&pair| fits(pair)).collect();
        let [you, shadow] = pairs[dice.one_of(pairs.len() as u32) as usize];
        let [mine, theirs] = [you, shadow].map(|it| it.element().code());
        tracing::debug!(
            "deal: player {you} ({mine}), computer {shadow} ({theirs}), {}",
            mode.code()
        );
        Self { view: View::opening(you, mode), shadow, dice }
    }

    /// What the player may see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Makes the player's choice, and gives what came of it.
    ///
    /// # Errors
    /// A choice that is not among [`View::choices`] is refused, and changes nothing.
    pub fn play(&mut self, choice: Choice) -> Result<&[Event], ChoiceError> {
        self.view.check(choice)?;
        let seen = self.view.events().len();
        tracing::debug!("player chooses {choice}");
        match choice {
            Choice::Guess(named) => self.play_card(named),
            _ => self.play_round(choice == Choice::Attack),
        }
        let [mine, theirs] = self.view.resistances();
        tracing::debug!("resistances: player {mine}, computer {theirs}");
        if let Some(result) = self.view.result() {
            if self.view.opponent().is_none() {
                self.view.record(Event::Revealed { creature: self.shadow });
            }
            tracing::debug!("result: {}", result.code());
            self.view.record(Event::Ended { result });
        }
        Ok(&self.view.events()[seen..])
    }

    /// Lets `player` make every choice that is left, and gives what happened.
    ///
    /// # Errors
    /// It stops at the first choice that is refused.
    pub fn play_out(&mut self, player: &mut impl Player) -> Result<&[Event], ChoiceError> {
        let seen = self.view.events().len();
        while self.view.result().is_none() {
            let choice = self.settle(0, player.decide(&self.view));
            self.play(choice)?;
        }
        Ok(&self.view.events()[seen..])
    }

    fn play_card(&mut self, named: Creature) {
        tracing::debug!(
            "card: {named} is {}",
            if named == self.shadow { "right" } else { "wrong" }
        );
        self.view.record_card(named, named == self.shadow);
    }

    fn play_round(&mut self, attacks: bool) {
        let mut mode = self.view.mode();
        let computer: &mut dyn Player = match &mut mode {
            Mode::Rival(rival) => rival,
            Mode::Riposte => &mut Equilibrist,
        };
        let decision = computer.decide(&self.view.mirrored(self.shadow));
        let answer = self.settle(1, decision);
        tracing::debug!("computer chooses {answer}");
        let elements = [self.view.you(), self.shadow].map(Creature::element);
        let acts = resolve(elements, [attacks, answer == Choice::Attack], &mut self.dice);
        tracing::debug!("round: {}/{}", acts[0].code(), acts[1].code());
        self.view.record_round(acts);
    }

    fn settle(&mut self, side: usize, decision: Decision) -> Choice {
        match decision {
            Decision::Choose(choice) => choice,
            Decision::AttackWithChance(_) if !self.view.may_defend()[side] => Choice::Attack,
            Decision::AttackWithChance(chance) => {
                let is_percent = (chance * 100.0).fract() == 0.0;
                let out_of = if is_percent { 100 } else { riposte::FINENESS };
                let wins = (chance * f64::from(out_of)).round() as u32;
                if self.dice.roll(side, "attacks", wins, out_of) {
                    Choice::Attack
                } else {
                    Choice::Defend
                }
            }
        }
    }
}
