//! Effects as a designer writes them: each works in battle, or is refused with its place.

use golpe_battle::{Battle, Choice, Pack, Side, Stat, Status, Team, Who};
use golpe_packs::{Files, Level, Problem, ReadOptions, Reading};

const HP: u32 = 160;

/// A pack in which Hero has the ability Knack and may hold Charm.
#[derive(Default)]
struct Design {
    ability: &'static str,
    item: &'static str,
    /// The effect of the status move Trick.
    trick: &'static str,
    /// The scope, duration and effect of the condition Hex.
    hex: Option<(&'static str, &'static str, &'static str)>,
}

fn lead(side: Side) -> Who {
    Who::new(side, 0)
}

fn ability(effect: &'static str) -> Design {
    Design { ability: effect, ..Design::default() }
}

fn item(effect: &'static str) -> Design {
    Design { item: effect, ..Design::default() }
}

fn trick(effect: &'static str) -> Design {
    Design { trick: effect, ..Design::default() }
}

fn hex(scope: &'static str, duration: &'static str, effect: &'static str) -> Design {
    Design { hex: Some((scope, duration, effect)), ..trick("start Hex") }
}

impl Design {
    fn read(&self) -> Reading {
        let Self { ability, item, trick, hex } = self;
        let (scope, duration, hex) = hex.unwrap_or(("creature", "", ""));
        let mut files = Files::new("design");
        files.add("pack.toml", "format = 2");
        files.add("types.csv", "x,Plain,Fire,Rock\nPlain,1,1,1\nFire,1,1,1\nRock,1,2,1");
        files.add(
            "moves.csv",
            format!(
                "name,type,power,pp,category,accuracy,flags,effect\n\
                 Trick,Plain,0,20,status,,,\"{trick}\"\n\
                 Wait,Plain,0,20,status,,,never fails\n\
                 Jab,Plain,0,20,physical,,contact,damage 40\n\
                 Ember,Fire,60,20,special,,,"
            ),
        );
        let body = format!("80,80,80,80,80,{HP},Trick|Wait|Jab|Ember");
        files.add(
            "creatures.csv",
            format!(
                "name,type1,speed,hp,attack,defense,sp_attack,sp_defense,fixed_hp,moves,abilities\n\
                 Hero,Plain,60,{body},Knack\nFoe,Plain,80,{body},\nSpare,Fire,80,{body},"
            ),
        );
        files.add("abilities.csv", format!("name,effect\nKnack,\"{ability}\""));
        files.add("items.csv", format!("name,effect\nCharm,\"{item}\""));
        files.add(
            "conditions.csv",
            format!(
                "name,scope,duration,group,effect\nHex,{scope},{duration},,\"{hex}\"\n\
                 Rain,field,5,weather,\nSun,field,5,weather,"
            ),
        );
        golpe_packs::read(&files, &ReadOptions::default())
    }

    fn errors(&self) -> Vec<String> {
        let reading = self.read();
        let errors = reading.problems().iter().filter(|problem| problem.level() == Level::Error);
        let told =
            |it: &Problem| format!("{} {}:{} {it}", it.code(), it.file(), it.line().unwrap_or(0));
        errors.map(told).collect()
    }

    fn pack(&self) -> Pack {
        assert_eq!(self.errors(), [""; 0]);
        self.read().usable().clone()
    }

    /// Plays turns, each given as Hero's choice and the foe's.
    fn play(&self, turns: &[[&str; 2]]) -> Battle {
        let pack = self.pack();
        let moves = "- Trick\n- Wait\n- Jab\n- Ember";
        let team =
            |first| Team::read(&pack, &format!("{first}\n{moves}\n\nSpare\n{moves}")).unwrap();
        let mut battle = Battle::new(&team("Hero @ Charm"), &team("Foe"), 1).unwrap();
        for turn in turns {
            let choices: Vec<Choice> = (Side::BOTH.into_iter().zip(turn))
                .map(|(side, text)| battle.view(side).read_choice(text).unwrap())
                .collect();
            for (side, choice) in Side::BOTH.into_iter().zip(choices) {
                battle.choose(side, choice).unwrap();
            }
        }
        battle
    }

    /// The HP that Hero and the foe have lost after these turns.
    fn losses(&self, turns: &[[&str; 2]]) -> [u32; 2] {
        let battle = self.play(turns);
        Side::BOTH.map(|side| HP - battle.view(side).hp(lead(side)))
    }
}

const JABBED: [&str; 2] = ["Wait", "Jab"];
const TRICK: [&str; 2] = ["Trick", "Wait"];
const WAIT: [&str; 2] = ["Wait", "Wait"];

#[test]
fn an_ability_changes_a_number_while_its_tests_hold() {
    let blaze = ability("attacking stat x1.5 if move is Fire and hp <= 1/3");
    let healthy = [["Ember", "Wait"]];
    let hurt = [JABBED, JABBED, JABBED, ["Ember", "Wait"]];
    assert_eq!(blaze.losses(&healthy), ability("").losses(&healthy));
    assert!(blaze.losses(&hurt)[1] > ability("").losses(&hurt)[1] * 7 / 5);
}

#[test]
fn an_ability_reacts_however_its_moment_is_spelt() {
    for effect in [
        "when hit if move has contact: attacker loses 1/8",
        "when hit if move makes contact: attacker loses 1/8 of its hp",
        "On contact: opponent loses 1/8 max HP",
    ] {
        assert_eq!(ability(effect).losses(&[JABBED]), [40, 20], "{effect}");
        assert_eq!(ability(effect).losses(&[["Wait", "Ember"]])[1], 0, "{effect}");
    }
    let battle = ability("on switch in: foe attack -1").play(&[]);
    assert_eq!(battle.view(Side::A).stage(lead(Side::B), Stat::Attack), -1);
}

#[test]
fn an_ability_refuses_a_status() {
    for (effect, status) in
        [("", Some(Status::Sleep)), ("blocks sleep", None), ("immune to sleep", None)]
    {
        let battle = Design { trick: "sleep", ..ability(effect) }.play(&[["Wait", "Trick"]]);
        assert_eq!(battle.view(Side::A).status(lead(Side::A)), status, "{effect}");
    }
}

#[test]
fn an_ability_keeps_a_count() {
    let grudge =
        ability("when hit: set count to count + 1; when count = 2: set count to 0, foe loses 1/4");
    assert_eq!(grudge.losses(&[JABBED]), [40, 0]);
    assert_eq!(grudge.losses(&[JABBED; 3]), [120, 40]);
}

#[test]
fn an_item_costs_hp_or_is_used_up() {
    let orb = item("damage x5324/4096; after attacking: lose 1/10");
    let attack = [["Ember", "Wait"]];
    assert_eq!(orb.losses(&attack)[0], 16);
    assert!(orb.losses(&attack)[1] > item("").losses(&attack)[1]);

    let berry = item("when hp <= 1/2: consume, heal 1/4");
    assert_eq!(berry.losses(&[JABBED; 2]), [40, 0]);
    assert_eq!(berry.losses(&[JABBED; 3]), [80, 0]);
}

#[test]
fn a_move_asks_about_the_weather() {
    let thunder = trick("paralyze 30%; never misses if Rain; accuracy 50 if Sun");
    assert_eq!(thunder.errors(), [""; 0]);
    for effect in [
        "on entry: start Rain; each turn in Rain: heal 1/16",
        "on entry: start Rain; at the end of each turn while weather is Rain: heal 1/16 hp",
    ] {
        assert_eq!(ability(effect).losses(&[JABBED]), [30, 0], "{effect}");
    }
}

#[test]
fn a_hazard_hurts_whoever_enters() {
    let rocks = hex("side", "", "on entry: lose 1/8 by chart of Rock");
    let battle = rocks.play(&[TRICK, ["Wait", "switch Spare"]]);
    assert_eq!(battle.view(Side::A).hp(Who::new(Side::B, 1)), HP - 40);
}

#[test]
fn a_weather_covers_both_sides_until_it_ends() {
    let ash = hex("field", "3", "at end of turn unless is Fire: lose 1/16");
    assert_eq!(ash.losses(&[TRICK, WAIT, WAIT, WAIT]), [30, 30]);
}

#[test]
fn a_status_outlasts_a_switch_and_excludes_others() {
    let frostbite = Design {
        ability: "when touched: burn attacker",
        ..hex("status", "", "at end of turn: lose 1/16")
    };
    let turns = [TRICK, ["Wait", "switch Spare"], ["Wait", "switch Foe"], JABBED];
    assert_eq!(frostbite.losses(&turns), [40, 30]);
    assert_eq!(frostbite.play(&turns).view(Side::A).status(lead(Side::B)), None);
}

#[test]
fn a_status_with_a_duration_ends_even_after_a_switch() {
    let chill = hex("status", "3", "at end of turn: lose 1/16");
    let away = [TRICK, ["Wait", "switch Spare"], ["Wait", "switch Foe"]];
    let lost = |turns| chill.losses(&[&away[..], &vec![WAIT; turns]].concat());
    assert_eq!(lost(4), lost(5));
}

#[test]
fn a_clause_that_would_do_nothing_is_quoted_with_its_place() {
    let refused = |design: Design, code: &str, file: &str, clause: &str| {
        let errors = design.errors();
        let is_told = |error: &String| {
            error.starts_with(code)
                && error.contains(&format!("{file}.csv:2 "))
                && error.contains(&format!("`{clause}`"))
        };
        assert!(errors.first().is_some_and(is_told), "{clause}: {errors:?}");
    };
    for (clause, code) in [
        ("attack +1", "needs_moment"),
        ("drain 50%", "only_for_moves"),
        ("speed x2: heal 1/8", "no_sequel"),
        ("on start: attack +1", "misplaced_clause"),
        ("when hit: end this", "misplaced_clause"),
        ("attack x2 if layers > 1", "misplaced_clause"),
        ("decoy", "misplaced_clause"),
        ("on entry: target attack -1", "no_move"),
        ("at end of turn if move is Fire: heal 1/8", "no_move"),
        ("speed x2 if move is Fire", "no_move"),
        ("traps foes 50%", "no_chance"),
        ("accuracy +1", "accuracy_not_stage"),
        ("blocks Rain", "wrong_scope"),
        ("when given Rain: speed +1", "wrong_scope"),
    ] {
        refused(ability(clause), code, "abilities", clause);
    }
    refused(item("speed x2; breakable"), "misplaced_clause", "items", "breakable");
    for clause in ["airborne", "set count to 1", "on entry: attack +1", "suppresses weather"] {
        refused(trick(clause), "misplaced_clause", "moves", clause);
    }
    for (scope, clause) in [("creature", "on entry: lose 1/8"), ("field", "ends with setter")] {
        refused(hex(scope, "", clause), "wrong_scope", "conditions", clause);
    }
}

#[test]
fn a_name_of_another_kind_gets_the_words_that_take_it() {
    for (effect, meant) in [
        ("attack x2 if foe is poisoned", "has poison"),
        ("power x2 if move is contact", "move has contact"),
        ("immune to Fire", "blocks moves if move is Fire"),
    ] {
        let errors = ability(effect).errors();
        assert!(errors[0].ends_with(&format!("try `{meant}`")), "{errors:?}");
    }
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    for (effect, nearest) in [
        ("on entry: start Rian", "Rain"),
        ("speed x2 if raining", "Rain"),
        ("power x2 if move is Fier", "Fire"),
        ("power x2 if move has contcat", "contact"),
        ("blocks slep", "sleep"),
        ("attack x2 if holds Chram", "Charm"),
    ] {
        let errors = ability(effect).errors();
        assert!(errors[0].contains(&format!("nearest: {nearest}")), "{errors:?}");
    }
}
