//! The suspects, the advice and the review.

use golpe_shadow::*;
use serde_json::Value;

const VALUES: [(Rival, f64); 3] =
    [(Rival::Easy, 0.732931), (Rival::Normal, 0.673617), (Rival::Hard, 0.590764)];

#[test]
fn every_recorded_belief_and_value() {
    let rows: Vec<Value> =
        include_str!("data/shadow-coach.jsonl").lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(rows.len(), 60);
    for row in rows {
        let player = Element::named(row["player"].as_str().unwrap()).unwrap();
        let mode = Mode::Rival(serde_json::from_value(row["rival"].clone()).unwrap());
        let view = View::from_history(player, mode, row["history"].as_str().unwrap()).unwrap();
        for (element, chance) in Element::ALL.into_iter().zip(view.belief()) {
            assert!(
                (chance - row["belief"][element.code()].as_f64().unwrap()).abs() < 1e-9,
                "{row}"
            );
        }
        let advice = Advice::of(&view).unwrap();
        let guess = advice.best_guess().map(|(_, value)| value);
        for (name, value) in [
            ("attack", advice.value(Choice::Attack)),
            ("defend", advice.value(Choice::Defend)),
            ("guess", guess),
        ] {
            assert_eq!(value.is_some(), !row[name].is_null(), "{row}");
            assert!(
                value.zip(row[name].as_f64()).is_none_or(|(a, b)| (a - b).abs() < 1e-5),
                "{name} {value:?} {row}"
            );
        }
    }
}

#[test]
fn best_play_is_worth_the_known_values_and_the_coach_earns_them() {
    const GAMES: u64 = 20_000;
    for (rival, value) in VALUES {
        let par = |you| Advice::of(&View::opening(you, Mode::Rival(rival))).unwrap().best().1;
        let mean = Creature::ALL.map(par).iter().sum::<f64>() / 8.0;
        assert!((mean - value).abs() < 1e-5, "{rival:?} {mean}");
        let tally =
            Simulation::new(Mode::Rival(rival), 1).play(&mut Coach::new(), 0..GAMES).unwrap();
        let earned = (tally.wins as f64 + tally.draws as f64 / 2.0) / GAMES as f64;
        assert!((earned - value).abs() < 4.0 * 0.5 / (GAMES as f64).sqrt(), "{rival:?} {tally:?}");
    }
}

#[test]
fn an_impossible_history_is_refused_at_its_token() {
    let (normal, ended) = (Mode::Rival(Rival::Normal), "hit/hit ".repeat(11));
    for (mode, history, code, position) in [
        (normal, "hit/hit hit-hit", "bad_history_token", 2),
        (normal, "blocked/hit", "impossible_history", 1),
        (normal, "hit/miss", "impossible_history", 1),
        (normal, "miss/hit guess:water:right", "impossible_history", 2),
        (normal, "guess:wind:wrong guess:wind:right", "card_spent", 2),
        (normal, &ended, "fight_over", 11),
        (Mode::Rival(Rival::Hard), "hit/defend", "impossible_history", 1),
        (Mode::Riposte, "defend/hit defend/hit", "defended_last", 2),
    ] {
        let error = View::from_history(Element::Fire, mode, history).unwrap_err();
        assert_eq!((error.fault().code(), error.position()), (code, position), "{history}");
    }
}

#[test]
fn each_suspect_that_is_ruled_out_has_its_reason() {
    let alibis = |player, mode, history| {
        let suspects = View::from_history(player, mode, history).unwrap().suspects();
        suspects.iter().map(|suspect| suspect.alibi).collect::<Vec<_>>()
    };
    let [you, it, named] = [Alibi::YouMissed, Alibi::ItMissed, Alibi::Named].map(Some);
    let found =
        alibis(Element::Water, Mode::Rival(Rival::Hard), "hit/miss miss/hit guess:earth:wrong");
    assert_eq!(found, [it, it, it, None, named, you, you]);
    // In the riposte, Fire always opens against Fire by defending.
    assert_eq!(alibis(Element::Fire, Mode::Riposte, "hit/hit")[2], Some(Alibi::ItChose));
}

#[test]
fn a_review_adds_up_and_blames_the_coach_for_nothing() {
    let mut wrong_twins = 0;
    for seed in 0..60 {
        let [mut coached, mut careless] =
            [(); 2].map(|()| Fight::deal(Mode::Rival(Rival::Normal), seed));
        assert_eq!(Review::of(coached.view()), None);
        coached.play_out(&mut Coach::new()).unwrap();
        careless.play_out(&mut Rival::Easy).unwrap();
        let [good, bad] = [&coached, &careless].map(|fight| {
            let review = Review::of(fight.view()).unwrap();
            let sum = review.par() + review.luck() - review.cost();
            assert!((sum - fight.view().result().unwrap().value()).abs() < 1e-6);
            review
        });
        assert!(
            good.moments().iter().all(|moment| moment.grade() == Grade::Best)
                && bad.cost() > good.cost()
        );
        wrong_twins += good
            .moments()
            .iter()
            .filter(|moment| moment.wrong_twin && moment.luck() <= 1e-9)
            .count();
    }
    assert!(wrong_twins > 0);
}

#[test]
fn among_names_that_win_alike_the_coach_gives_the_likeliest() {
    // Only Earth is left, and the fight is lost or won whatever the card does.
    for rounds in ["hit/defend ".repeat(9), "miss/hit ".repeat(8)] {
        let history = format!("miss/hit {rounds}");
        let view = View::from_history(Element::Water, Mode::Rival(Rival::Easy), &history).unwrap();
        let (named, _) = Advice::of(&view).unwrap().best_guess().unwrap();
        assert_eq!(named.element(), Element::Earth, "{history}");
    }
    for seed in 0..200 {
        let mut fight = Fight::deal(Mode::Rival(Rival::Normal), seed);
        while let Some(advice) = Advice::of(fight.view()) {
            let (named, _) = advice.best_guess().unwrap();
            let suspect = fight.view().suspects().into_iter().find(|it| it.creature == named);
            assert_eq!(suspect.unwrap().alibi, None, "seed {seed}");
            fight.play(Choice::Attack).unwrap();
        }
    }
}

#[test]
fn the_riposte_is_reviewed_against_the_equilibrium() {
    let recorded: Value = include_str!("data/shadow-riposte.json").parse().unwrap();
    let mut costly = 0;
    for seed in 0..60 {
        let mut fight = Fight::deal(Mode::Riposte, seed);
        fight.play_out(&mut Rival::Easy).unwrap();
        let view = fight.view();
        let review = Review::of(view).unwrap();
        let [mine, theirs] = [view.you(), view.opponent().unwrap()].map(|it| it.element() as usize);
        assert!((review.par() - recorded["value"][mine][theirs].as_f64().unwrap()).abs() < 1e-4);
        let sum = review.par() + review.luck() - review.cost();
        assert!((sum - view.result().unwrap().value()).abs() < 1e-6);
        costly += usize::from(review.cost() > 0.01);
    }
    assert!(costly > 10, "{costly}");
}

#[test]
fn in_the_riposte_the_card_costs_only_for_an_unlikely_name() {
    let cost_of_naming = |pick: fn(Vec<Suspect>) -> Suspect| {
        let mut fight = Fight::deal_as(Creature::Burbo, Mode::Riposte, 3);
        for _ in 0..3 {
            fight.play(Choice::Attack).unwrap();
        }
        let mut suspects = fight.view().suspects();
        suspects.sort_by(|a, b| a.chance.total_cmp(&b.chance));
        fight.play(Choice::Guess(pick(suspects).creature)).unwrap();
        fight.play_out(&mut Rival::Hard).unwrap();
        Review::of(fight.view()).unwrap().moments()[3].cost()
    };
    assert_eq!(cost_of_naming(|suspects| suspects[6]), 0.0);
    assert!(cost_of_naming(|suspects| suspects[0]) > 0.001);
}

#[test]
fn a_rematch_has_the_same_pair_and_an_earlier_view_is_as_it_was() {
    let mut fight = Fight::deal(Mode::Rival(Rival::Hard), 5);
    fight.play(Choice::Attack).unwrap();
    let after_one = fight.view().clone();
    fight.play_out(&mut Coach::new()).unwrap();
    assert_eq!(fight.view().earlier(1), after_one);

    let mut rematch = fight.rematch(6);
    assert_eq!(*rematch.view(), fight.view().earlier(0));
    rematch.play_out(&mut Coach::new()).unwrap();
    assert_eq!(rematch.view().opponent(), fight.view().opponent());
    assert_eq!(rematch.view().outlook(), rematch.view().result().unwrap().value());
}
