//! Invariants of random play, over creatures made of random moves.

use golpe_battle::*;
use proptest::prelude::{ProptestConfig, any, prop, proptest};
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const EFFECTS: [&str; 22] = [
    "", "burn 30%", "freeze 30%", "paralyze", "toxic", "sleep", "confuse", "flinch 50%", "hits 2-5",
    "recoil 50%", "drain 50%", "heal 50%", "protect", "switch out", "recharge", "charge", "user faints",
    "user faints on hit", "damage 50%", "user attack +6 evasion +2", "target defense -6", "hits 2; switch out; recoil 33%",
];

/// Two teams of three, each creature knowing the two moves that the next numbers describe.
fn random_battle(numbers: &[u32], seed: u64) -> Battle {
    let mut pack = Pack::builder("random", Rules::Standard);
    let types = ["Rock", "Paper"];
    types.into_iter().for_each(|name| pack.add_type(Type::new(name)).unwrap());
    pack.set_multiplier("Rock", "Paper", 0.0).unwrap();
    for (index, &number) in numbers.iter().enumerate() {
        let described = |power| {
            let plain =
                Move::new(format!("m{index}"), types[number as usize % 2], power, 1 + number % 5);
            plain
                .with_accuracy(60 + number % 41)
                .with_effect(EFFECTS[number as usize / 7 % EFFECTS.len()])
                .unwrap()
        };
        // Some effects suit only an attack, and some only a status move.
        let mut kinds = [described(1 + number % 150), described(0).with_category(Category::Status)];
        kinds.rotate_left(usize::from(number % 3 == 0));
        assert!(kinds.into_iter().any(|it| pack.add_move(it).is_ok()));
    }
    for (index, pair) in numbers.chunks(2).enumerate() {
        let species = Species::new(format!("c{index}"), [types[index % 2]], 1 + pair[0] % 99);
        let moves = [2 * index, 2 * index + 1].map(|slot| format!("m{slot}"));
        pack.add_species(species.with_stats([80, 80, 80, 80, 1 + pair[1] % 3]).with_moveset(moves))
            .unwrap();
    }
    let pack = pack.build();
    Battle::new(
        &Team::read(&pack, "c0,c1,c2").unwrap(),
        &Team::read(&pack, "c3,c4,c5").unwrap(),
        seed,
    )
    .unwrap()
}

fn check_position(battle: &mut Battle) {
    let saved = battle.save();
    let every = (0..14)
        .flat_map(|it| [Choice::Move(it), Choice::Switch(it)])
        .chain([Choice::Pass, Choice::Struggle]);
    for side in Side::BOTH {
        let legal = battle.choices(side);
        for choice in every.clone() {
            if legal.contains(&choice) {
                assert_eq!(
                    battle.view(side).read_choice(&battle.view(side).write_choice(side, choice)),
                    Ok(choice)
                );
                assert!(battle.clone().choose(side, choice).is_ok());
            } else {
                assert!(battle.choose(side, choice).is_err());
            }
        }
        let view = battle.view(side);
        for (member, creature) in view.team(side).members().iter().enumerate() {
            let who = Who::new(side, member);
            assert!(
                view.hp(who) <= creature.max_hp()
                    && (0..2).all(|it| view.pp(who, it) <= creature.max_pp(it))
            );
            assert!(Stat::STAGED.iter().all(|&stat| view.stage(who, stat).abs() <= 6));
        }
    }
    assert_eq!(battle.save(), saved, "a refused choice changed something");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 60, ..Default::default() })]

    #[test]
    fn random_play_keeps_the_invariants_and_ends_alike_across_saves(
        numbers in prop::collection::vec(any::<u32>(), 12), seed: u64,
    ) {
        let mut battle = random_battle(&numbers, seed);
        let (mut twin, mut bot) = (battle.clone(), Strategy::Random.bot(seed));
        while battle.outcome().is_none() {
            check_position(&mut battle);
            let side = Side::BOTH.into_iter().find(|&side| !battle.choices(side).is_empty()).unwrap();
            let choice = bot.choose(&battle.view(side));
            twin = Battle::restore(&twin.save()).unwrap();
            assert_eq!(battle.choose(side, choice).unwrap(), twin.choose(side, choice).unwrap());
            assert!(battle.view(side).turn() <= 1000);
        }
        assert_eq!(twin.save(), battle.save());
    }

    #[test]
    fn a_turn_lands_among_its_outcomes_whose_chances_sum_to_one(
        numbers in prop::collection::vec(any::<u32>(), 12), seed: u64,
    ) {
        let mut battle = random_battle(&numbers, seed);
        let outcomes = battle.outcomes(Some(Choice::Move(0)), Some(Choice::Move(1))).unwrap();
        assert!((outcomes.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
        battle.choose(Side::A, Choice::Move(0)).unwrap();
        battle.choose(Side::B, Choice::Move(1)).unwrap();
        let look = |battle: &Battle| {
            let view = battle.view(Side::A);
            Side::BOTH.map(|side| (view.hp(view.active(side)), view.status(view.active(side))))
        };
        assert!(outcomes.iter().any(|(outcome, _)| look(outcome) == look(&battle)));
    }
}

#[test]
fn a_restored_battles_pack_knows_the_foe_too() {
    let battle = Battle::restore(&random_battle(&Vec::from_iter(0..400), 1).save()).unwrap();
    let view = battle.view(Side::A);
    let knows = |foe: &Creature| {
        view.team(Side::A).pack().get_species(foe.species().name().as_str()).is_some()
    };
    assert!(view.team(Side::B).members().iter().all(knows));
}

#[test]
fn a_damaged_or_newer_save_is_refused() {
    let saved = random_battle(&[1; 12], 0).save();
    for (old, new, code) in [
        ("\"version\":1", "\"version\":4", "newer_save"),
        ("\"active\":0", "\"active\":5", "damaged_save"),
        ("\"pp\":[2,2]", "\"pp\":[9,2]", "damaged_save"),
        ("\"choices\"", "\"replacements\"", "damaged_save"),
        ("{", "[", "damaged_save"),
    ] {
        assert_eq!(Battle::restore(&saved.replace(old, new)).unwrap_err().code(), code, "{new}");
    }
}
