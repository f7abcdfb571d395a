use serde_json::{Value, json};

use super::*;
use crate::{Category, Move, Rules, Species, Type};

/// Hare is the faster, and each has 341 HP. No record shows whether Daze has confused its target.
fn pack() -> Pack {
    let mut pack = Pack::builder("test", Rules::Standard);
    let status = |name| Move::new(name, "Plain", 0, 10).with_category(Category::Status);
    pack.add_type(Type::new("Plain")).unwrap();
    pack.add_move(status("Wait")).unwrap();
    pack.add_move(status("Daze").with_accuracy(30).with_effect("confuse").unwrap()).unwrap();
    for (name, speed) in [("Snail", 10), ("Hare", 100)] {
        let species = Species::new(name, ["Plain"], 100).with_moveset(["Wait", "Daze"]);
        pack.add_species(species.with_stats([100, 100, 100, 100, speed])).unwrap();
    }
    pack.build()
}

fn observation(snail_pp: [u32; 2], hare_pp: [u32; 2], hare_hp: u32) -> Value {
    let side = |hp: u32, pp: [u32; 2]| {
        let members = json!([{ "hp": hp, "pp": pp }]);
        json!({ "active": 0, "stages": {}, "choices": ["Wait", "Daze"], "members": members })
    };
    json!({ "a": side(341, snail_pp), "b": side(hare_hp, hare_pp) })
}

/// Snail uses Daze and then waits. If there is a third turn, Hare loses its move and ends with this HP.
fn follow_daze(last_hp: Option<u32>, effort: u64) -> Following {
    let mut steps = vec![
        json!({ "a": "Daze", "b": "Wait", "after": observation([10, 9], [9, 10], 341) }),
        json!({ "a": "Wait", "b": "Wait", "after": observation([9, 9], [8, 10], 341) }),
    ];
    steps.extend(
        last_hp.map(
            |hp| json!({ "a": "Wait", "b": "Wait", "after": observation([8, 9], [8, 10], hp) }),
        ),
    );
    let opening = observation([10, 10], [10, 10], 341);
    let record =
        json!({ "name": "", "a": "Snail", "b": "Hare", "opening": opening, "steps": steps });
    let record = serde_json::from_value(record).unwrap();
    follow_with_effort(&pack(), record, &TeamOptions::default(), effort)
}

#[test]
fn chances_are_exact_unless_a_position_was_set_aside() {
    let (whole, hasty) = (follow_daze(None, FIRST_EFFORT), follow_daze(None, 1));
    assert_eq!((whole.reason(), whole.is_exact()), (None, true));
    assert!((whole.chances()[2] - (1.0 - 0.3 * 0.33)).abs() < 1e-12);
    assert_eq!((hasty.reason(), hasty.is_exact()), (None, false));
}

#[test]
fn a_position_that_was_set_aside_is_taken_up_when_a_later_step_needs_it() {
    assert_eq!(follow_daze(Some(341 - 35), 1).reason(), None);
}

#[test]
fn a_battle_is_refused_only_when_every_position_has_been_tried() {
    let following = follow_daze(Some(341 - 36), 1);
    assert_eq!((following.step(), following.is_exact()), (Some(2), true));
}
