//! Battles in which each side sees only what the other has shown.

use golpe_battle::replay::Scene;
use golpe_battle::{
    Battle, Bot, Choice, Effort, Event, Pack, Set, Setup, Side, Solver, Strategy, Team, View, Who,
};
use golpe_odds::{Chance, Dice};
use golpe_packs::{gen9_full, gen9_sample_teams};

use super::any_move;

fn secret(a: &Team, b: &Team, seed: u64) -> Battle {
    Setup::new(a, b).unwrap().with_secrets(true).start(seed).unwrap()
}

fn of_pastes(a: &str, b: &str) -> Battle {
    let [a, b] = [a, b].map(|paste| Team::read_with(&gen9_full(), paste, &any_move()).unwrap());
    secret(&a, &b, 1)
}

fn play(battle: &mut Battle, choices: [&str; 2]) {
    for (side, text) in Side::BOTH.into_iter().zip(choices).filter(|(_, text)| !text.is_empty()) {
        battle.choose(side, battle.view(side).read_choice(text).unwrap()).unwrap();
    }
}

/// Each foe that A has seen, as `Name HP: moves`.
fn foes(battle: &Battle) -> Vec<String> {
    let view = battle.view(Side::A);
    let describe = |member| {
        let who = Who::new(Side::B, member);
        let moves: Vec<_> = view.moves(who).iter().map(|known| known.name().as_str()).collect();
        format!("{} {}: {}", view.creature(who).name(), view.hp(who), moves.join(", "))
    };
    (0..view.team(Side::B).members().len()).map(describe).collect()
}

fn sample(index: u64) -> Vec<Set> {
    let pastes = gen9_sample_teams();
    Set::read_all(&gen9_full(), &pastes[index as usize % pastes.len()]).unwrap()
}

fn team(sets: &[Set]) -> Team {
    Team::new(&gen9_full(), sets, &any_move()).unwrap()
}

#[test]
fn a_foe_is_known_by_what_it_has_shown() {
    let mut battle = of_pastes(
        "Chansey\n- Seismic Toss\n- Splash",
        "Snorlax @ Leftovers\nAbility: Thick Fat\n- Splash\n- Curse\n\nGyarados @ Choice Band\nAbility: Intimidate\n- Waterfall",
    );
    let [snorlax, gyarados] = [0, 1].map(|member| Who::new(Side::B, member));
    assert_eq!(foes(&battle), ["Snorlax 100: "]);
    assert_eq!(battle.view(Side::A).unseen(Side::B), 1);
    assert!(battle.view(Side::A).item(snorlax).is_none());

    play(&mut battle, ["Seismic Toss", "Curse"]);
    // It has 461 - 100 + 28 of 461 HP.
    assert_eq!(foes(&battle), ["Snorlax 85: Curse"]);
    let view = battle.view(Side::A);
    assert_eq!(view.item(snorlax).unwrap().name().as_str(), "Leftovers");
    assert!(view.ability(snorlax).is_none());
    assert_eq!(view.pp(snorlax, 0), 15);

    play(&mut battle, ["Splash", "switch Gyarados"]);
    play(&mut battle, ["Splash", "Waterfall"]);
    let view = battle.view(Side::A);
    assert_eq!(view.ability(gyarados).unwrap().name().as_str(), "Intimidate");
    assert!(view.item(gyarados).is_none());
    assert!(!format!("{view:?}").contains("Choice Band"));
    assert!(format!("{:?}", battle.open_view(Side::A)).contains("Choice Band"));
}

#[test]
fn an_illusion_holds_through_a_switch_and_falls_to_a_hit() {
    let mut battle = of_pastes(
        "Chansey\n- Seismic Toss\n- Splash",
        "Zoroark\nAbility: Illusion\n- Nasty Plot\n- Agility\n\nPikachu\n- Splash\n\nGarchomp\n- Splash",
    );
    play(&mut battle, ["Splash", "Nasty Plot"]);
    play(&mut battle, ["Splash", "switch Pikachu"]);
    assert_eq!(foes(&battle), ["Garchomp 100: Nasty Plot", "Pikachu 100: "]);
    play(&mut battle, ["Splash", "switch Zoroark"]);
    play(&mut battle, ["Splash", "Agility"]);
    let view = battle.view(Side::A);
    assert_eq!(view.types(view.active(Side::B))[0].name().as_str(), "Dragon");
    let text = format!("{view:?}");
    assert!(!text.contains("Zoroark") && !text.contains("Illusion"));

    play(&mut battle, ["Seismic Toss", "Agility"]);
    assert_eq!(foes(&battle), ["Garchomp 100: Nasty Plot", "Pikachu 100: ", "Zoroark 62: Agility"]);
    let view = battle.view(Side::A);
    assert_eq!(view.active(Side::B).member, 2);
    assert_eq!(view.ability(view.active(Side::B)).unwrap().name().as_str(), "Illusion");
    let replayed = Scene::after(&view, usize::MAX);
    assert_eq!(
        replayed.side(Side::B).members.iter().map(|member| member.hp).collect::<Vec<_>>(),
        [100, 100, 62]
    );
}

#[test]
fn a_bot_is_fooled_by_an_illusion() {
    let battle = of_pastes(
        "Mew\n- Psychic\n- Tackle",
        "Zoroark\nAbility: Illusion\n- Splash\n\nMachamp\n- Splash",
    );
    let choice = |view: View| Strategy::Greedy.bot(0).choose(&view);
    assert_eq!(choice(battle.view(Side::A)), Choice::Move(0));
    assert_eq!(choice(battle.open_view(Side::A)), Choice::Move(1));
}

#[test]
fn a_screen_seems_to_last_its_usual_time_whatever_the_item() {
    let mut battle = of_pastes("Chansey\n- Splash", "Klefki @ Light Clay\n- Reflect\n- Splash");
    play(&mut battle, ["Splash", "Reflect"]);
    let turns = |view: View| view.side_conditions(Side::B)[0].turns_left();
    assert_eq!([turns(battle.view(Side::A)), turns(battle.view(Side::B))], [Some(4), Some(7)]);
}

#[test]
fn a_refusal_does_not_name_a_secret() {
    let mut battle =
        of_pastes("Chansey\n- Splash\n\nMew", "Dugtrio\nAbility: Arena Trap\n- Splash");
    assert_eq!(battle.choose(Side::A, Choice::Switch(1)).unwrap_err().code(), "barred_by_secret");
}

#[test]
fn the_solver_only_estimates() {
    let battle = of_pastes("Garchomp\n- Earthquake", "Pichu\nLevel: 5\n- Splash");
    assert!(Solver::new().solve(&battle.open_view(Side::A), || false).is_exact());
    let solution = Solver::new().solve(&battle.view(Side::A), || false);
    assert!(solution.is_estimated() && solution.value() > 0.9);
    assert_eq!([solution.low(), solution.high()], [0.0, 1.0]);
    assert!(solution.strategy(Side::B).is_empty());
}

/// The same team to look at, with one kind of secret changed.
fn with_other_secrets(mut sets: Vec<Set>, kind: u64, other: &[Set]) -> Vec<Set> {
    const ITEMS: [&str; 4] = ["Light Clay", "Choice Scarf", "Damp Rock", "Focus Sash"];
    const ABILITIES: [&str; 4] = ["Inner Focus", "Natural Cure", "Sturdy", "Magic Guard"];
    match kind {
        0 => sets[3..].clone_from_slice(&other[3..]),
        1 => sets[1..5].reverse(),
        _ => {}
    }
    let change = |(index, set): (usize, Set)| match kind {
        2 => set.with_item(ITEMS[index % 4]),
        3 => set.with_ability(ABILITIES[index % 4]),
        4 => set.with_evs([89, 81, 85, 85, 85, 85]).with_tera_type("Bug"),
        5 => {
            let mut moves: Vec<_> =
                set.moves().unwrap().into_iter().rev().map(str::to_owned).collect();
            moves[0] = "Mirror Coat".to_owned();
            moves.dedup();
            set.with_moves(moves)
        }
        _ => set,
    };
    sets.into_iter().enumerate().map(change).collect()
}

fn written_choices(battle: &Battle, side: Side) -> Vec<String> {
    let view = battle.open_view(side);
    view.choices().into_iter().map(|choice| view.write_choice(side, choice)).collect()
}

/// All that side A has been told: the events, its choices, its own PP, and how the foe came in.
fn public_history(battle: &Battle) -> String {
    let view = battle.view(Side::A);
    let pp: Vec<_> = (0..6)
        .flat_map(|member| (0..4).map(move |slot| (member, slot)))
        .map(|(member, slot)| view.pp(Who::new(Side::A, member), slot))
        .collect();
    let foe = view.active(Side::B);
    let looks = (
        view.creature(foe).name(),
        view.creature(foe).level(),
        view.creature(foe).gender(),
        view.hp(foe),
        view.status(foe),
    );
    format!("{:?} {:?} {pp:?} {looks:?}", view.events(), view.choices())
}

#[test]
fn battles_with_the_same_public_history_give_the_same_view_and_the_same_play() {
    let mut compared = [0; 6];
    for seed in super::invariants::seeds(36) {
        let (kind, dice) = (seed % 6, &mut Dice::new(seed));
        let (own, foe) = (team(&sample(seed)), sample(seed + 61));
        let other = with_other_secrets(foe.clone(), kind, &sample(seed + 130));
        let mut battles = [foe, other].map(|foe| secret(&own, &team(&foe), seed));
        while battles[0].outcome().is_none()
            && public_history(&battles[0]) == public_history(&battles[1])
        {
            let [one, two] = battles.each_ref().map(|battle| format!("{:?}", battle.view(Side::A)));
            if one != two {
                let alike = one.bytes().zip(two.bytes()).take_while(|(a, b)| a == b).count();
                let from = alike.saturating_sub(300);
                panic!("seed {seed}:\n{:.400}\n{:.400}", &one[from..], &two[from..]);
            }
            if !battles[0].choices(Side::A).is_empty() {
                let [one, two] = battles
                    .each_ref()
                    .map(|battle| Strategy::Tactician.bot(seed).choose(&battle.view(Side::A)));
                assert_eq!(one, two, "seed {seed}");
            }
            compared[kind as usize] += 1;

            let common = Side::BOTH.map(|side| {
                let mut choices = written_choices(&battles[0], side);
                choices.retain(|choice| written_choices(&battles[1], side).contains(choice));
                choices
                    .get(dice.one_of(choices.len().max(1) as u32) as usize)
                    .cloned()
                    .unwrap_or_default()
            });
            if common[1].is_empty() && !battles[0].choices(Side::B).is_empty() {
                break;
            }
            battles
                .iter_mut()
                .for_each(|battle| play(battle, common.each_ref().map(String::as_str)));
        }
    }
    assert!(compared.iter().all(|&count| count >= 10), "{compared:?}");
}

/// Plays a battle with secrets beside one without, and beside one that has been saved and restored.
fn check_play(a: &Team, b: &Team, seed: u64) {
    const STRATEGIES: [Strategy; 4] = [
        Strategy::Random,
        Strategy::Tactician,
        Strategy::Greedy,
        Strategy::Search(Effort::turns(30)),
    ];
    let (mut battle, mut open) = (secret(a, b, seed), Battle::new(a, b, seed).unwrap());
    let mut restored = Battle::restore(&battle.save()).unwrap();
    for step in 0..80 {
        if step % 20 == seed % 20 {
            restored = Battle::restore(&restored.save()).unwrap();
            Battle::restore(&battle.view(Side::A).sample(seed).save()).unwrap();
        }
        for side in Side::BOTH {
            let view = battle.view(side);
            assert_eq!(view.events(), restored.view(side).events(), "seed {seed}");
            check_scene(&view, seed);
        }
        let asked: Vec<_> =
            Side::BOTH.into_iter().filter(|&side| !battle.choices(side).is_empty()).collect();
        for side in asked {
            let bot = STRATEGIES[(step as usize + side as usize) % 4].bot(step);
            let choice = bot.clone().choose(&battle.view(side));
            assert_eq!(
                bot.clone().choose(&restored.view(side)),
                choice,
                "seed {seed}, step {step}"
            );
            for each in [&mut battle, &mut open, &mut restored] {
                each.choose(side, choice).unwrap();
            }
        }
        assert_eq!(battle.events(), open.events(), "seed {seed}");
    }
}

/// The events that a side has seen lead to the position that it sees.
fn check_scene(view: &View, seed: u64) {
    let (scene, foe) = (Scene::after(view, usize::MAX), view.side().foe());
    assert_eq!(scene.side(foe).active, view.active(foe), "seed {seed}");
    assert_eq!(
        scene.active(foe).item.map(|item| item.name()),
        view.item(view.active(foe)).map(|item| item.name()),
        "seed {seed}"
    );
    let is_telling = |event: &Event| matches!(event, Event::Used { who, .. } | Event::Disguised { who, .. } if who.side == foe);
    assert!(!view.events().iter().any(is_telling), "seed {seed}");
}

#[test]
fn secrets_change_no_battle_and_survive_a_save() {
    let zoroark = Set::new("Zoroark").with_level(85).with_item("Life Orb").with_moves([
        "U-turn",
        "Substitute",
        "Dark Pulse",
        "Memento",
    ]);
    for seed in super::invariants::seeds(24) {
        let mut foe = sample(seed + 100);
        foe[seed as usize % 3] = zoroark.clone();
        check_play(&team(&sample(seed)), &team(&foe), seed);
    }
}

#[test]
fn so_it_is_under_the_classic_and_the_core_rules() {
    let check = |pack: Pack, teams: [&str; 2]| {
        let [a, b] = teams.map(|text| Team::read(&pack, text).unwrap());
        (0..3).for_each(|seed| check_play(&a, &b, seed));
    };
    check(golpe_packs::classic(), ["Fuecoco, Mudkip", "Rowlet, Rowlet, Mudkip"]);
    check(
        golpe_packs::gen9(),
        [
            "Garchomp\n- Protect\n- Dragon Claw\n\nPikachu",
            "Heatran\n- Lava Plume\n\nLapras\n- Surf",
        ],
    );
}

#[test]
fn what_a_disguise_suffers_unnoticed_stays_unknown() {
    let mut battle = of_pastes(
        "Chansey\n- Seismic Toss\n- Splash",
        "Zoroark\nAbility: Illusion\n- Splash\n- Curse\n- Belly Drum\n\nPikachu\n- Splash\n\nGarchomp\n- Splash",
    );
    play(&mut battle, ["Seismic Toss", "Splash"]);
    for choice in
        ["switch Pikachu", "switch Zoroark", "Belly Drum", "switch Pikachu", "switch Zoroark"]
    {
        play(&mut battle, ["Splash", choice]);
    }
    assert!(foes(&battle).contains(&"Zoroark 62: Splash".to_owned()), "{:?}", foes(&battle));
}

#[test]
fn a_foe_can_revive_a_member_that_has_never_been_seen() {
    let [a, b] = ["Chansey\n- Splash", "Pawmot\n- Revival Blessing\n\nPikachu\n- Splash"]
        .map(|paste| Team::read_with(&gen9_full(), paste, &any_move()).unwrap());
    let setup = Setup::new(&a, &b).unwrap().with_secrets(true);
    let mut battle = setup.with_hp(Who::new(Side::B, 1), 0).unwrap().start(1).unwrap();
    play(&mut battle, ["Splash", "Revival Blessing"]);
    assert_eq!(battle.view(Side::A).sample(1).choices(Side::B), [Choice::Switch(1)]);
}
