//! A replay shows what the engine has.

use golpe_app::arena::words::events;
use golpe_app::words::Words;
use golpe_battle::replay::{Held, Scene};
use golpe_battle::{
    Ability, ActiveCondition, Battle, Bot, Condition, Item, Move, Name, Pack, Side, Stat, Strategy,
    Team, TeamOptions, View, Who,
};
use golpe_odds::{Chance, Dice};

/// Creatures that change what they are, or what another is.
const SHIFTERS: [&str; 14] = [
    "Ditto\nAbility: Imposter\n- Transform",
    "Smeargle\n- Sketch\n- Mimic\n- Transform\n- Baton Pass",
    "Palafin\n- Flip Turn\n- Soak",
    "Terapagos\nTera Type: Stellar\n- Tera Starstorm\n- Calm Mind",
    "Ogerpon-Wellspring @ Wellspring Mask\n- Ivy Cudgel\n- Leech Seed",
    "Mimikyu @ Leftovers\n- Trick\n- Shadow Sneak",
    "Eiscue\n- Snowscape\n- Belly Drum\n- Liquidation",
    "Minior\n- Shell Smash\n- Acrobatics",
    "Morpeko\n- Aura Wheel\n- Parting Shot",
    "Pawmot\n- Revival Blessing\n- Double Shock",
    "Zoroark\n- Knock Off\n- Memento",
    "Cyclizar @ Sitrus Berry\n- Shed Tail\n- Rapid Spin",
    "Gardevoir\nAbility: Trace\n- Skill Swap\n- Healing Wish\n- Future Sight",
    "Mew\nTera Type: Stellar\n- Baton Pass\n- Substitute\n- Swords Dance\n- Confuse Ray",
];

fn any<'a, T>(list: &'a [T], dice: &mut Dice) -> &'a T {
    &list[dice.one_of(list.len() as u32) as usize]
}

/// Two of the shifters, and two creatures of any ability, item and moves.
fn wild_team(pack: &Pack, dice: &mut Dice) -> Team {
    let mut options = TeamOptions::default();
    options.any_move = true;
    loop {
        let mut sets = vec![any(&SHIFTERS, dice).to_string(), any(&SHIFTERS, dice).to_string()];
        for _ in 0..2 {
            let species = any(pack.species(), dice).name();
            let item = any(pack.items(), dice).name();
            let ability = any(pack.abilities(), dice).name();
            let moves = [(); 4].map(|()| format!("\n- {}", any(pack.moves(), dice).name()));
            sets.push(format!("{species} @ {item}\nAbility: {ability}{}", moves.concat()));
        }
        // A move may have been drawn twice.
        if let Ok(team) = Team::read_with(pack, &sets.join("\n\n"), &options) {
            return team;
        }
    }
}

fn play_and_compare(a: &Team, b: &Team, seed: u64) {
    let mut battle = Battle::new(a, b, seed).unwrap();
    let mut bot = Strategy::Random.bot(seed);
    let start = battle.clone();
    let mut scene = Scene::after(&start.view(Side::A), usize::MAX);
    compare(&scene, &battle.view(Side::A));
    while let Some(side) = Side::BOTH.into_iter().find(|&side| !battle.choices(side).is_empty()) {
        let choice = bot.choose(&battle.view(side));
        battle.choose(side, choice).unwrap().iter().for_each(|event| scene.apply(event));
        compare(&scene, &battle.view(Side::A));
        if battle.view(side).turn() > 60 {
            break;
        }
    }
    // A text that is missing fails an assertion.
    for words in Words::ALL {
        events::tell(words, &battle.view(Side::A), 0..battle.events().len());
    }
}

fn compare(scene: &Scene, view: &View) {
    let recent = &view.events()[view.events().len().saturating_sub(15)..];
    let same = |ours: &dyn std::fmt::Debug, engines: &dyn std::fmt::Debug| {
        assert_eq!(format!("{ours:?}"), format!("{engines:?}"), "after {recent:#?}");
    };
    same(&ours(&scene.field), &engines(view.field_conditions()));
    for side in Side::BOTH {
        same(&scene.side(side).active, &view.active(side));
        same(&ours(&scene.side(side).conditions), &engines(view.side_conditions(side)));
        for (index, member) in scene.side(side).members.iter().enumerate() {
            let who = Who::new(side, index);
            same(&member.hp, &view.hp(who));
            same(&member.item.map(Item::name), &view.item(who).map(Item::name));
            if member.hp == 0 {
                continue;
            }
            same(&member.max_hp, &view.max_hp(who));
            same(&member.status, &view.status(who));
            same(&member.is_confused, &view.is_confused(who));
            same(&member.is_terastallized, &view.is_terastallized(who));
            same(&member.shape.form.name(), &view.form(who).name());
            same(&member.shape.ability.map(Ability::name), &view.ability(who).map(Ability::name));
            same(&move_names(&member.shape.moves), &move_names(&view.moves(who)));
            same(&ours(&member.conditions), &engines(view.conditions(who)));
            for &stat in Stat::STAGED {
                let stage = member.stages.iter().find(|(moved, _)| *moved == stat);
                same(&stage.map_or(0, |(_, stage)| *stage), &view.stage(who, stat));
            }
            // No event says that a condition hides a type, which Roost does for the rest of its turn.
            if !member.conditions.iter().any(|held| held.condition.effect().contains("hides type"))
            {
                let types: Vec<_> = view.types(who).iter().map(|row| row.name().as_str()).collect();
                same(&member.types(), &types);
            }
        }
    }
}

fn move_names<'a>(moves: &[&'a Move]) -> Vec<&'a Name> {
    moves.iter().map(|known| known.name()).collect()
}

fn ours(conditions: &[Held]) -> Vec<String> {
    sorted(conditions.iter().map(|held| (held.condition, held.layers)))
}

fn engines(conditions: Vec<ActiveCondition>) -> Vec<String> {
    sorted(conditions.iter().map(|active| (active.condition(), active.layers())))
}

fn sorted<'a>(conditions: impl Iterator<Item = (&'a Condition, u32)>) -> Vec<String> {
    let mut names: Vec<_> =
        conditions.map(|(row, layers)| format!("{} x{layers}", row.name())).collect();
    names.sort();
    names
}

#[test]
fn events_rebuild_a_battle_of_the_core_rules() {
    let paste = "Mew\n- Confuse Ray\n- Scald\n- U-turn\n- Giga Drain\nAmoonguss\n- Spore\n- Toxic\n- Growth";
    let team = Team::read(&golpe_packs::gen9(), paste).unwrap();
    (0..10).for_each(|seed| play_and_compare(&team, &team, seed));
}

#[test]
fn events_rebuild_the_battles_of_every_sample_team() {
    let pack = golpe_packs::gen9_full();
    for (seed, pastes) in (0..).zip(golpe_packs::gen9_sample_teams().chunks(2)) {
        let [a, b] = [0, 1].map(|side| Team::read(&pack, &pastes[side]).unwrap());
        play_and_compare(&a, &b, seed);
    }
}

#[test]
fn events_rebuild_battles_of_any_abilities_items_and_moves() {
    let pack = golpe_packs::gen9_full();
    for seed in 0..500 {
        let dice = &mut Dice::new(seed);
        play_and_compare(&wild_team(&pack, dice), &wild_team(&pack, dice), seed);
    }
}
