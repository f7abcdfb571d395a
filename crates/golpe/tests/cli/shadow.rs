use golpe_shadow::{Choice, Fight, Mode, Rival};
use serde_json::json;

use crate::golpe;

#[test]
fn two_shadows_with_one_public_history_print_the_same() {
    let played = |seed| {
        let mut fight = Fight::deal(Mode::Rival(Rival::Normal), seed);
        for choice in [Choice::Attack, Choice::Defend, Choice::Attack] {
            fight.play(choice).unwrap();
        }
        let public = fight.view().clone();
        fight.play_out(&mut Rival::Hard).unwrap();
        (seed, public, fight.view().opponent().unwrap().element())
    };
    let first = (0..)
        .map(played)
        .find(|(_, public, _)| public.belief().iter().all(|&it| it < 0.8))
        .unwrap();
    let second =
        (1..100_000).map(played).find(|other| other.1 == first.1 && other.2 != first.2).unwrap();
    for flag in ["", " --json", " --lang es"] {
        let [a, b] = [first.0, second.0].map(|seed| {
            golpe(&format!("shadow play --seed {seed}{flag}"), "attack\ndefend\ncoach\nattack\n")
        });
        assert!(a.out.lines().count() >= 5);
        assert_eq!((a.out, a.err), (b.out, b.err));
    }
}

#[test]
fn a_script_plays_to_the_reveal() {
    let lines = golpe(
        "shadow play --json --seed 1 --rival hard",
        "guess Nobody\n\n".to_owned() + &"attack\n".repeat(99),
    )
    .objects();
    assert_eq!(lines[0]["opponent"], json!({ "name": null, "type": null, "resistance": 10 }));
    assert_eq!(
        [&lines[1]["error"], &lines[2]["error"], &lines[3]["events"][0]["kind"]],
        ["unknown_creature", "unknown_choice", "round"]
    );
    let last = lines.last().unwrap();
    assert!(last["result"].is_string() && last["opponent"]["name"].is_string());
}

#[test]
fn a_fight_in_text_ends_with_its_review_and_debug_shows_the_rolls() {
    let run = golpe(
        "shadow play --seed 1 --lang es --debug",
        "reglas\n".to_owned() + &"atacar\n".repeat(99),
    );
    assert!(
        run.out.contains("Sospechosos")
            && run.out.contains("bloquea")
            && run.out.contains("Análisis"),
        "{run:?}"
    );
    assert!(run.err.starts_with("deal: player") && run.err.contains("needing under 75"));
}

#[test]
fn the_coach_has_null_for_what_it_does_not_value() {
    let spent =
        golpe("shadow coach --player water --rival hard --history guess:wind:right --json", "")
            .json();
    assert!(
        spent["belief"]["wind"] == 1.0 && spent["attack"].is_number() && spent["guess"].is_null()
    );
    let riposte = golpe("shadow coach --player water --variant riposte --json", "").json();
    assert!(riposte["belief"]["fire"].is_number() && riposte["attack"].is_null());
}

#[test]
fn a_simulation_keeps_to_the_types_given() {
    let tally = golpe(
        "shadow sim --player water --computer fire --rival hard --strategy hard --games 50 --json",
        "",
    )
    .json();
    assert_eq!(tally, json!({ "games": 50, "wins": 0, "draws": 50, "losses": 0 }));
}
