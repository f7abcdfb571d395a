//! The packs of the pinned battles, each with the names that its teams are drawn from.

use golpe_battle::{Category, Immunity, Move, Pack, PackBuilder, Rules, Species, Type};
use golpe_packs::{Files, ReadOptions};

use super::generator::Generator;

/// A pack, and the part of it that release 0.1.0 could play. A bundled pack may grow beyond that.
pub(super) struct Pool {
    pub pack: Pack,
    pub species: Vec<String>,
    pub moves: Vec<String>,
}

impl Pool {
    fn whole(pack: Pack) -> Self {
        let (species, moves) = (pack.species().len(), pack.moves().len());
        Self::first(pack, species, moves)
    }

    fn first(pack: Pack, species: usize, moves: usize) -> Self {
        let species = pack.species()[..species].iter().map(|kind| kind.name().as_str().to_owned());
        let moves = pack.moves()[..moves].iter().filter(|known| known.is_supported());
        let moves = moves.map(|known| known.name().as_str().to_owned());
        Self { species: species.collect(), moves: moves.collect(), pack }
    }
}

/// The clauses of release 0.1.0 that any move may have.
#[rustfmt::skip]
pub(super) const GENERAL_CLAUSES: &[&str] = &[
    "burn", "burn 10%", "freeze", "freeze 30%", "paralyze", "paralyze 30%", "poison", "poison 30%",
    "toxic", "toxic 50%", "sleep", "sleep 25%", "confuse", "confuse 20%", "flinch", "flinch 30%",
    "target defense -1 20%", "target attack -2 sp_attack -1", "target accuracy -1",
    "target speed -1 evasion -2 50%", "target attack +2", "user attack +2", "user evasion +1",
    "user sp_attack +1 sp_defense +1 accuracy +1 40%", "user defense -1 speed +12",
    "afterwards user speed +1", "afterwards user defense -1 sp_attack -2", "heal 50%",
    "heal 25% rounded down", "recoil 25% of max hp", "ignores stages", "charge",
    "charge user sp_attack +1", "recharge", "switch out", "user faints", "user faints on hit",
    "ignores protect", "breaks protect", "thaws user", "powder", "respects immunity",
    "sure with stab",
];

/// The clauses that only an attack may have. `protect` is only for a status move, and `unsupported`
/// keeps a move out of battle.
#[rustfmt::skip]
pub(super) const ATTACK_CLAUSES: &[&str] = &[
    "drain 50%", "drain 1%", "recoil 33%", "recoil 100%", "hits 2", "hits 10", "hits 2-5", "crit +1",
    "crit +2", "crit +3", "always crit", "damage 40", "damage level", "damage 50%",
    "attacks with defense", "attacks with speed", "attacks with target attack", "against defense",
    "against sp_defense", "against speed", "thaws target",
];

/// Effects whose clauses meet in ways that no bundled move has.
pub(super) const ODD_ATTACKS: &[&str] = &[
    "burn 30%; paralyze 30%; freeze 30%; confuse 50%; flinch 50%",
    "paralyse 20%; paralysis 20%; confusion 20%",
    "hits 2-5; poison 30%; flinch 20%; target defense -1 50%",
    "hits 3; user attack +1; heal 10%; drain 25%",
    "hits 2-5; drain 75%; recoil 50%",
    "hits 3; damage 50%; recoil 33%",
    "hits 2; freeze; thaws target",
    "hits 2; sleep 50%; switch out",
    "user faints; switch out",
    "user faints on hit; switch out; drain 100%",
    "user faints; recoil 100% of max hp",
    "charge; recharge",
    "charge user defense +1; recharge; switch out",
    "charge; thaws user; breaks protect; user faints on hit",
    "drain 50%; recoil 33%",
    "drain 100%; recoil 50% of max hp; switch out",
    "recharge; afterwards user attack -2; recoil 50%",
    "always crit; attacks with target sp_defense; against attack; ignores stages",
    "damage level; always crit; powder; burn 50%",
];

pub(super) const ODD_STATUS_MOVES: &[&str] = &[
    "",
    "sleep 50%; toxic 50%; confuse; target speed -1",
    "heal 33%; user defense +1; burn; flinch",
    "heal 50% rounded down; heal 1%; switch out",
    "target attack -1 sp_attack -1; switch out",
    "user faints; switch out",
    "target attack -2; user faints on hit",
    "charge user evasion +1; recharge; user attack +6",
    "user attack +12; recoil 50% of max hp",
    "paralyze; respects immunity; powder; sure with stab",
    "protect; heal 25%",
    "protect; poison",
    "protect; switch out",
    "protect; recharge; afterwards user speed +1",
    "charge; protect",
    "confuse; breaks protect",
];

const TYPES: &[&str] = &["Ash", "Brine", "Clay", "Dusk", "Frost", "Moss", "Spark"];
const MULTIPLIERS: &[f64] = &[0.0, 0.29, 0.3, 1.0 / 3.0, 0.5, 1.0, 1.0, 1.0, 1.25, 1.5, 2.0, 3.0];

pub(super) fn classic() -> Pool {
    Pool::first(golpe_packs::classic(), 3, 6)
}

pub(super) fn gen9() -> Pool {
    let moves = gen9_moves().into_iter().map(str::to_owned).collect();
    Pool { moves, ..Pool::first(golpe_packs::gen9(), 1328, 0) }
}

/// The moves of `gen9` that release 0.1.0 simulates.
pub(super) fn gen9_moves() -> Vec<&'static str> {
    include_str!("../../data/pinned/gen9-moves.txt").lines().collect()
}

/// A pack from files: a copy of release 0.1.0's starter, which is itself free to change.
pub(super) fn format_1() -> Pool {
    let mut files = Files::new("format-1");
    files.add("pack.toml", include_str!("../../data/pinned/format-1/pack.toml"));
    files.add("types.csv", include_str!("../../data/pinned/format-1/types.csv"));
    files.add("moves.csv", include_str!("../../data/pinned/format-1/moves.csv"));
    files.add("creatures.csv", include_str!("../../data/pinned/format-1/creatures.csv"));
    Pool::whole(golpe_packs::read(&files, &ReadOptions::default()).pack().unwrap().clone())
}

/// Long learnsets and little PP, so that creatures know up to twelve moves and run out of them.
pub(super) fn invented_classic() -> Pool {
    let generator = &mut Generator::new("invented classic pack");
    let mut builder = with_odd_chart(generator, Rules::Classic);
    for number in 0..40 {
        let power = if number % 10 == 0 { 0 } else { generator.within(1..=120) };
        let name = format!("Move {number}");
        let added = Move::new(name, *generator.pick(TYPES), power, generator.within(1..=3));
        let category = if number % 20 == 0 { Category::Status } else { Category::Physical };
        builder.add_move(added.with_category(category)).unwrap();
    }
    with_species(generator, builder)
}

/// Each clause alone, the odd effects, and clauses mixed at random. Little PP brings on Struggle.
pub(super) fn invented_standard() -> Pool {
    let generator = &mut Generator::new("invented standard pack");
    let mut builder = with_odd_chart(generator, Rules::Standard);
    let all_clauses = [GENERAL_CLAUSES, ATTACK_CLAUSES].concat();
    let mut attacks = owned(&[&all_clauses, ODD_ATTACKS, &["", "", "unsupported"]].concat());
    let mut status_moves = owned(&[GENERAL_CLAUSES, ODD_STATUS_MOVES, &["protect"; 6]].concat());
    for _ in 0..40 {
        attacks.push(generator.pick_several(&all_clauses, 2..=5).join("; "));
        attacks.push(generator.pick_several(&all_clauses, 2..=3).join("; "));
        status_moves.push(generator.pick_several(GENERAL_CLAUSES, 2..=4).join("; "));
    }
    for (number, effect) in attacks.iter().chain(&status_moves).enumerate() {
        let (category, power) = if number < attacks.len() {
            (*generator.pick(&[Category::Physical, Category::Special]), generator.within(10..=120))
        } else {
            (Category::Status, 0)
        };
        let name = format!("Move {number}");
        let added = Move::new(name, *generator.pick(TYPES), power, generator.within(1..=6))
            .with_category(category)
            .with_accuracy(*generator.pick(&[None, Some(100), Some(100), Some(85), Some(55)]))
            .with_priority(*generator.pick(&[-3, 0, 0, 0, 0, 0, 1, 4]));
        builder.add_move(added.with_effect(effect).unwrap()).unwrap();
    }
    with_species(generator, builder)
}

pub(super) fn classic_stalemate() -> Pool {
    stalemate(Rules::Classic)
}

pub(super) fn standard_stalemate() -> Pool {
    stalemate(Rules::Standard)
}

/// A creature with too much HP and PP for a battle to end before the limit on turns.
fn stalemate(rules: Rules) -> Pool {
    let mut builder = Pack::builder("stalemate", rules);
    builder.add_type(Type::new("Clay")).unwrap();
    builder.add_move(Move::new("Tap", "Clay", 1, 9999)).unwrap();
    builder.add_move(Move::new("Nudge", "Clay", 2, 600)).unwrap();
    let wall = Species::new("Wall", ["Clay"], 100).with_stats([50; 5]).with_fixed_hp(60_000);
    builder.add_species(wall.with_learnset(["Tap", "Nudge"])).unwrap();
    Pool::whole(builder.build())
}

fn with_odd_chart(generator: &mut Generator, rules: Rules) -> PackBuilder {
    let mut builder = Pack::builder("invented", rules);
    for &name in TYPES {
        let immunities: &[_] = match name {
            "Ash" => &[Immunity::Burn],
            "Clay" => &[Immunity::Poison, Immunity::Paralysis],
            "Dusk" => &[Immunity::Sleep],
            "Frost" => &[Immunity::Freeze],
            "Moss" => &[Immunity::Powder],
            _ => &[],
        };
        let added = Type::new(name)
            .with_immunities(immunities.iter().copied())
            .with_thawing(matches!(name, "Ash" | "Brine"));
        builder.add_type(added).unwrap();
    }
    for attacking in TYPES {
        for defending in TYPES {
            builder.set_multiplier(attacking, defending, *generator.pick(MULTIPLIERS)).unwrap();
        }
    }
    builder
}

/// Finishes a pack with species of all sorts. They have few speeds among them, so that ties are common.
fn with_species(generator: &mut Generator, mut builder: PackBuilder) -> Pool {
    let so_far = builder.so_far().clone();
    let all_moves: Vec<_> = so_far.moves().iter().map(|known| known.name().as_str()).collect();
    let unsupported = so_far.moves().iter().find(|known| !known.is_supported());
    for number in 0..60 {
        let types = generator.pick_several(TYPES, 1..=2);
        let hp = generator.within(30..=250);
        let mut stats = [0; 5].map(|_| generator.within(30..=150));
        stats[4] = *generator.pick(&[40, 80, 80, 120]);
        let mut learnset = generator.pick_several(&all_moves, 0..=16);
        let mut species = Species::new(format!("Species {number}"), types, hp).with_stats(stats);
        match number % 20 {
            0 => species = species.with_fixed_hp(1),
            1 => species = species.with_fixed_hp(777),
            2 => species = species.with_moveset(generator.pick_several(&all_moves[..30], 1..=4)),
            // Default movesets must pass over it.
            _ => learnset.extend(unsupported.map(|known| known.name().as_str())),
        }
        builder.add_species(species.with_learnset(learnset)).unwrap();
    }
    Pool::whole(builder.build())
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}
