//! What holds in any battle under the full rules, whatever its pack. The tests of golpe-packs include this file too.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::engine::{
    Battle, Bot, Choice, ChoiceError, Event, Side, Simulation, Stat, Strategy, Who,
};

/// The steps that are checked one by one. A simulation plays the rest.
const MOST_STEPS: u64 = 40;
/// More pauses than this in one turn count as an endless turn.
const MOST_PAUSES: u32 = 40;
/// Saves and outcomes are slow, so they are checked once in this many steps.
const SLOW_CHECKS: u64 = 24;
/// They take turns to choose.
const STRATEGIES: [Strategy; 5] =
    [Strategy::Random, Strategy::Greedy, Strategy::Random, Strategy::Tactician, Strategy::Random];

/// So many seeds or, for a longer search by hand, those of `GOLPE_SEEDS=FIRST..END`.
pub(crate) fn seeds(usual: u64) -> Range<u64> {
    let Ok(range) = std::env::var("GOLPE_SEEDS") else { return 0..usual };
    let (first, end) = range.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

/// [`Battle::outcomes`], or one that gives up sooner.
type Outcomes =
    fn(&Battle, Option<Choice>, Option<Choice>) -> Result<Vec<(Battle, f64)>, ChoiceError>;

/// Plays a battle, mostly at random, and panics if it breaks an invariant.
pub(crate) fn check_play(mut battle: Battle, seed: u64, list: Outcomes) {
    let mut bots = STRATEGIES.map(|strategy| strategy.bot(seed));
    let (mut twin, mut pauses) = (None, 0);
    for step in 0..MOST_STEPS {
        check_position(&battle);
        if battle.outcome().is_some() {
            break;
        }
        let choices = Side::BOTH.map(|side| {
            let bot = &mut bots[(step as usize + side as usize) % STRATEGIES.len()];
            (!battle.choices(side).is_empty()).then(|| bot.choose(&battle.view(side)))
        });
        assert!(choices != [None; 2], "the battle goes on, but nobody has a choice");

        let is_slow = (step + seed).is_multiple_of(SLOW_CHECKS);
        let outcomes = if is_slow { outcomes(&battle, choices, list) } else { None };
        if is_slow {
            twin = Some(Battle::restore(&battle.save()).unwrap());
        }
        let turn = battle.view(Side::A).turn();
        let events = play(&mut battle, choices);
        if let Some(twin) = &mut twin {
            assert_eq!(play(twin, choices), events, "a restored battle went another way");
        }
        if let Some(outcomes) = outcomes {
            let played = looks(&battle);
            assert!(outcomes.iter().any(|it| looks(it) == played), "no outcome is {events:?}");
        }
        pauses = if battle.view(Side::A).turn() == turn { pauses + 1 } else { 0 };
        assert!(pauses < MOST_PAUSES, "turn {turn} does not end");
    }
    let tally = Simulation::new(&battle, Strategy::Random, Strategy::Random, seed).play(0..1);
    assert!(tally.games() == 1 && tally.turns <= 1000);
}

fn play(battle: &mut Battle, choices: [Option<Choice>; 2]) -> Vec<Event> {
    let mut events = Vec::new();
    for side in Side::BOTH {
        if let Some(choice) = choices[side as usize] {
            events = battle.choose(side, choice).unwrap().to_vec();
        }
    }
    events
}

fn outcomes(battle: &Battle, [a, b]: [Option<Choice>; 2], list: Outcomes) -> Option<Vec<Battle>> {
    let outcomes = match list(battle, a, b) {
        Err(error) if error.code() == "too_many_outcomes" => return None,
        other => other.unwrap(),
    };
    let total: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
    assert!((total - 1.0).abs() < 1e-9, "the chances add up to {total}");
    Some(outcomes.into_iter().map(|(outcome, _)| outcome).collect())
}

fn members(battle: &Battle, side: Side) -> impl Iterator<Item = Who> + use<> {
    (0..battle.view(side).team(side).members().len()).map(move |member| Who::new(side, member))
}

fn looks(battle: &Battle) -> impl PartialEq + use<> {
    let view = battle.view(Side::A);
    Side::BOTH.map(|side| {
        let active = view.active(side);
        let stages: Vec<_> = Stat::STAGED.iter().map(|&stat| view.stage(active, stat)).collect();
        (active, view.hp(active), view.status(active), stages, battle.choices(side))
    })
}

/// The HP that the events last told of each creature.
fn told_hp(events: &[Event]) -> HashMap<Who, u32> {
    let told = |event: &Event| match *event {
        Event::Hit { who, hp, .. }
        | Event::Hurt { who, hp, .. }
        | Event::Healed { who, hp, .. }
        | Event::FormChanged { who, hp, .. }
        | Event::Revived { who, hp, .. } => Some((who, hp)),
        Event::Fainted { who, .. } => Some((who, 0)),
        _ => None,
    };
    events.iter().filter_map(told).collect()
}

fn check_position(battle: &Battle) {
    let told = told_hp(battle.events());
    for side in Side::BOTH {
        let view = battle.view(side);
        for choice in view.choices() {
            let text = view.write_choice(side, choice);
            let read = view.read_choice(&text).map(|it| view.write_choice(side, it));
            assert_eq!(read, Ok(text), "a choice does not read back");
            assert_eq!(view.check(choice), Ok(()));
        }
        for who in members(battle, side) {
            let hp = view.hp(who);
            assert!(hp <= view.max_hp(who), "too much HP");
            assert_eq!(hp, *told.get(&who).unwrap_or(&view.max_hp(who)), "HP changed untold");
            for (slot, known) in view.moves(who).into_iter().enumerate() {
                assert!(view.pp(who, slot) <= known.pp() * 8 / 5, "too much PP");
            }
            assert!(Stat::STAGED.iter().all(|&stat| view.stage(who, stat).abs() <= 6));
        }
        let own = view.conditions(view.active(side));
        let held = [own, view.side_conditions(side), view.field_conditions()].concat();
        let rows = held.iter().map(|it| it.condition());
        let places: HashSet<_> =
            rows.map(|row| row.group().unwrap_or(row.name().as_str())).collect();
        assert_eq!(places.len(), held.len(), "a condition is there twice, or with a rival");
        let is_standing = members(battle, side).any(|who| view.hp(who) > 0);
        assert!(is_standing || view.outcome().is_some(), "a side fights on with nobody");
        let may_move = view.choices().iter().any(|it| !matches!(it, Choice::Switch(_)));
        assert!(!may_move || view.hp(view.active(side)) > 0, "a fainted creature may move");
    }
}
