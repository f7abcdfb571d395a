//! The libraries' parsers.

use golpe_battle::{
    Ability, Battle, Bot, Category, Condition, Item, Move, Pack, Rules, Scope, Side, Species,
    Strategy, Team, TeamOptions, Type,
};
use golpe_bowling::{Game, Notation, Variant};
use golpe_packs::{Files, ReadOptions};
use golpe_shadow::{Element, Mode, Rival, View};

pub fn notation(text: &str) {
    let plain = Notation::new();
    let readers = [plain, plain.with_variant(Variant::NoTap), plain.with_ball_columns()];
    let read = |reader: Notation| {
        reader.read(text).inspect_err(|it| assert!(text.get(it.span()).is_some())).ok()
    };
    for game in readers.into_iter().filter_map(read).chain(Game::restore(text)) {
        assert!(game.total() <= game.max_possible() && game.max_possible() <= 300);
        assert_eq!(Game::restore(&game.save()), Ok(game));
    }
}

/// Plays a team against itself, by way of a save.
fn play(team: &Team) {
    let (mut battle, mut bot) = (Battle::new(team, team, 0).unwrap(), Strategy::Random.bot(0));
    for side in Side::BOTH.repeat(6) {
        if !battle.choices(side).is_empty() {
            let choice = bot.choose(&battle.view(side));
            battle.choose(side, choice).unwrap();
        }
    }
    assert_eq!(Battle::restore(&battle.save()).unwrap().events(), battle.events());
}

pub fn paste(text: &str) {
    let mut lenient = TeamOptions::default();
    (lenient.any_move, lenient.drop_unsupported) = (true, true);
    let teams = [
        Team::read(&golpe_packs::classic(), text),
        Team::read_with(&golpe_packs::gen9(), text, &lenient),
    ];
    teams.iter().flatten().for_each(play);
}

pub fn effect(text: &str) {
    core_effect(text);
    // Each row has the cell in turn, so that one which refuses it does not hide the others.
    for row in 0..8 {
        let cell = |own| if own == row { text } else { "" };
        full_pack(cell)
            .iter()
            .flat_map(|pack| Team::read(pack, FULL_TEAM))
            .for_each(|it| play(&it));
    }
}

const FULL_TEAM: &str = "Newt @ Hat\n- Move\n\nNewt @ Hat\n- Move";

/// A pack in which every row comes into play, unless a cell is refused.
fn full_pack<'t>(cell: impl Fn(usize) -> &'t str) -> Option<Pack> {
    let mut pack = Pack::builder("pack", Rules::Standard);
    pack.set_full(true);
    pack.add_type(Type::new("Type")).unwrap();
    let used = Move::new("Move", "Type", 40, 9).with_category(Category::Physical);
    pack.add_move(used.with_flags(["contact"]).with_effect(cell(0)).ok()?).ok()?;
    pack.add_item(Item::new("Hat").with_power(30).with_effect(cell(1)).ok()?).ok()?;
    let knack =
        format!("on entry: start Hex, start Ache, start Spot, start Wall, start Fog; {}", cell(2));
    pack.add_ability(Ability::new("Knack").with_effect(&knack).ok()?).ok()?;
    let scopes = [Scope::Creature, Scope::Status, Scope::Position, Scope::Side, Scope::Field];
    for (row, (name, scope)) in
        (3..).zip(["Hex", "Ache", "Spot", "Wall", "Fog"].into_iter().zip(scopes))
    {
        pack.add_condition(Condition::new(name, scope).with_effect(cell(row)).ok()?).ok()?;
    }
    let species = Species::new("Newt", ["Type"], 99).with_stats([99; 5]).with_abilities(["Knack"]);
    pack.add_species(species.with_learnset(["Move"])).unwrap();
    pack.rule_faults().is_empty().then(|| pack.build())
}

fn core_effect(text: &str) {
    for (category, power) in
        [(Category::Status, 0), (Category::Physical, 9999), (Category::Special, 1)]
    {
        let Ok(used) =
            Move::new("Move", "Type", power, 2).with_category(category).with_effect(text)
        else {
            return;
        };
        let mut pack = Pack::builder("pack", Rules::Standard);
        pack.add_type(Type::new("Type")).unwrap();
        if pack.add_move(used).is_ok() {
            let species = Species::new("Newt", ["Type"], 999).with_stats([999, 1, 1, 999, 9]);
            pack.add_species(species.with_fixed_hp(65_535).with_moveset(["Move"])).unwrap();
            Team::read(&pack.build(), "Newt, Newt").iter().for_each(play);
        }
    }
}

/// The bytes hold the files with these names, separated by a byte of 1.
pub fn pack(names: &[&str], bytes: &[u8]) {
    let mut files = Files::new("pack");
    for (name, bytes) in
        names.iter().zip(bytes.split(|&byte| byte == 1)).filter(|(_, it)| !it.is_empty())
    {
        files.add(*name, bytes);
    }
    for full in [false, true] {
        let mut options = ReadOptions::default();
        options.full = full;
        golpe_packs::read(&files, &options).pack().into_iter().for_each(play_and_export);
    }
}

fn play_and_export(pack: &Pack) {
    pack.trainers().iter().for_each(|trainer| play(&Team::of_trainer(pack, trainer).unwrap()));
    let Some(species) = pack.species().first() else { return };
    Team::new(pack, &[golpe_battle::Set::new(species.name().as_str())], &TeamOptions::default())
        .iter()
        .for_each(play);
    let again = golpe_packs::read(&golpe_packs::write(pack), &ReadOptions::default());
    let counts =
        |it: &Pack| [it.types().len(), it.moves().len(), it.species().len(), it.trainers().len()];
    assert_eq!(again.pack().map(counts), Some(counts(pack)), "{:?}", again.problems());
}

pub fn history(text: &str) {
    for (player, mode) in Element::ALL.into_iter().zip([
        Mode::Riposte,
        Mode::Rival(Rival::Easy),
        Mode::Rival(Rival::Hard),
        Mode::Rival(Rival::Normal),
    ]) {
        if let Ok(view) = View::from_history(player, mode, text) {
            assert!((view.belief().iter().sum::<f64>() - 1.0).abs() < 1e-9);
        }
    }
}
