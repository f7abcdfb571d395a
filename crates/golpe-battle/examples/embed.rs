//! A battle in a pack built in code, with a creature still hurt from the last one, saved halfway.

use golpe_battle::{
    Battle, Bot, Category, Move, Pack, Rules, Set, Setup, Side, Species, Strategy, Team,
    TeamOptions, Type, Who,
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut pack = Pack::builder("tide pool", Rules::Standard);
    pack.add_type(Type::new("Brine"))?;
    pack.add_type(Type::new("Spark"))?;
    pack.set_multiplier("Spark", "Brine", 2.0)?;
    pack.add_move(Move::new("Pinch", "Brine", 70, 20).with_accuracy(95).with_effect("crit +1")?)?;
    let jolt = Move::new("Jolt", "Spark", 45, 25).with_category(Category::Special);
    pack.add_move(jolt.with_effect("paralyze 20%")?)?;
    pack.add_species(
        Species::new("Crab", ["Brine"], 70)
            .with_stats([95, 110, 40, 60, 45])
            .with_learnset(["Pinch"]),
    )?;
    pack.add_species(
        Species::new("Eel", ["Spark"], 60)
            .with_stats([50, 55, 85, 60, 100])
            .with_learnset(["Jolt"]),
    )?;
    let pack = pack.build();

    let team = |name| Team::new(&pack, &[Set::new(name).with_level(20)], &TeamOptions::default());
    let mut battle =
        Setup::new(&team("Crab")?, &team("Eel")?)?.with_hp(Who::new(Side::B, 0), 40)?.start(7)?;

    let mut bot = Strategy::Greedy.bot(0);
    while let Some(side) = Side::BOTH.into_iter().find(|&side| !battle.choices(side).is_empty()) {
        let choice = bot.choose(&battle.view(side));
        for event in battle.choose(side, choice)? {
            println!("{event:?}");
        }
        battle = Battle::restore(&battle.save())?;
    }
    Ok(())
}
