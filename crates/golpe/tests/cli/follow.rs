use serde_json::{Value, json};

use crate::golpe;

/// Two Chansey of 641 HP use Seismic Toss, and the record says that A is left with `hp`.
fn record(name: &str, hp: u32) -> Value {
    let paste = "Chansey\nAbility: Natural Cure\nTera Type: Normal\n- Seismic Toss";
    let side = |hp: u32, pp: u32| {
        let member = json!({ "hp": hp, "status": null, "item": null, "pp": [pp] });
        let choices = ["Seismic Toss", "tera Seismic Toss"];
        json!({ "active": 0, "stages": {}, "choices": choices, "members": [member] })
    };
    let after = json!({ "a": side(hp, 31), "b": side(541, 31) });
    json!({
        "name": name,
        "a": paste,
        "b": paste,
        "opening": { "a": side(641, 32), "b": side(641, 32) },
        "steps": [{ "a": "Seismic Toss", "b": "Seismic Toss", "after": after }],
    })
}

#[test]
fn each_battle_is_answered_in_order_and_one_that_strays_fails_the_command() {
    let mut long = record("true", 541);
    long["log"] = "x".repeat(200_000).into();
    let run = golpe("battle follow -", format!("\u{feff}{long}\r\n\r\n"));
    let answer = json!({ "name": "true", "followed": true, "step": null, "reason": null, "chances": [1.0, 1.0], "exact": true });
    assert_eq!((run.status, run.json()), (0, answer));

    let run = golpe("battle follow - --json", format!("{}\n{long}", record("doctored", 540)));
    let answers = run.objects();
    assert_eq!(
        (run.status, &answers[0]["step"], &answers[1]["followed"]),
        (1, &json!(0), &json!(true))
    );
    assert!(answers[0]["reason"].as_str().unwrap().contains("541, not 540"), "{run:?}");
}

#[test]
fn what_is_no_record_is_an_error_with_its_line() {
    let run = golpe("battle follow -", format!("{}\n\n{{}}\n", record("true", 541)));
    assert_eq!((run.status, run.objects().len()), (1, 1));
    assert!(run.err.contains("line 3: this is not a recorded battle"), "{run:?}");
    for (input, code) in
        [("\n".to_owned(), "no_records"), ("x".repeat(17 << 20), "record_too_long")]
    {
        let run = golpe("battle follow - --json", input);
        assert_eq!((run.status, &run.json()["error"]), (1, &json!(code)));
    }
}
