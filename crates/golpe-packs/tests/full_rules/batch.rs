//! Many battles at once.

use golpe_battle::{Batch, Battle, Buffers, Outcome, Side, Strategy, Team, Who};
use golpe_odds::{Chance, Dice};
use golpe_packs::{gen9_full, gen9_sample_teams};

const PASS: u8 = 24;

struct Seats {
    observations: Vec<f32>,
    masks: Vec<i8>,
    rewards: Vec<f32>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
}

impl Seats {
    fn of(batch: &Batch) -> Self {
        let count = batch.seats();
        let mut seats = Self {
            observations: vec![9.0; count * Batch::FEATURES],
            masks: vec![9; count * Batch::ACTIONS],
            rewards: vec![9.0; count],
            terminated: vec![true; count],
            truncated: vec![true; count],
        };
        batch.observe(seats.buffers()).unwrap();
        seats
    }

    fn buffers(&mut self) -> Buffers<'_> {
        Buffers::new(
            &mut self.observations,
            &mut self.masks,
            &mut self.rewards,
            &mut self.terminated,
            &mut self.truncated,
        )
    }

    fn legal(&self, seat: usize) -> Vec<u8> {
        (0..Batch::ACTIONS as u8)
            .filter(|&action| self.masks[seat * Batch::ACTIONS + usize::from(action)] == 1)
            .collect()
    }

    fn random_actions(&self, dice: &mut Dice) -> Vec<u8> {
        let pick = |legal: Vec<u8>| legal[dice.one_of(legal.len() as u32) as usize];
        (0..self.rewards.len()).map(|seat| self.legal(seat)).map(pick).collect()
    }

    fn feature(&self, names: &[String], seat: usize, name: &str) -> f32 {
        self.observations
            [seat * Batch::FEATURES + names.iter().position(|listed| listed == name).unwrap()]
    }
}

fn samples(count: usize) -> Vec<Team> {
    gen9_sample_teams()[..count]
        .iter()
        .map(|paste| Team::read(&gen9_full(), paste).unwrap())
        .collect()
}

fn duel(a: &str, b: &str) -> Batch {
    let [a, b] =
        [a, b].map(|paste| [Team::read_with(&gen9_full(), paste, &super::any_move()).unwrap()]);
    Batch::new(&a, &b, 1, 0).unwrap()
}

/// Checks a seat's observation against the view of a battle that was played alike, with events.
fn check_observation(seats: &Seats, names: &[String], seat: usize, battle: &Battle) {
    let view = battle.view(Side::BOTH[seat % 2]);
    let (pack, foe) = (gen9_full(), view.side().foe());
    let row = |name: &str| (seats.feature(names, seat, name) * Batch::ID_SCALE) as usize;
    let seen = view.team(foe).members().len();
    for member in 0..6 {
        let (who, prefix) = (Who::new(foe, member), format!("foe.member.{member}"));
        assert_eq!(
            seats.feature(names, seat, &format!("{prefix}.is_known")),
            f32::from(member < seen)
        );
        if member < seen {
            let id = |part: &str| row(&format!("{prefix}.{part}")).checked_sub(1);
            assert_eq!(
                (seats.feature(names, seat, &format!("{prefix}.hp")) * 100.0).round() as u32,
                view.hp(who)
            );
            assert_eq!(
                id("item_id").map(|row| pack.items()[row].name()),
                view.item(who).map(|item| item.name())
            );
            assert_eq!(
                id("move_id.0").map(|row| pack.moves()[row].name()),
                view.creature(who).moves().first().map(|known| known.name())
            );
            if view.hp(who) > 0 {
                assert_eq!(
                    id("ability_id").map(|row| pack.abilities()[row].name()),
                    view.ability(who).map(|ability| ability.name())
                );
                assert_eq!(pack.species()[id("species_id").unwrap()].name(), view.form(who).name());
            }
        }
    }
}

#[test]
fn a_batch_plays_and_shows_what_single_battles_do() {
    let (teams, names, dice) = (samples(200), Batch::feature_names(), &mut Dice::new(1));
    let mut batch = Batch::new(&teams, &teams, 12, 5).unwrap();
    let mut battles: Vec<_> = (0..12).map(|index| batch.battle(index).unwrap()).collect();
    let (mut seats, mut decided) = (Seats::of(&batch), 0);
    for _ in 0..150 {
        let (actions, had_ended) = (seats.random_actions(dice), seats.terminated.clone());
        batch.step(&actions, seats.buffers()).unwrap();
        assert!(seats.observations.iter().all(|value| value.abs() <= 1.0));
        for (index, battle) in battles.iter_mut().enumerate() {
            if had_ended[2 * index] {
                *battle = batch.battle(index).unwrap();
                assert_eq!((battle.view(Side::A).turn(), seats.rewards[2 * index]), (0, 0.0));
                continue;
            }
            let asked: Vec<_> =
                Side::BOTH.into_iter().filter(|&side| !battle.choices(side).is_empty()).collect();
            for side in asked {
                battle
                    .choose(side, Batch::choice(actions[2 * index + side as usize]).unwrap())
                    .unwrap();
            }
            for side in Side::BOTH {
                let seat = 2 * index + side as usize;
                check_observation(&seats, &names, seat, battle);
                let reward =
                    battle.outcome().map_or(0.0, |outcome| 2.0 * outcome.value(side) - 1.0);
                assert_eq!(
                    (seats.terminated[seat], f64::from(seats.rewards[seat])),
                    (battle.outcome().is_some(), reward)
                );
                let legal: Vec<_> =
                    seats.legal(seat).into_iter().filter_map(Batch::choice).collect();
                let choices = battle.choices(side);
                assert!(
                    choices.iter().all(|choice| legal.contains(choice))
                        && legal.len() == choices.len().max(1)
                );
            }
            decided += usize::from(matches!(battle.outcome(), Some(Outcome::Win(_))));
        }
    }
    assert!(decided >= 12, "{decided}");
}

#[test]
fn a_step_allocates_nothing() {
    let (teams, dice) = (samples(200), &mut Dice::new(2));
    let mut batch = Batch::new(&teams, &teams, 64, 0).unwrap().with_foe(Some(Strategy::Random));
    let mut seats = Seats::of(&batch);
    for _ in 0..400 {
        let actions = seats.random_actions(dice);
        let counted = allocation_counter::measure(|| {
            assert_eq!(batch.step(&actions, seats.buffers()), Ok(0))
        });
        assert_eq!(counted.count_total, 0);
    }
}

#[test]
fn a_battle_plays_alike_in_a_batch_of_any_size_and_every_bot_beats_random_play() {
    let teams = samples(20);
    for strategy in [Strategy::Greedy, Strategy::Tactician] {
        let mut batches = [(16, 3), (1, 5)].map(|(size, seed)| {
            Batch::new(&teams, &teams, size, seed).unwrap().with_foe(Some(strategy))
        });
        let (mut seats, dice, mut total) =
            (batches.each_ref().map(Seats::of), &mut Dice::new(3), 0.0);
        for _ in 0..120 {
            let actions = seats[0].random_actions(dice);
            batches[0].step(&actions, seats[0].buffers()).unwrap();
            batches[1].step(&actions[2..3], seats[1].buffers()).unwrap();
            assert_eq!(
                seats[0].observations[2 * Batch::FEATURES..][..Batch::FEATURES],
                seats[1].observations
            );
            total += seats[0].rewards.iter().sum::<f32>();
        }
        assert!(total < -30.0, "{strategy:?}: {total}");
    }
}

#[test]
fn an_observation_holds_no_secret_unless_they_are_off() {
    let foes = [
        "Zoroark @ Leftovers\nAbility: Illusion\n- Night Daze\n\nMew\n- Splash",
        "Mew\n- Psychic\n\nPikachu",
    ];
    let observe = |has_secrets| {
        foes.map(|foe| {
            Seats::of(
                &duel("Chansey", foe).with_foe(Some(Strategy::Random)).with_secrets(has_secrets),
            )
            .observations
        })
    };
    let ([one, two], [open, other]) = (observe(true), observe(false));
    assert_eq!(one, two);
    assert_ne!(open, other);
}

#[test]
fn the_turn_limit_truncates() {
    let mut batch = duel("Mew\n- Splash", "Mew\n- Splash").with_turn_limit(2).unwrap();
    let mut seats = Seats::of(&batch);
    for is_last in [false, true, false] {
        batch.step(&[0, 0], seats.buffers()).unwrap();
        assert_eq!(
            (seats.truncated[0], seats.terminated[0], seats.rewards[0]),
            (is_last, false, 0.0)
        );
    }
}

#[test]
fn an_illegal_action_is_refused_or_forfeits() {
    let mut batch = duel("Mew\n- Splash", "Mew\n- Splash");
    let mut seats = Seats::of(&batch);
    for (actions, code) in
        [(&[0, PASS][..], "illegal_action"), (&[0, 25], "no_such_action"), (&[0], "wrong_length")]
    {
        assert_eq!(batch.step(actions, seats.buffers()).unwrap_err().code(), code);
    }
    assert_eq!(batch.battle(0).unwrap().view(Side::A).turn(), 0);

    let mut batch = batch.with_forfeits(true);
    assert_eq!(batch.step(&[0, PASS], seats.buffers()), Ok(1));
    assert_eq!((seats.rewards, seats.terminated), (vec![1.0, -1.0], vec![true; 2]));
    assert_eq!([0, 1].map(|seat| batch.has_forfeited(seat)), [false, true]);
}

#[test]
fn version_1_keeps_its_layout() {
    let (features, actions) = (Batch::feature_names(), Batch::action_names());
    assert_eq!((Batch::VERSION, features.len(), Batch::FEATURES), (1, 430, 430));
    let pinned = [4, 112, 124, 277, 429].map(|index| features[index].as_str());
    assert_eq!(
        pinned,
        [
            "move.0.pp",
            "field.condition.0.id",
            "own.standing",
            "foe.standing",
            "foe.member.5.move_id.3"
        ]
    );
    assert_eq!(
        [11, 12, 18, 22, 23, 24].map(|index| actions[index].as_str()),
        ["move.11", "switch.0", "tera.0", "struggle", "continue", "pass"]
    );
}
