//! The invariants hold for packs that nobody should write: some drawn from the grammar, and some made to do harm.

mod cast;
mod clauses;

use std::panic::{AssertUnwindSafe, catch_unwind};

use golpe_odds::{Chance, Dice};

use self::cast::Part::{self, Ability, Attack, Condition, Form, Item, StatusMove, Type, Volatile};
use self::cast::{battle, pack};
use super::invariants::{check_play, seeds};
use crate::{Pack, Scope, Side, Solver};

fn any<'a, T>(dice: &mut Dice, list: &'a [T]) -> &'a T {
    &list[dice.one_of(list.len() as u32) as usize]
}

/// Whether a battle of the pack keeps the invariants. If not, the panic has said why.
fn holds(pack: &Pack, seed: u64) -> bool {
    let play = || check_play(battle(pack, seed), seed, |it, a, b| it.outcomes_up_to(300, a, b));
    catch_unwind(AssertUnwindSafe(play)).is_ok()
}

/// Clauses that a pack accepts in a cell of this part.
fn accepted_clauses(part: Part, dice: &mut Dice) -> Vec<String> {
    let is_accepted = |clause: &String| {
        let mut clause = Some(clause.clone());
        pack(0, |asked| clause.take_if(|_| asked == part).unwrap_or_default()).is_ok()
    };
    let is_move = matches!(part, Attack | StatusMove);
    std::iter::repeat_with(|| clauses::draw(dice, is_move)).filter(is_accepted).take(400).collect()
}

#[test]
fn packs_drawn_from_the_grammar_keep_the_invariants() {
    let seeds = seeds(300);
    let dice = &mut Dice::new(seeds.start);
    let clauses = Part::ALL.map(|part| accepted_clauses(part, dice));
    let (mut played, mut broken) = (0, Vec::new());
    for seed in seeds.clone() {
        let mut cells = Vec::new();
        let drawn = pack(seed, |part| {
            let count = dice.one_of(if matches!(part, Type | Form) { 2 } else { 6 });
            let cell: Vec<_> =
                (0..count).map(|_| any(dice, &clauses[part as usize]).as_str()).collect();
            cells.push((part, cell));
            cells[cells.len() - 1].1.join("; ")
        });
        // Clauses that are each accepted may be refused together.
        let Ok(drawn) = drawn else { continue };
        played += 1;
        if seed % 5 == 0 {
            // A debug build plays each of the solver's branches again at the ends of its band of HP.
            Solver::new().with_memory(0).solve(&battle(&drawn, seed).view(Side::A), || true);
        }
        if !holds(&drawn, seed) {
            println!("seed {seed} had {cells:?}");
            broken.push(seed);
        }
    }
    assert_eq!(broken, [0; 0]);
    assert!(2 * played > seeds.count(), "only {played} packs were accepted");
}

/// Gives every row of each part the same cell. A creature's conditions are like the others, unless they come first.
#[track_caller]
fn check_vicious(cells: &[(Part, &str)]) {
    for seed in seeds(3) {
        let cell = |part| {
            let covers = |given| given == part || (given, part) == (Condition, Volatile);
            cells.iter().find(|it| covers(it.0)).map_or("", |it| it.1).to_owned()
        };
        assert!(holds(&pack(seed, cell).unwrap(), seed), "seed {seed}");
    }
}

#[test]
fn reactions_that_set_each_other_off_come_to_an_end() {
    check_vicious(&[
        (
            Ability,
            "on entry or when stages change or when foe's stages change: speed +1, foe speed -1, speed -1",
        ),
        (
            Item,
            "when hp > 0: lose 1 hp, heal 1 hp; when item is lost: recover item, consume; when hit: consume",
        ),
    ]);
    check_vicious(&[
        (
            Ability,
            "on entry or on end: restart foe's ability, swap abilities with foe, stop its ability",
        ),
        (
            Item,
            "when eaten or after eating: recover item, eat at once, eat foe's item; between actions: eat",
        ),
    ]);
}

#[test]
fn conditions_that_start_and_end_each_other_come_to_an_end() {
    let all = "start Mark, start Blight, start Omen, start Wall, start Fog, start Haze";
    check_vicious(&[
        (Ability, &format!("on entry or when the field changes: {all}")),
        (Condition, &format!("on start or on restart: end this, {all}; on end: {all}")),
    ]);
}

#[test]
fn a_rival_that_comes_back_as_it_ends_does_not_break_its_group() {
    check_vicious(&[
        (StatusMove, "either start Fog or start Haze or start Blight or burn"),
        (
            Condition,
            "on end: start Fog, start Haze, start Blight, poison; fails 50%: start Blight, burn",
        ),
    ]);
}

#[test]
fn endless_switching_comes_to_an_end() {
    check_vicious(&[(Ability, "on entry or between actions: leave")]);
    check_vicious(&[(Ability, "on entry: force foe out; on leaving: force foe out, leave")]);
    check_vicious(&[(Ability, "when hp > 0: leave passing everything on, force foe out")]);
    check_vicious(&[(Ability, "on entry: revive an ally, foe faints; on leaving: faint")]);
    check_vicious(&[(
        Ability,
        "between actions: revive an ally; on entry unless has fainted: faint 50%",
    )]);
}

#[test]
fn moves_that_call_reflect_copy_and_repeat_themselves_come_to_an_end() {
    check_vicious(&[
        (Attack, "hits 2; target repeats its last move; after moving: user repeats its last move"),
        (StatusMove, "call a random move among Hex or Chant or Jab; target attack -1"),
        (Ability, "reflects moves; after foe moves: copy the move"),
    ]);
    check_vicious(&[
        (Attack, "strikes later as Omen"),
        (Volatile, ""),
        (
            Condition,
            "on start: remember the move; on end or on entry or when hit: land the remembered move",
        ),
        (Ability, "when hit: call an own move except Hex, end Omen, leave"),
    ]);
}

#[test]
fn huge_factors_do_not_overflow() {
    let numbers =
        ["base power", "power", "attacking stat", "defense", "speed", "weather damage", "damage"];
    let others =
        ["accuracy", "secondary chance", "weight", "healing", "indirect damage", "stage changes"];
    for factor in ["x64", "x64 at once", "x-64", "x0", "x1/10000"] {
        let cell: Vec<_> =
            numbers.iter().chain(&others).map(|number| format!("{number} {factor}")).collect();
        let cell = format!("{}; effectiveness taken x64; crit +20; priority +20", cell.join("; "));
        check_vicious(&[
            (Attack, "drain 100%; recoil 100%; target attack +12 speed -12 50%"),
            (StatusMove, "heal 100%; toxic; start Mark; start Wall; start Fog; start Omen"),
            (Ability, &cell),
            (Item, &cell),
            (Condition, &cell),
            (Type, &cell),
            (Form, &cell),
        ]);
    }
}

#[test]
fn huge_sums_do_not_overflow() {
    let huge = ["1000000"; 6].join(" x ");
    for sum in [&huge, &format!("0 - {huge} - {huge}"), &format!("(0 - {huge} - 1) / -1"), "1 / 0"]
    {
        let numbers =
            ["base power", "accuracy", "stab", "duration given"].map(|it| format!("{it} {sum}"));
        check_vicious(&[(Ability, &numbers.join("; ")), (StatusMove, "start Mark")]);
        check_vicious(&[
            (Attack, &format!("damage {sum}; drain 100%")),
            (StatusMove, &format!("start Mark; heal {sum} hp; target loses {sum} hp")),
            (Volatile, &format!("decoy; duration {sum}; on start: set count to {sum}")),
            (Item, &format!("when hit: note {sum}, restore amount x amount hp, pay amount hp")),
        ]);
    }
}

#[test]
fn more_conditions_than_fit_are_left_out() {
    let mut crowded = pack(0, |_| String::new()).unwrap().to_builder();
    for (index, scope) in
        [Scope::Creature, Scope::Position, Scope::Side, Scope::Field].into_iter().enumerate()
    {
        let names: Vec<_> = (0..20).map(|number| format!("C{index}n{number}")).collect();
        for name in &names {
            let row =
                super::condition(name, scope, "at end of turn: lose 1 hp").with_duration(1..=9);
            crowded.add_condition(row).unwrap();
        }
        let steps: Vec<_> = names.iter().map(|name| format!("start {name}")).collect();
        let effect = format!("{}; leave passing everything on", steps.join(", "));
        let row = crowded.so_far().moves()[index].clone();
        crowded.replace_move(row.with_effect(&effect).unwrap()).unwrap();
    }
    let crowded = crowded.build();
    assert!(seeds(3).all(|seed| holds(&crowded, seed)));
}

#[test]
fn forms_that_lead_to_each_other_come_to_an_end() {
    check_vicious(&[
        (Ability, "on entry or on end: change form to Ant for good, change form to Bee for good"),
        (
            Form,
            "when hp > 0: change form to Cat, transform into foe, regain own form; on tera: change form to Doe for good",
        ),
        (StatusMove, "transform into target; change form to Doe for good"),
    ]);
}

#[test]
fn a_side_that_may_choose_nothing_still_has_a_choice() {
    check_vicious(&[(Ability, "cannot choose moves; trapped; cannot move")]);
    check_vicious(&[
        (Ability, "on entry: start Mark; locks into first move; trapped; foe's pp cost +20"),
        (
            Volatile,
            "after foe moves: remember the move; locks into remembered move; forces remembered move",
        ),
        (StatusMove, "learn target's last move; borrow target's last move; charge; recharge"),
    ]);
}
