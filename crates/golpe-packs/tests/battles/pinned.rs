//! The battles of release 0.1.0, which every later release must play the same.
//!
//! A battle is made from its name alone, such as `gen9-trained/17`. The files in `data/pinned` hold
//! the digest of each one's events, and for some the tally of a simulation from the same start.
//! Those files are never rewritten, so nothing here may change which battles are made. To pin more,
//! add a group with a file of its own.
//!
//! To see where a battle diverges, run this here and on a commit that passes, and diff the two files:
//!
//! ```sh
//! GOLPE_DUMP_BATTLE=gen9-trained/17 GOLPE_DUMP_TO="$PWD/events.jsonl" \
//!     cargo test -p golpe-packs --test battles pinned::dump -- --ignored
//! ```

mod digest;
mod generator;
mod groups;
mod packs;

use std::collections::BTreeSet;
use std::fmt::Write;

use golpe_battle::{Battle, Bot, Event, Outcome, Side, Simulation};
use groups::{Case, Group};

/// One battle in this many also has a tally. It is odd, so that each pairing of bots gets some.
const TALLY_EVERY: usize = 25;

#[test]
fn classic_battles_are_as_released() {
    let seen = check(&groups::CLASSIC);
    seen.assert_has("event", &["passed"]);
    seen.assert_has("ending", &["win", "early draw"]);
}

#[test]
fn invented_classic_battles_are_as_released() {
    let seen = check(&groups::INVENTED_CLASSIC);
    seen.assert_has("event", &["passed", "immune"]);
    seen.assert_has("slot", &["4", "11"]);
    seen.assert_has("ending", &["win", "early draw"]);
}

#[test]
fn gen9_battles_with_default_moves_are_as_released() {
    check(&groups::GEN9_NAMED);
}

#[test]
fn gen9_battles_with_chosen_moves_are_as_released() {
    let seen = check(&groups::GEN9_TRAINED);
    seen.assert_has("move", &packs::gen9_moves());
}

#[test]
fn battles_of_a_format_1_pack_are_as_released() {
    check(&groups::FORMAT_1);
}

#[test]
fn invented_standard_battles_are_as_released() {
    let seen = check(&groups::INVENTED_STANDARD);
    seen.assert_has("clause", packs::GENERAL_CLAUSES);
    seen.assert_has("clause", packs::ATTACK_CLAUSES);
    seen.assert_has("clause", &["protect"]);
    seen.assert_has("effect", packs::ODD_ATTACKS);
    seen.assert_has("effect", packs::ODD_STATUS_MOVES);
    seen.assert_has("obstacle", &["sleep", "freeze", "flinch", "paralysis", "recharge"]);
    seen.assert_has("cause", &["recoil", "sacrifice", "confusion", "burn", "poison"]);
    // Only classic rules have `passed`, and their tests ask for it.
    let kinds = digest::EVENT_FIELDS.iter().map(|&(kind, _)| kind);
    seen.assert_has("event", &kinds.filter(|&kind| kind != "passed").collect::<Vec<_>>());
}

#[test]
fn stalemates_are_as_released() {
    for group in [&groups::CLASSIC_STALEMATE, &groups::STANDARD_STALEMATE] {
        check(group).assert_has("ending", &["draw at turn 1000"]);
    }
}

#[test]
#[ignore = "a tool that writes one battle's events; see the top of this file"]
fn dump() {
    let name = std::env::var("GOLPE_DUMP_BATTLE").expect("GOLPE_DUMP_BATTLE names a battle");
    let path = std::env::var("GOLPE_DUMP_TO").expect("GOLPE_DUMP_TO names a file");
    let (group, number) = name.split_once('/').expect("a battle's name is like `classic/17`");
    let group = groups::ALL.iter().find(|known| known.name == group).expect("a group's name");
    let case = group.case(&(group.pack)(), number.parse().expect("a battle's number"));
    std::fs::write(path, digest::json_lines(play(&case).events())).unwrap();
}

/// Plays a group's battles, and panics with one that differs from its record.
fn check(group: &Group) -> Seen {
    let pack = (group.pack)();
    let records: Vec<_> = group.records.lines().collect();
    assert_eq!(records.len(), group.size, "the records of {}", group.name);
    let mut seen = Seen::default();
    let mut differing = Vec::new();
    for (number, expected) in records.iter().enumerate() {
        let case = group.case(&pack, number);
        let battle = play(&case);
        if record(&case, &battle) != *expected {
            differing.push(number);
        }
        seen.add(&case, &battle);
    }
    // Those without a tally come first: their events surely differ, so a dump shows where.
    differing.sort_by_key(|number| number.is_multiple_of(TALLY_EVERY));
    if let Some(&first) = differing.first() {
        let case = group.case(&pack, first);
        let battle = play(&case);
        panic!(
            "{case}\n{events}\n{count} of {size} battles differ from release 0.1.0, \
             starting with {numbers:?}. The first is above.\n\
             pinned: {expected}\nplayed: {actual}\n\
             The top of pinned.rs says how to find where it diverges.",
            events = digest::json_lines(battle.events()),
            count = differing.len(),
            size = group.size,
            numbers = &differing[..differing.len().min(10)],
            expected = records[first],
            actual = record(&case, &battle),
        );
    }
    seen
}

fn play(case: &Case) -> Battle {
    let mut battle = case.start.clone();
    let mut bots = case.players.map(|(strategy, seed)| strategy.bot(seed));
    while battle.outcome().is_none() {
        let is_asked = |&side: &Side| !battle.choices(side).is_empty();
        let side = Side::BOTH.into_iter().find(is_asked).expect("a side is asked until the end");
        let choice = bots[side as usize].choose(&battle.view(side));
        battle.choose(side, choice).unwrap_or_else(|error| panic!("{case}\n{error}"));
    }
    battle
}

/// A battle's line in its group's file.
fn record(case: &Case, battle: &Battle) -> String {
    let mut line = format!("{} {:016x}", case.name, digest::of_events(battle.events()));
    if case.number.is_multiple_of(TALLY_EVERY) {
        let [(a, _), (b, _)] = case.players;
        let tally = Simulation::new(&case.start, a, b, case.seed).play(10..110);
        write!(line, " a_wins={} b_wins={}", tally.a_wins, tally.b_wins).unwrap();
        write!(line, " draws={} turns={}", tally.draws, tally.turns).unwrap();
    }
    line
}

/// What came up in a group's battles, to show that the digests cover it.
#[derive(Default)]
struct Seen {
    /// A topic and an instance of it, such as `cause` and `burn`.
    facts: BTreeSet<(&'static str, String)>,
    /// The events' variants so far, which spares turning most events into JSON a second time.
    variants: Vec<std::mem::Discriminant<Event>>,
}

impl Seen {
    fn add(&mut self, case: &Case, battle: &Battle) {
        let mut turn = 0;
        let mut used = BTreeSet::new();
        for event in battle.events() {
            if !self.variants.contains(&std::mem::discriminant(event)) {
                self.variants.push(std::mem::discriminant(event));
                self.note_field("event", event, "kind");
            }
            match *event {
                Event::Turn { number, .. } => turn = number,
                Event::Used { who, slot, .. } => {
                    _ = used.insert((who.side as usize, who.member, slot))
                }
                Event::Stopped { .. } => self.note_field("obstacle", event, "by"),
                Event::Hurt { .. } => self.note_field("cause", event, "cause"),
                _ => {}
            }
        }
        for (side, member, slot) in used {
            let known = &case.teams[side].members()[member].moves()[slot];
            self.note("slot", &slot.to_string());
            self.note("move", known.name().as_str());
            self.note("effect", known.effect());
            for clause in known.effect().split("; ") {
                self.note("clause", clause);
            }
        }
        let ending = match battle.outcome() {
            Some(Outcome::Draw) if turn == 1000 => "draw at turn 1000",
            Some(Outcome::Draw) => "early draw",
            _ => "win",
        };
        self.note("ending", ending);
    }

    fn note(&mut self, topic: &'static str, instance: &str) {
        self.facts.insert((topic, instance.to_owned()));
    }

    fn note_field(&mut self, topic: &'static str, event: &Event, field: &str) {
        self.note(topic, serde_json::to_value(event).unwrap()[field].as_str().unwrap());
    }

    #[track_caller]
    fn assert_has(&self, topic: &'static str, instances: &[&str]) {
        let is_missing = |instance: &&&str| !self.facts.contains(&(topic, instance.to_string()));
        let missing: Vec<_> = instances.iter().filter(is_missing).collect();
        assert!(missing.is_empty(), "no battle has the {topic} {missing:?}");
    }
}
