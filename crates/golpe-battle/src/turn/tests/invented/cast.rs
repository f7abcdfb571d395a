//! A small pack whose rows have fixed names, so that any cell can mention them, and whose figures go to extremes.

use golpe_odds::{Chance, Dice};

use super::any;
use crate::*;

pub(super) const TYPES: [&str; 4] = ["Red", "Green", "Blue", "Prism"];
/// Four attacks, and then four status moves.
pub(super) const MOVES: [&str; 8] = ["Jab", "Ray", "Slam", "Beam", "Hex", "Chant", "Jig", "Gaze"];
pub(super) const ABILITIES: [&str; 4] = ["Knack", "Gift", "Flair", "Bent"];
pub(super) const ITEMS: [&str; 4] = ["Charm", "Nut", "Orb", "Band"];
pub(super) const CONDITIONS: [&str; 7] = ["Mark", "Brand", "Blight", "Omen", "Wall", "Fog", "Haze"];
pub(super) const SPECIES: [&str; 4] = ["Ant", "Bee", "Cat", "Doe"];
pub(super) const FLAGS: [&str; 2] = ["contact", "sound"];

/// The rows that take the same clauses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Attack,
    StatusMove,
    Ability,
    Item,
    /// The conditions of a creature.
    Volatile,
    /// Those of a position, a side or the field.
    Condition,
    Type,
    Form,
}

impl Part {
    pub(super) const ALL: [Self; 8] = [
        Self::Attack,
        Self::StatusMove,
        Self::Ability,
        Self::Item,
        Self::Volatile,
        Self::Condition,
        Self::Type,
        Self::Form,
    ];
}

/// The pack whose cells `cell` gives, row by row.
pub(super) fn pack(seed: u64, mut cell: impl FnMut(Part) -> String) -> Result<Pack, PackError> {
    let (dice, mut pack) = (&mut Dice::new(seed), Pack::builder("invented", Rules::Standard));
    pack.set_full(true);
    for name in TYPES {
        pack.add_type(
            Type::new(name).with_pseudo(name == "Prism").with_effect(&cell(Part::Type))?,
        )?;
    }
    for (attacking, defending) in [("Red", "Green"), ("Green", "Blue"), ("Blue", "Red")] {
        pack.set_multiplier(attacking, defending, *any(dice, &[0.0, 0.5, 2.0, 64.0]))?;
    }
    for (index, name) in MOVES.into_iter().enumerate() {
        let row = Move::new(name, *any(dice, &TYPES[..3]), 0, *any(dice, &[1, 5, 20, 9999]))
            .with_accuracy(*any(dice, &[None, None, Some(70)]))
            .with_priority(*any(dice, &[0, 0, 0, 20, -20]))
            .with_flags([FLAGS[index % 2]]);
        pack.add_move(if index < 4 {
            row.with_power(*any(dice, &[1, 10, 20, 40, 40, 80, 9999]))
                .with_category(*any(dice, &[Category::Physical, Category::Special]))
                .with_effect(&cell(Part::Attack))?
        } else {
            let targets = [Target::Foe, Target::User, Target::FoeSide, Target::Field];
            row.with_category(Category::Status)
                .with_target(dice.odds(1, 2).then(|| *any(dice, &targets)))
                .with_effect(&cell(Part::StatusMove))?
        })?;
    }
    for name in ABILITIES {
        pack.add_ability(Ability::new(name).with_effect(&cell(Part::Ability))?)?;
    }
    for name in ITEMS {
        let row = Item::new(name).with_power(*any(dice, &[None, Some(0), Some(9999)]));
        pack.add_item(row.with_effect(&cell(Part::Item))?)?;
    }
    use Scope::{Creature, Field, Position, Side, Status};
    let scopes = [Creature, Creature, Status, Position, Side, Field, Field];
    for (name, scope) in CONDITIONS.into_iter().zip(scopes) {
        let row = Condition::new(name, scope)
            .with_duration(any(dice, &[None, Some(1..=1), Some(2..=4), Some(1..=200)]).clone())
            .with_layers(*any(dice, &[1, 1, 3, 200]));
        let row = if scope == Field { row.with_group("weather") } else { row };
        let part =
            if matches!(scope, Creature | Status) { Part::Volatile } else { Part::Condition };
        pack.add_condition(row.with_effect(&cell(part))?)?;
    }
    for name in SPECIES {
        let [hp, stats @ ..] = [(); 6].map(|()| *any(dice, &[1, 80, 80, 80, 80, 999]));
        let row = Species::new(name, [*any(dice, &TYPES[..3]), *any(dice, &TYPES[..3])], hp)
            .with_stats(stats)
            .with_fixed_hp(*any(dice, &[None, None, None, None, None, None, Some(1), Some(65_535)]))
            .with_weight(*any(dice, &[None, Some(1), Some(Species::MAX_WEIGHT)]))
            .with_abilities([*any(dice, &ABILITIES)]);
        pack.add_species(row.with_effect(&cell(Part::Form))?)?;
    }
    match pack.rule_faults().first() {
        Some(fault) => Err(fault.error().clone()),
        None => Ok(pack.build()),
    }
}

/// Three a side. Most are of a low level, so that few damage rolls differ and outcomes are quick to list.
pub(super) fn battle(pack: &Pack, seed: u64) -> Battle {
    let dice = &mut Dice::stream(seed, 1);
    let level = *any(dice, &[1, 8, 8, 8, 100]);
    let [a, b] = [(); 2].map(|()| {
        let sets = [(); 3].map(|()| {
            let (first, count) = (dice.one_of(8) as usize, *any(dice, &[1, 4, 4, 4]));
            let set = Set::new(*any(dice, &SPECIES))
                .with_moves((0..count).map(|slot| MOVES[(first + 3 * slot) % 8]))
                .with_ability(*any(dice, &ABILITIES))
                .with_tera_type(*any(dice, &TYPES))
                .with_level(level);
            if dice.odds(3, 4) { set.with_item(*any(dice, &ITEMS)) } else { set }
        });
        Team::new(pack, &sets, &TeamOptions { any_move: true, ..Default::default() }).unwrap()
    });
    Battle::new(&a, &b, seed).unwrap()
}
