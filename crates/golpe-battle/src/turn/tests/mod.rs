//! Each odd rule, with every roll scripted. A roll that is not asked for, or not scripted, fails.

use golpe_odds::Roll::{self, No, Pick, Yes};
use golpe_odds::Script;

use crate::Side::{A, B};
use crate::action::Action;
use crate::matchup::Matchup;
use crate::rulebook::ConditionId;
use crate::state::{Slot, Step};
use crate::*;

/// No critical hit, and the highest roll.
const PLAIN: [Roll; 2] = [No(1, 24), Pick(15, 16)];

/// Two creatures a side at level 100, with 341 HP and 236 in each stat but B's speed, which is lower.
///
/// Each knows the moves given as `power|accuracy|priority|effect`, or as `effect` for a status move.
/// A move of power 100 deals 86. B's bench is of a type that is immune to all that one can be.
struct Duel(Battle);

fn duel(a: &[&str], b: &[&str]) -> Duel {
    let mut pack = Pack::builder("test", Rules::Standard);
    let immunities = [Immunity::Burn, Immunity::Poison, Immunity::Powder];
    for added in
        [Type::new("Move"), Type::new("Body"), Type::new("Ward").with_immunities(immunities)]
    {
        pack.add_type(added).unwrap();
    }
    pack.set_multiplier("Move", "Ward", 0.0).unwrap();
    let mut names = |side: &str, moves: &[&str]| -> Vec<String> {
        let add = |(slot, text): (usize, &&str)| {
            let name = format!("{side}{slot}");
            let added = match text.split('|').collect::<Vec<_>>()[..] {
                [power, accuracy, priority, effect] => {
                    Move::new(&*name, "Move", power.parse().unwrap(), 5)
                        .with_accuracy(accuracy.parse().ok())
                        .with_priority(priority.parse().unwrap_or(0))
                        .with_effect(effect)
                }
                _ => Move::new(&*name, "Move", 0, 5)
                    .with_category(Category::Status)
                    .with_effect(text),
            };
            pack.add_move(added.unwrap()).unwrap();
            name
        };
        moves.iter().enumerate().map(add).collect()
    };
    let (a, b) = (names("a", a), names("b", b));
    for (name, own_type, speed, moves) in
        [("A", "Body", 100, &a), ("B", "Body", 60, &b), ("W", "Ward", 60, &b)]
    {
        let species = Species::new(name, [own_type], 100).with_stats([100, 100, 100, 100, speed]);
        pack.add_species(species.with_moveset(moves)).unwrap();
    }
    let pack = pack.build();
    Duel(
        Battle::new(&Team::read(&pack, "A, A").unwrap(), &Team::read(&pack, "B, W").unwrap(), 0)
            .unwrap(),
    )
}

const HIT: &str = "100|||";
/// A move that always fails.
const IDLE: &str = "";
const FIRST: Option<Choice> = Some(Choice::Move(0));
const SECOND: Option<Choice> = Some(Choice::Move(1));
const BENCH: Option<Choice> = Some(Choice::Switch(1));
const LEAD: Option<Choice> = Some(Choice::Switch(0));

impl Duel {
    fn play(&mut self, a: Option<Choice>, b: Option<Choice>, rolls: &[&[Roll]]) -> &mut Self {
        let action = |side, choice: Option<_>| {
            choice.map_or(Action::NONE, |it| self.0.view(side).action(it).unwrap())
        };
        let actions = [action(A, a), action(B, b)];
        let Battle { teams, state, events, .. } = &mut self.0;
        let luck = &mut Script::new(rolls.concat());
        super::play(&Matchup::of(teams), state, luck, events, actions);
        self
    }

    fn turn(&mut self, rolls: &[&[Roll]]) -> &mut Self {
        self.play(FIRST, FIRST, rolls)
    }

    fn with_hp(mut self, a: [u16; 2], b: [u16; 2]) -> Self {
        for (side, team) in [(A, a), (B, b)] {
            (0..2).for_each(|member| self.0.state[side].set_hp(member, team[member]));
        }
        self.offer_choices();
        self
    }

    fn offer_choices(&mut self) {
        for slot in Slot::ALL {
            let matchup = Matchup::of(&self.0.teams);
            let choices = scene::Scene::<false>::still(&matchup, &self.0.state).choices(slot);
            self.0.state[slot].choices = choices;
        }
    }

    fn with_status(mut self, side: Side, status: Status) -> Self {
        self.0.state[side].members[0].set_status(ConditionId::of_status(status));
        self
    }

    fn with_stage(mut self, side: Side, stat: Stat, stage: i8) -> Self {
        self.0.state[Slot::of(side)].volatile.stages.0[stat as usize] = stage;
        self
    }

    /// The HP that each active creature lacks.
    fn lost(&self) -> [u16; 2] {
        Side::BOTH.map(|side| 341 - self.0.state.hp(Slot::of(side)))
    }

    fn status(&self, side: Side) -> Option<Status> {
        self.0.state.status(Slot::of(side)).status()
    }

    fn pp(&self, side: Side) -> u16 {
        self.0.state[side].members[0].pp[0]
    }

    fn stage(&self, side: Side, stat: Stat) -> i8 {
        self.0.state[Slot::of(side)].volatile.stages.of(stat)
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.0.outcome() == Some(Outcome::Win(side)))
    }
}

mod ailments;
mod moves;
mod shapes;
