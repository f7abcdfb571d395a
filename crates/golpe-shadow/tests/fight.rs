//! Playing fights.

use golpe_shadow::*;

const NORMAL: Mode = Mode::Rival(Rival::Normal);

/// A fight in which Burbo faces this shadow.
fn against(shadow: Creature, mode: Mode) -> Fight {
    let reveals = |fight: &Fight| {
        let mut fight = fight.clone();
        fight.play_out(&mut Rival::Hard).unwrap();
        fight.view().opponent() == Some(shadow)
    };
    (0..).map(|seed| Fight::deal_as(Creature::Burbo, mode, seed)).find(reveals).unwrap()
}

#[test]
fn every_pair_of_different_creatures_is_dealt_and_no_other() {
    let deal = |seed| {
        let mut fight = Fight::deal(NORMAL, seed);
        fight.play_out(&mut Rival::Hard).unwrap();
        (fight.view().you(), fight.view().opponent().unwrap())
    };
    let pairs: std::collections::HashSet<_> = (0..1000).map(deal).collect();
    assert!(pairs.len() == 56 && pairs.iter().all(|(you, opponent)| you != opponent));
}

#[test]
fn a_right_card_reveals_and_halves_the_opponent_and_a_wrong_one_halves_you() {
    for (named, resistances, opponent) in
        [(Creature::Nimbo, [10, 5], Some(Creature::Nimbo)), (Creature::Papalo, [5, 10], None)]
    {
        let mut fight = against(Creature::Nimbo, NORMAL);
        fight.play(Choice::Guess(named)).unwrap();
        assert_eq!((fight.view().resistances(), fight.view().opponent()), (resistances, opponent));
        assert_eq!(fight.view().choices(), [Choice::Attack, Choice::Defend]);
        assert_eq!(fight.play(Choice::Guess(named)).unwrap_err().code(), "card_spent");
    }
}

#[test]
fn a_bad_name_is_refused_and_the_card_is_kept() {
    let mut fight = against(Creature::Nimbo, NORMAL);
    let before = fight.clone();
    assert_eq!(fight.play("GUESS búrbo".parse().unwrap()).unwrap_err().code(), "own_creature");
    assert!("guess Nimbus".parse::<Choice>().unwrap_err().to_string().contains("nearest: Nimbo"));
    assert_eq!(fight, before);
}

#[test]
fn in_the_riposte_nobody_defends_twice_running_card_or_no_card() {
    let mut fight = against(Creature::Guijo, Mode::Riposte);
    fight.play(Choice::Defend).unwrap();
    fight.play(Choice::Guess(Creature::Nimbo)).unwrap();
    assert_eq!(fight.play(Choice::Defend).unwrap_err().code(), "defended_last");
    for seed in 0..200 {
        let mut fight = Fight::deal(Mode::Riposte, seed);
        let acts: Vec<_> = (fight.play_out(&mut Rival::Easy).unwrap().iter())
            .filter_map(|event| {
                if let Event::Round { opponent, .. } = event { Some(*opponent) } else { None }
            })
            .collect();
        assert!(!acts.windows(2).any(|pair| pair == [Act::Defend; 2]));
        assert_eq!(fight.view().belief().iter().sum::<f64>(), 1.0, "the truth was ruled out");
    }
}

#[test]
fn a_saved_fight_goes_on_as_it_would_have() {
    let mut fight = Fight::deal(NORMAL, 3);
    fight.play(Choice::Defend).unwrap();
    let mut restored = Fight::restore(&fight.save()).unwrap();
    assert_eq!(restored.play_out(&mut Rival::Easy), fight.play_out(&mut Rival::Easy));
    let newer = fight.save().replace("\"version\":1", "\"version\":2");
    assert_eq!(Fight::restore(&newer).unwrap_err().code(), "newer_save");
    assert_eq!(Fight::restore("{}").unwrap_err().code(), "damaged_save");
}

#[test]
fn every_matchup_comes_out_in_simulation() {
    const GAMES: u64 = 4000;
    let recorded: serde_json::Value =
        serde_json::from_str(include_str!("data/shadow-matchups.json")).unwrap();
    for mut rival in [Rival::Easy, Rival::Hard] {
        for (mine, theirs) in Element::ALL.into_iter().flat_map(|a| Element::ALL.map(|b| (a, b))) {
            let simulation =
                Simulation::new(Mode::Rival(rival), 1).with_types(Some(mine), Some(theirs));
            let tally = simulation.play(&mut rival, 0..GAMES).unwrap();
            for (name, count) in
                [("win", tally.wins), ("draw", tally.draws), ("loss", tally.losses)]
            {
                let chance =
                    recorded[rival.code()][mine.code()][theirs.code()][name].as_f64().unwrap();
                let expected = chance * GAMES as f64;
                let allowed = 4.0 * (expected * (1.0 - chance)).sqrt() + 1.0;
                assert!(
                    (count as f64 - expected).abs() < allowed,
                    "{rival:?} {mine:?} {theirs:?} {tally:?}"
                );
            }
        }
    }
}
