//! A scripted battle: given some rows, when each side chooses, then these things happen.
//!
//! Side A is `A` and `A2`, and side B is `B` and `B2`. Each is of level 100, with 341 HP and 236 in every stat,
//! but side B is slower. An [`attack`] takes 86 HP. Everyone knows `Wait`, which does nothing.
//!
//! | Type | What it is for |
//! |---|---|
//! | `Body` | Every creature's, unless it is given another |
//! | `Force` | Every move's |
//! | `Ward` | It is immune to `Force`, burns, poison and powder |

use std::collections::VecDeque;

use golpe_odds::{Chance, Roll};

use super::sentences::sentence;
use crate::action::Action;
use crate::matchup::Matchup;
use crate::state::Slot;
use crate::*;

const NAMES: [&str; 4] = ["A", "A2", "B", "B2"];

/// A physical move of power 100 and 5 PP, which never misses.
pub(super) fn attack(name: &str, effect: &str) -> Move {
    Move::new(name, "Force", 100, 5).with_effect(effect).unwrap()
}

pub(super) fn status_move(name: &str, effect: &str) -> Move {
    attack(name, effect).with_power(0).with_category(Category::Status)
}

pub(super) fn condition(name: &str, scope: Scope, effect: &str) -> Condition {
    Condition::new(name, scope).with_effect(effect).unwrap()
}

/// A battle under the core rules.
pub(super) fn core() -> Given {
    let mut pack = Pack::builder("test", Rules::Standard);
    let immunities = [Immunity::Burn, Immunity::Poison, Immunity::Powder];
    for row in
        [Type::new("Force"), Type::new("Body"), Type::new("Ward").with_immunities(immunities)]
    {
        pack.add_type(row).unwrap();
    }
    pack.set_multiplier("Force", "Ward", 0.0).unwrap();
    pack.add_move(Move::new("Wait", "Force", 0, 40).with_category(Category::Status)).unwrap();
    let members = NAMES.map(|name| Member {
        set: Set::new(name),
        type_name: "Body",
        speed: if name.starts_with('A') { 100 } else { 60 },
    });
    Given { pack, members, moves: [vec![], vec![]], changes: Vec::new(), stages: Vec::new() }
}

/// A battle under the full rules.
pub(super) fn full() -> Given {
    let mut given = core();
    given.pack.set_full(true);
    given
}

fn place(name: &str) -> usize {
    NAMES.iter().position(|&known| known == name).expect("a creature's name")
}

fn who(name: &str) -> Who {
    Who::new(Side::BOTH[place(name) / 2], place(name) % 2)
}

struct Member {
    set: Set,
    type_name: &'static str,
    speed: u32,
}

type Change = Box<dyn FnOnce(Setup) -> Result<Setup, SetupError>>;

pub(super) struct Given {
    pack: PackBuilder,
    members: [Member; 4],
    moves: [Vec<String>; 2],
    changes: Vec<Change>,
    stages: Vec<(Who, Stat, i8)>,
}

impl Given {
    /// The creature knows the move, and so does its partner.
    pub(super) fn knows(mut self, name: &str, row: Move) -> Self {
        self.moves[who(name).side as usize].push(row.name().to_string());
        if self.pack.so_far().get_move(row.name().as_str()).is_none() {
            self.pack.add_move(row).unwrap();
        }
        self
    }

    pub(super) fn ability(mut self, name: &str, ability: &str, effect: &str) -> Self {
        self.pack.add_ability(Ability::new(ability).with_effect(effect).unwrap()).unwrap();
        self.with_set(name, |set| set.with_ability(ability))
    }

    pub(super) fn item(mut self, name: &str, item: &str, effect: &str) -> Self {
        self.pack.add_item(Item::new(item).with_effect(effect).unwrap()).unwrap();
        self.with_set(name, |set| set.with_item(item))
    }

    pub(super) fn tera_type(self, name: &str, type_name: &str) -> Self {
        self.with_set(name, |set| set.with_tera_type(type_name))
    }

    fn with_set(mut self, name: &str, change: impl FnOnce(Set) -> Set) -> Self {
        let set = &mut self.members[place(name)].set;
        *set = change(set.clone());
        self
    }

    pub(super) fn of_type(mut self, name: &str, type_name: &'static str) -> Self {
        self.members[place(name)].type_name = type_name;
        self
    }

    pub(super) fn tied_with_a(mut self, name: &str) -> Self {
        self.members[place(name)].speed = self.members[0].speed;
        self
    }

    pub(super) fn with_condition(mut self, row: Condition) -> Self {
        self.pack.add_condition(row).unwrap();
        self
    }

    pub(super) fn with_type(mut self, row: Type) -> Self {
        self.pack.add_type(row).unwrap();
        self
    }

    pub(super) fn with_form(mut self, row: Species) -> Self {
        self.pack.add_species(row).unwrap();
        self
    }

    pub(super) fn hp(self, name: &str, hp: u32) -> Self {
        let who = who(name);
        self.changing(move |setup| setup.with_hp(who, hp))
    }

    /// The partners have fainted.
    pub(super) fn one_on_one(self) -> Self {
        self.hp("A2", 0).hp("B2", 0)
    }

    pub(super) fn without_pp(self, name: &str) -> Self {
        let who = who(name);
        let mut slots = 0..=self.moves[who.side as usize].len();
        self.changing(move |setup| slots.try_fold(setup, |setup, slot| setup.with_pp(who, slot, 0)))
    }

    pub(super) fn status(self, name: &str, status: Status) -> Self {
        let who = who(name);
        self.changing(move |setup| setup.with_status(who, status))
    }

    fn changing(
        mut self,
        change: impl FnOnce(Setup) -> Result<Setup, SetupError> + 'static,
    ) -> Self {
        self.changes.push(Box::new(change));
        self
    }

    /// A lead's stage.
    pub(super) fn stage(mut self, name: &str, stat: Stat, stage: i8) -> Self {
        self.stages.push((who(name), stat, stage));
        self
    }

    /// Sends out the leads.
    pub(super) fn start(mut self) -> Duel {
        let mut sets = Vec::new();
        for (name, Member { set, type_name, speed }) in NAMES.into_iter().zip(self.members) {
            let moves = self.moves[who(name).side as usize].iter().map(String::as_str);
            let species = Species::new(name, [type_name], 100).with_moveset(moves.chain(["Wait"]));
            self.pack.add_species(species.with_stats([100, 100, 100, 100, speed])).unwrap();
            sets.push(set);
        }
        assert_eq!(self.pack.rule_faults(), []);
        let (pack, options) =
            (self.pack.build(), TeamOptions { any_move: true, ..Default::default() });
        let [a, b] = [&sets[..2], &sets[2..]].map(|sets| Team::new(&pack, sets, &options).unwrap());
        let setup =
            self.changes.into_iter().try_fold(Setup::new(&a, &b).unwrap(), |it, change| change(it));
        let mut battle = setup.unwrap().start(0).unwrap();
        for (who, stat, stage) in self.stages {
            battle.state[Slot::of(who.side)].volatile.stages.0[stat as usize] = stage;
        }
        Duel { battle, seen: 0 }
    }

    #[track_caller]
    pub(super) fn when(self, a: &str, b: &str) -> Duel {
        self.start().when(a, b)
    }

    #[track_caller]
    pub(super) fn when_rolling(self, a: &str, b: &str, rolls: &[Roll]) -> Duel {
        self.start().when_rolling(a, b, rolls)
    }
}

pub(super) struct Duel {
    pub battle: Battle,
    /// How many events came before the last step.
    seen: usize,
}

impl Duel {
    /// Plays a step in which no hit is critical, each has the highest roll, and nothing else is left to chance.
    ///
    /// A choice is written as a player types it, and is empty for a side that is not asked.
    #[track_caller]
    pub(super) fn when(self, a: &str, b: &str) -> Self {
        self.when_rolling(a, b, &[])
    }

    /// As [`Duel::when`], with these rolls in order. One that is not asked for, or not given, fails the test.
    #[track_caller]
    pub(super) fn when_rolling(mut self, a: &str, b: &str, rolls: &[Roll]) -> Self {
        let mut actions = [Action::NONE; 2];
        for (side, text) in Side::BOTH.into_iter().zip([a, b]) {
            let view = self.battle.view(side);
            assert_eq!(text.is_empty(), view.choices().is_empty(), "whether {side:?} is asked");
            if !text.is_empty() {
                actions[side as usize] = view.action(view.read_choice(text).unwrap()).unwrap();
            }
        }
        let Battle { teams, state, events, .. } = &mut self.battle;
        self.seen = events.len();
        let mut luck = Luck(rolls.iter().copied().collect());
        turn::play(&Matchup::of(teams), state, &mut luck, events, actions);
        assert!(luck.0.is_empty(), "unused rolls {:?} in {:#?}", luck.0, self.story());
        self
    }

    fn story(&self) -> Vec<String> {
        let view = self.battle.view(Side::A);
        view.events()[self.seen..].iter().map(|event| sentence(&view, event)).collect()
    }

    /// These [sentences](sentence) are among those of the last step, in this order.
    #[track_caller]
    pub(super) fn then(self, expected: &[&str]) -> Self {
        let story = self.story();
        let mut rest = story.iter();
        for wanted in expected {
            assert!(rest.any(|told| told == wanted), "no `{wanted}` at its place in {story:#?}");
        }
        self
    }

    /// No sentence of the last step begins so.
    #[track_caller]
    pub(super) fn then_never(self, start: &str) -> Self {
        let story = self.story();
        assert!(!story.iter().any(|told| told.starts_with(start)), "`{start}` in {story:#?}");
        self
    }

    #[track_caller]
    pub(super) fn then_hp(self, name: &str, hp: u32) -> Self {
        assert_eq!(self.battle.view(Side::A).hp(who(name)), hp);
        self
    }

    /// The PP of the creature's first move.
    #[track_caller]
    pub(super) fn then_pp(self, name: &str, pp: u32) -> Self {
        assert_eq!(self.battle.view(Side::A).pp(who(name), 0), pp);
        self
    }

    /// The choices of the creature's side, other than those with Tera.
    #[track_caller]
    pub(super) fn then_choices(self, name: &str, expected: &[&str]) -> Self {
        let view = self.battle.view(who(name).side);
        let texts = view.choices().into_iter().map(|choice| view.write_choice(view.side(), choice));
        assert_eq!(texts.filter(|text| !text.starts_with("tera ")).collect::<Vec<_>>(), expected);
        self
    }

    #[track_caller]
    pub(super) fn then_refused(self, name: &str, text: &str) -> Self {
        let view = self.battle.view(who(name).side);
        assert!(view.read_choice(text).and_then(|choice| view.check(choice)).is_err(), "{text}");
        self
    }
}

/// The scripted rolls. Where the next is not about a hit's damage, the hit is a plain one.
struct Luck(VecDeque<Roll>);

impl Chance for Luck {
    fn draw(&mut self, n: u32) -> u32 {
        match self.0.front().copied() {
            Some(Roll::Pick(pick, of)) if of == n => {
                self.0.pop_front();
                pick
            }
            _ if n == 16 => 15,
            next => panic!("asked for one of {n}, but the script has {next:?}"),
        }
    }

    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        let (yes, no) = (Roll::Yes(wins, out_of), Roll::No(wins, out_of));
        match self.0.pop_front_if(|next| [yes, no].contains(next)) {
            Some(roll) => roll == yes,
            None if (wins, out_of) == (1, 24) => false,
            None => panic!("asked for {wins} in {out_of}, but the script has {:?}", self.0.front()),
        }
    }
}
