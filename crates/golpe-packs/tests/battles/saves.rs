//! Saves of full battles. `GOLPE_SAVED_BATTLES` sets how many battles each property is tried on.

use std::collections::BTreeSet;

use golpe_battle::{
    Battle, Bot, Choice, Creature, Event, Pack, Set, Side, Strategy, Team, TeamOptions, Who,
};
use serde_json::{Value, json};

/// A linear congruential generator.
struct Random(u64);

impl Random {
    fn pick<'a, T>(&mut self, options: &'a [T]) -> &'a T {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        &options[(self.0 >> 33) as usize % options.len()]
    }
}

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("GOLPE_SAVED_BATTLES").map_or(usual, |count| count.parse().unwrap())
}

fn any_move() -> TeamOptions {
    let mut options = TeamOptions::default();
    options.any_move = true;
    options
}

fn battle(a: &str, b: &str) -> Battle {
    let team = |paste| Team::read_with(&golpe_packs::gen9_full(), paste, &any_move()).unwrap();
    Battle::new(&team(a), &team(b), 0).unwrap()
}

/// Three creatures with any species, moves, ability, item and Tera type.
fn wild_team(pack: &Pack, random: &mut Random) -> Team {
    let mut wild_set = || {
        let moves: BTreeSet<_> =
            (0..4).map(|_| random.pick(pack.moves()).name().as_str()).collect();
        Set::new(random.pick(pack.species()).name().as_str())
            .with_moves(moves)
            .with_ability(random.pick(pack.abilities()).name().as_str())
            .with_item(random.pick(pack.items()).name().as_str())
            .with_tera_type(random.pick(pack.types()).name().as_str())
    };
    Team::new(pack, &[wild_set(), wild_set(), wild_set()], &any_move()).unwrap()
}

/// One battle in four is of sample teams, and the rest are of wild ones.
fn random_battle(seed: u64) -> Battle {
    let pack = golpe_packs::gen9_full();
    let mut random = Random(seed);
    let mut team = || match seed % 4 {
        0 => Team::read(&pack, random.pick(golpe_packs::gen9_sample_teams()).as_str()).unwrap(),
        _ => wild_team(&pack, &mut random),
    };
    Battle::new(&team(), &team(), seed).unwrap()
}

fn next_choice(battle: &Battle, bot: &mut impl Bot) -> Option<(Side, Choice)> {
    let side = Side::BOTH.into_iter().find(|&side| !battle.choices(side).is_empty())?;
    Some((side, bot.choose(&battle.view(side))))
}

/// All that a view tells of the creatures, as text.
fn portrait(battle: &Battle) -> String {
    let view = battle.view(Side::A);
    let mut text = format!("{:?}", Side::BOTH.map(|side| battle.choices(side)));
    for side in Side::BOTH {
        for (member, creature) in view.team(side).members().iter().enumerate() {
            let who = Who::new(side, member);
            let types: Vec<_> = view.types(who).iter().map(|own| own.name().as_str()).collect();
            let now = (view.hp(who), view.max_hp(who), view.form(who).name(), types);
            text += &format!("{:?} {:?} {now:?}\n", creature.name(), creature.gender());
        }
    }
    text
}

/// Restores the battle at each pause, and requires the copy to take the next step as it does.
fn check_every_pause(mut battle: Battle, seed: u64) {
    let mut bot = Strategy::Random.bot(seed);
    let mut saved = battle.save();
    for _ in 0..150 {
        let mut copy = Battle::restore(&saved).unwrap_or_else(|error| panic!("{seed}: {error}"));
        assert_eq!(portrait(&copy), portrait(&battle), "seed {seed}");
        assert_eq!(copy.events(), battle.events(), "seed {seed}");
        let Some((side, choice)) = next_choice(&battle, &mut bot) else {
            assert_eq!(copy.outcome(), battle.outcome());
            return;
        };
        assert_eq!(copy.choose(side, choice), battle.choose(side, choice), "seed {seed}");
        saved = battle.save();
        assert!(copy.save() == saved, "seed {seed}: the saves differ");
    }
}

#[test]
fn a_full_battle_goes_on_alike_from_every_pause() {
    seeds(8).for_each(|seed| check_every_pause(random_battle(seed), seed));
}

#[test]
fn rare_pauses_and_borrowed_rows_are_saved() {
    let a = "Pawmot @ Eject Pack\n- Revival Blessing\n- Close Combat\n- Baton Pass\n\n\
        Smeargle @ Eject Button\n- Sketch\n- Metronome\n- Explosion\n- Shed Tail\n\n\
        Ditto\nAbility: Imposter\n- Transform";
    let b = "Terapagos\nTera Type: Stellar\n- Tera Starstorm\n- Future Sight\n- U-turn\n\n\
        Palafin\n- Flip Turn\n- Mimic\n- Outrage\n\nZoroark\n- Memento\n- Encore\n- Dig";
    (0..3).for_each(|seed| check_every_pause(battle(a, b), seed));
}

#[test]
fn a_restored_creature_is_as_the_checker_left_it() {
    let saved =
        battle("Zacian @ Rusted Sword\n- Iron Head\n\nGastrodon-East (F)\n- Surf", "Eevee, Eevee");
    let restored = Battle::restore(&saved.save()).unwrap();
    let members = |side| restored.view(Side::A).team(side).members();
    let names = |side| members(side).iter().map(Creature::name).map(ToString::to_string);
    assert!(names(Side::A).eq(["Zacian", "Gastrodon-East"]));
    assert!(names(Side::B).eq(["Eevee", "Eevee (2)"]));
    let zacian = &members(Side::A)[0];
    assert_eq!(zacian.species().name().as_str(), "Zacian-Crowned");
    assert_eq!(zacian.moves()[0].name().as_str(), "Behemoth Blade");
    assert_eq!(zacian.item().unwrap().name().in_language("es"), "Espada Oxidada");
}

#[test]
fn only_full_battles_are_saved_in_format_2_and_they_are_small() {
    let core = Team::read(&golpe_packs::gen9(), "Eevee").unwrap();
    assert!(Battle::new(&core, &core, 0).unwrap().save().starts_with(r#"{"version":1,"#));
    let saved = random_battle(0).save();
    assert!(saved.starts_with(r#"{"version":2,"#));
    assert!(saved.len() < 50_000, "{} bytes", saved.len());
}

/// The JSON pointer of every value within this one.
fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    let children: Vec<_> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        let path = format!("{path}/{key}");
        pointers(child, &path, found);
        found.push(path);
    }
}

/// Changes one value: to an extreme, or to another that the save has.
fn damage(save: &Value, random: &mut Random) -> Value {
    let part = *random.pick(&["/position", "/position", "/position", "/teams", "/pack", "/events"]);
    let mut paths = vec!["/pending".to_owned()];
    pointers(save.pointer(part).unwrap(), part, &mut paths);
    let path = random.pick(&paths);
    let old = save.pointer(path).unwrap();
    let is_alike = |other: &&Value| std::mem::discriminant(*other) == std::mem::discriminant(old);
    let others: Vec<_> =
        paths.iter().filter_map(|path| save.pointer(path)).filter(is_alike).collect();
    let new = match old {
        Value::Number(_) => json!(random.pick(&[-6, 0, 1, 2, 3, 5, 6, 15, 200, 255, 1000, 65535])),
        Value::Bool(old) => json!(!old),
        _ => (*random.pick(&others)).clone(),
    };
    let mut damaged = save.clone();
    *damaged.pointer_mut(path).unwrap() = new;
    damaged
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let (mut refused, mut played) = (0, 0);
    for seed in seeds(8) {
        let mut random = Random(seed);
        let mut battle = random_battle(seed);
        let mut bot = Strategy::Random.bot(seed);
        for _ in 0..60 {
            let Some((side, choice)) = next_choice(&battle, &mut bot) else { break };
            battle.choose(side, choice).unwrap();
            let save = damage(&serde_json::from_str(&battle.save()).unwrap(), &mut random);
            let Ok(mut restored) = Battle::restore(&save.to_string()) else {
                refused += 1;
                continue;
            };
            played += 1;
            for _ in 0..40 {
                portrait(&restored);
                let Some((side, choice)) = next_choice(&restored, &mut bot) else { break };
                restored.view(side).sample(seed);
                restored.choose(side, choice).unwrap();
            }
            let is_member =
                |who: Who| who.member < restored.view(who.side).team(who.side).members().len();
            assert!(restored.events().iter().filter_map(Event::who).all(is_member));
        }
    }
    assert!(refused > 0 && played > 0);
}
