use super::*;

fn refusal(text: &str) -> String {
    Effect::read(text).unwrap_err().to_string()
}

#[test]
fn case_spacing_and_typographic_marks_do_not_matter() {
    assert_eq!(Effect::read(" Burn  10 % ;RECOIL 33%;"), Effect::read("burn 10%; recoil 33%"));
    assert_eq!(
        Effect::read("foe’s speed ×0.5 if hp<=1/3").unwrap(),
        Effect::read("foe's speed x0.5 if hp <= 1/3").unwrap()
    );
    assert_eq!(
        Effect::read("user attack +1, speed −1, 20%").unwrap(),
        Effect::read("user attack +1 speed -1 20%").unwrap()
    );
}

#[test]
fn a_slip_is_refused_with_the_mended_clause() {
    assert!(refusal("drain 50%; brun 10%").ends_with("`brun 10%`; try burn 10%"));
    assert!(refusal("burn 10").ends_with("try burn 10%"));
    let slip = refusal("when hit if touched: atacker loses 1/8");
    assert!(slip.ends_with("try when hit if touched: attacker loses 1/8"), "{slip}");
}

#[test]
fn plain_english_is_refused_with_the_clause_that_it_means() {
    for (written, meant) in [
        ("30% chance to burn", "burn 30%"),
        ("speed 2x if Rain", "speed x2 if Rain"),
        ("attack +50% if has status", "attack x1.5 if has status"),
        ("blocks burn and poison", "blocks burn or poison"),
        ("on entry attack +1", "on entry: attack +1"),
        ("when hit, attack +1", "when hit: attack +1"),
        ("attack x2, speed x2", "attack x2; speed x2"),
        ("when hit: attack +1 and heal 1/8", "when hit: attack +1, heal 1/8"),
        ("when touched: the attacker loses 1/8", "when touched: attacker loses 1/8"),
    ] {
        assert!(refusal(written).ends_with(&format!("try {meant}")), "{}", refusal(written));
    }
}

#[test]
fn an_unfinished_clause_is_told_what_may_follow() {
    let unfinished = refusal("on entry:");
    assert!(unfinished.contains("`on entry:` and then, for example, `start Rain`"), "{unfinished}");
    let astray = refusal("power x1.3 for Fire moves");
    assert!(astray.contains("`power x1.3` and then, for example, `if move is Fire`"), "{astray}");
}

#[test]
fn numbers_out_of_range_are_refused() {
    for text in ["burn 0%", "burn 101%", "hits 0", "user attack", "user hp +1", "user", "speed x65"]
    {
        assert!(Effect::read(text).is_err(), "{text}");
    }
}

#[test]
fn deep_brackets_are_read_quickly_or_refused() {
    let nested = |depth| format!("fails if {}hp > 1{}", "(".repeat(depth), ")".repeat(depth));
    assert!(Effect::read(&nested(50)).is_ok());
    assert!(refusal(&nested(5000)).contains("at most"));
}

#[test]
fn every_phrase_has_a_meaning_and_a_field_for_each_hole() {
    for table in Clause::kind().tables() {
        for phrase in table.phrases {
            assert!(!phrase.meaning.is_empty(), "{}", phrase.code);
            for spelling in phrase.spellings {
                assert_eq!(spelling.matches("{}").count(), phrase.holes.len(), "{spelling}");
            }
        }
    }
}
