use golpe_battle::{
    Battle, Choice, ChoiceError, Conditions, Forecast, Outcome, Setup, Side, Team, Who,
};
use golpe_packs::classic;

const LEARNSETS: [(&str, &[&str]); 3] = [
    ("Fuecoco", &["Tackle", "Round", "Ember"]),
    ("Mudkip", &["Tackle", "Water Gun"]),
    ("Rowlet", &["Tackle", "Leafage", "Razor Leaf"]),
];

fn team(names: &str) -> Team {
    Team::read(&classic(), names).unwrap()
}

fn say(battle: &mut Battle, side: Side, text: &str) -> Result<(), ChoiceError> {
    let choice = battle.view(side).read_choice(text)?;
    battle.choose(side, choice).map(drop)
}

fn turn(battle: &mut Battle, a: &str, b: &str) {
    say(battle, Side::A, a).and_then(|()| say(battle, Side::B, b)).unwrap();
}

fn hp(battle: &Battle, side: Side, member: usize) -> u32 {
    battle.view(side).hp(Who::new(side, member))
}

#[test]
fn every_cell_of_the_chart_in_both_languages() {
    let chart = [[1.0, 2.0, 0.5, 1.0], [0.5, 1.0, 2.0, 1.0], [2.0, 0.5, 1.0, 1.0], [1.0; 4]];
    for names in [["Water", "Fire", "Grass", "Normal"], ["agua", "FUEGO", "Planta", "normal"]] {
        let row = |attacking| {
            names.map(|defending| classic().effectiveness(attacking, &[defending]).unwrap())
        };
        assert_eq!(names.map(row), chart);
    }
}

#[test]
fn stab_for_every_creature_and_move() {
    let pack = classic();
    let bonuses = ["Fuecoco Ember", "Mudkip Water Gun", "Rowlet Leafage", "Rowlet Razor Leaf"];
    assert_eq!((pack.species().len(), pack.moves().len()), (3, 6));
    for species in pack.species() {
        for used in pack.moves() {
            let pair = format!("{} {}", species.name(), used.name());
            assert_eq!(
                species.stab(used),
                if bonuses.contains(&pair.as_str()) { 1.5 } else { 1.0 },
                "{pair}"
            );
        }
    }
}

#[test]
fn a_creature_can_use_exactly_its_learnset() {
    for (name, known) in LEARNSETS {
        for used in classic().moves() {
            let mut battle = Battle::new(&team(name), &team(name), 0).unwrap();
            let answer =
                say(&mut battle, Side::A, used.name().as_str()).map_err(|error| error.code());
            let knows = known.contains(&used.name().as_str());
            assert_eq!(answer, if knows { Ok(()) } else { Err("move_not_known") });
        }
    }
}

#[test]
fn moves_compare_equal_across_creatures() {
    let both = team("Fuecoco, Rowlet");
    let [fuecoco, rowlet] = [0, 1].map(|member| both.members()[member].moves());
    assert_eq!(fuecoco[0], rowlet[0]);
    assert_ne!(fuecoco[2], rowlet[1]);
}

#[test]
fn damage_is_rounded_down_once() {
    let mut battle = Battle::new(&team("Fuecoco"), &team("Rowlet"), 0).unwrap();
    turn(&mut battle, "ember", "razor-leaf");
    assert_eq!([hp(&battle, Side::A, 0), hp(&battle, Side::B, 0)], [268 - 41, 272 - 120]);
    let (pack, both) = (classic(), team("Rowlet, Fuecoco"));
    let [rowlet, fuecoco] = both.members() else { unreachable!() };
    let forecast = Forecast::new(
        &pack,
        rowlet,
        rowlet.moves()[2].name().as_str(),
        fuecoco,
        &Conditions::default(),
    )
    .unwrap();
    assert_eq!((forecast.rolls(), forecast.stab(), forecast.effectiveness()), (vec![41], 1.5, 0.5));
}

#[test]
fn side_a_strikes_first_and_the_fallen_do_not_act() {
    let mut battle = Battle::new(&team("Mudkip"), &team("Mudkip"), 0).unwrap();
    (0..4).for_each(|_| turn(&mut battle, "Water Gun", "Water Gun"));
    assert_eq!((hp(&battle, Side::A, 0), battle.outcome()), (20, Some(Outcome::Win(Side::A))));
}

#[test]
fn a_switch_comes_first_and_a_replacement_is_free() {
    let mut battle = Battle::new(&team("Fuecoco"), &team("Mudkip, Rowlet"), 0).unwrap();
    turn(&mut battle, "Ember", "switch Rowlet");
    assert_eq!([0, 1].map(|member| hp(&battle, Side::B, member)), [200, 152]);
    (0..2).for_each(|_| turn(&mut battle, "Ember", "Tackle"));
    assert_eq!(Side::BOTH.map(|side| battle.choices(side)), [vec![], vec![Choice::Switch(0)]]);
    say(&mut battle, Side::B, "switch mudkip").unwrap();
    assert_eq!((battle.view(Side::A).turn(), hp(&battle, Side::B, 0)), (3, 200));
}

#[test]
fn pp_runs_out_then_only_passing_is_left_and_at_last_it_is_a_draw() {
    let (a, b) = (Who::new(Side::A, 0), Who::new(Side::B, 0));
    let tired = [(a, 0, 1), (a, 1, 1), (b, 0, 0), (b, 1, 3)];
    let fresh = Setup::new(&team("Mudkip"), &team("Mudkip")).unwrap();
    let setup =
        tired.into_iter().try_fold(fresh, |setup, (who, slot, pp)| setup.with_pp(who, slot, pp));
    let mut battle = setup.unwrap().start(0).unwrap();
    turn(&mut battle, "Tackle", "Water Gun");
    let before = battle.save();
    assert_eq!(say(&mut battle, Side::A, "Tackle").unwrap_err().code(), "no_pp");
    assert_eq!(say(&mut battle, Side::A, "pass").unwrap_err().code(), "cannot_pass");
    assert_eq!(battle.save(), before);
    turn(&mut battle, "Water Gun", "Water Gun");
    assert_eq!(battle.choices(Side::A), [Choice::Pass]);
    turn(&mut battle, "pass", "Water Gun");
    assert_eq!(battle.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_thousand_turns_are_a_draw() {
    let both = team("Mudkip, Rowlet");
    let mut battle = Battle::new(&both, &both, 0).unwrap();
    for name in ["switch Rowlet", "switch Mudkip"].into_iter().cycle().take(1000) {
        assert_eq!(battle.outcome(), None);
        turn(&mut battle, name, name);
    }
    assert_eq!(battle.outcome(), Some(Outcome::Draw));
}
