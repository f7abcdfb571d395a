//! The rules of stock codes and ids, and those that a game gives its own.

use golpe_battle::{Battle, Choice, Pack, Set, Side, Team, TeamOptions, Who};

use crate::{faults, game, move_entry, read};

const STOCK: &str = include_str!("../../packs/essentials/stock-effects.csv");

/// Two Efts. A's has a move of this power and code, and B's attacks, heals or waits.
struct Duel {
    battle: Battle,
}

const ATTACK: Choice = Choice::Move(0);
const HEAL: Choice = Choice::Move(1);
const WAIT: Choice = Choice::Move(2);

impl Duel {
    fn with(power: u32, code: &str) -> Self {
        let moves = [
            ("TESTED", power, code),
            ("MEND", 0, "HealUserHalfOfTotalHP"),
            ("WAIT", 0, "DoesNothingCongratulations"),
        ];
        let moves = moves.map(|(id, power, code)| move_entry(id, power, code)).concat();
        let pack = read(&game(&[("moves.txt", &moves)])).pack().unwrap().clone();
        let [a, b] =
            [["TESTED", "WAIT", "BUMP"], ["BUMP", "MEND", "WAIT"]].map(|moves| team(&pack, moves));
        Self { battle: Battle::new(&a, &b, 1).unwrap() }
    }

    fn turn(&mut self, a: usize, b: Choice) {
        let choices = self.battle.choices(Side::A);
        self.battle.choose(Side::A, choices[a.min(choices.len() - 1)]).unwrap();
        self.battle.choose(Side::B, b).unwrap();
    }

    fn lost(&self, side: Side) -> u32 {
        let view = self.battle.view(side);
        view.team(side).members()[0].max_hp() - view.hp(Who::new(side, 0))
    }
}

fn team(pack: &Pack, moves: [&str; 3]) -> Team {
    let mut options = TeamOptions::default();
    options.any_move = true;
    Team::new(pack, &[Set::new("Eft").with_moves(moves)], &options).unwrap()
}

#[test]
fn every_stock_code_is_simulated_as_an_attack_or_as_a_status_move() {
    let codes: Vec<_> =
        STOCK.lines().filter_map(|row| row.strip_prefix("code,")?.split(',').next()).collect();
    let entries = |code: &&str| {
        [0, 1, 60].map(|power| move_entry(&format!("{code}{power}"), power, code)).concat()
    };
    // Three codes bring in an ability or a form, which the game must then have.
    let meloetta = "[MELOETTA]\nBaseStats = 9,9,9,9,9,9\nAbilities = INSOMNIA,SIMPLE";
    let moves: String = codes.iter().map(entries).collect();
    let reading = read(&game(&[
        ("moves.txt", &moves),
        ("pokemon.txt", meloetta),
        ("pokemon_forms.txt", "[MELOETTA,1]"),
    ]));
    let is_simulated = |code: &&str| {
        [0, 1, 60].iter().any(|power| {
            reading
                .usable()
                .get_move(&format!("{code}{power}"))
                .is_some_and(|row| row.is_supported())
        })
    };
    let lacking: Vec<_> = codes.iter().filter(|code| !is_simulated(code)).collect();
    assert!(codes.len() > 250 && lacking.is_empty(), "{lacking:?}");
}

#[test]
fn bide_returns_twice_what_it_took_in_two_turns() {
    let mut duel = Duel::with(1, "MultiTurnAttackBideThenReturnDoubleDamage");
    duel.turn(0, WAIT);
    duel.turn(0, ATTACK);
    assert_eq!(duel.lost(Side::B), 0);
    duel.turn(0, WAIT);
    assert!(duel.lost(Side::A) > 0 && duel.lost(Side::B) == 2 * duel.lost(Side::A));
}

#[test]
fn heal_block_forbids_healing_for_five_turns() {
    let mut duel = Duel::with(0, "DisableTargetHealingMoves");
    let can_heal = [0, 1, 1, 1, 1].map(|choice| {
        duel.turn(choice, WAIT);
        duel.battle.choices(Side::B).contains(&HEAL)
    });
    assert_eq!(can_heal, [false, false, false, false, true]);
}

#[test]
fn magnitude_has_a_power_from_10_to_150() {
    let duel = Duel::with(1, "RandomPowerDoublePowerIfTargetUnderground");
    let outcomes = duel.battle.outcomes(Some(ATTACK), Some(WAIT)).unwrap();
    let damage: Vec<_> =
        outcomes.into_iter().map(|(battle, _)| Duel { battle }.lost(Side::B)).collect();
    // With equal stats at level 100, a power of 10 deals 8 to 10, and a critical hit of 150 deals 192.
    assert_eq!([damage.iter().min(), damage.iter().max()], [Some(&8), Some(&192)]);
}

#[test]
fn what_has_no_effect_is_a_warning_and_a_row_to_fill_the_most_used_first() {
    let more = [
        ("abilities.txt", "[GRIT]\nName = Grit\nDescription = Hits harder."),
        ("moves.txt", &move_entry("ZAP", 50, "OwnZap")),
        (
            "pokemon.txt",
            "TutorMoves = ZAP\n[MOLE]\nBaseStats = 9,9,9,9,9,9\nAbilities = GRIT\nMoves = 1,ZAP",
        ),
    ];
    let reading = read(&game(&more));
    assert_eq!(faults(&reading), [("abilities_without_effect", None)]);
    let rows: Vec<_> = reading.starting_effects().unwrap().lines().skip(1).collect();
    assert_eq!(rows, ["code,OwnZap,2,ZAP,,", "ability,GRIT,1,Grit: Hits harder.,,"]);

    let filled =
        ("golpe-effects.csv", "kind,id,effect,like\ncode,OwnZap,paralyze 30%,\nability,GRIT,,Guts");
    let reading = read(&game(&[&more[..], &[filled]].concat()));
    assert_eq!((faults(&reading), reading.starting_effects()), (vec![], None));
    assert_eq!(reading.usable().find_move("ZAP").unwrap().effect(), "paralyze 30%");
}

#[test]
fn a_mistake_in_a_games_table_is_told_by_its_line() {
    let table =
        ("golpe-effects.csv", "kind,id,effect\nability,TORRENT,atack x2\nitem,NOTHING,attack x2");
    assert_eq!(
        faults(&read(&game(&[table]))),
        [("unknown_effect", Some(2)), ("unused_row", Some(3))]
    );
}
