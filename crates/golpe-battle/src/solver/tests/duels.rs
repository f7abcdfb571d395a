//! Seeded duels of creatures with little HP and little PP, whose rules read both in every way.

use golpe_odds::{Chance, Dice};

use crate::*;

/// The name, the power, the accuracy and the effect. Most take fixed HP, which keeps a duel small.
const MOVES: [(&str, u32, Option<u32>, &str); 26] = [
    ("Roll", 120, None, ""),
    ("Wild Roll", 150, Some(70), "recoil 33%"),
    ("Jab", 0, Some(70), "damage 7"),
    ("Slam", 0, Some(50), "damage 11"),
    ("Charge", 0, Some(90), "damage 9; recoil 50%"),
    ("Sip", 0, Some(80), "damage 6; drain 50%"),
    ("Ember", 0, None, "damage 5; burn 30%"),
    ("Spark", 0, None, "damage 6; paralyze 50%"),
    ("Bite", 0, None, "damage 6; flinch 30%"),
    ("Trip", 0, Some(90), "damage 5; target speed -1 50%"),
    ("Flurry", 0, Some(80), "damage 3; hits 2-5"),
    ("Blast", 0, Some(80), "damage 14; user faints"),
    ("Halve", 0, Some(90), "damage target hp / 2"),
    ("Level", 0, Some(90), "damage target hp - hp; cannot affect unless hp < target hp"),
    ("Counter", 0, Some(90), "fails unless was hit this turn; damage 2 x last damage taken"),
    ("Spook", 0, Some(90), "damage 5; target's last move loses 2 pp 100%"),
    ("Mend", 0, None, "heal 50%"),
    ("Rest", 0, None, "fails if hp = 100%; sleep for 2 turns then heal 100%"),
    ("Venom", 0, Some(90), "toxic"),
    ("Lull", 0, Some(60), "sleep"),
    ("Dance", 0, None, "user attack +2 speed +1"),
    ("Blur", 0, None, "user evasion +1"),
    ("Guard", 0, None, "protect"),
    ("Share", 0, Some(90), "share hp with target"),
    ("Decoy", 0, None, "(start Decoy then pay 1/4) if hp > 1/4"),
    ("Seed", 0, Some(90), "start Seeded on target"),
];
/// The moves before this one are attacks.
const FIRST_STATUS_MOVE: usize = 16;

const ABILITIES: [(&str, &str); 7] = [
    ("Pressure", "foe's pp cost +1 if move aims at foe"),
    ("Pressing", "foe's pp cost +1"),
    ("Blaze", "attacking stat x2 if hp <= 1/3; speed x2 if hp < 1/2"),
    ("Sturdy", "survives if hp = 100%"),
    ("Barbs", "when hit: attacker loses 1/8"),
    ("Revenge", "when hit if has fainted: attacker loses damage dealt hp"),
    ("Panic", "when hp falls to half: speed +2"),
];
const ITEMS: [(&str, &str); 5] = [
    ("Sitrus", "when hp <= 1/2: eat; when eaten: heal 1/4"),
    ("Leppa", "when has a move without pp: eat; when eaten: regain 1 pp"),
    ("Lum", "when has status: eat; when eaten: cure status"),
    ("Leftovers", "at end of turn: heal 1/16"),
    ("Orb", "damage x1.5; after attacking: lose 1/10"),
];
const CONDITIONS: [(&str, &str); 2] = [
    ("Decoy", "decoy; on start: set count to max hp / 4"),
    ("Seeded", "at end of turn unless setter has fainted: lose 1/8 then setter heals amount hp"),
];
const SPECIES: [(&str, u32); 3] = [("Ant", 13), ("Bee", 16), ("Cat", 19)];

pub(super) fn pack() -> Pack {
    let mut pack = Pack::builder("duels", Rules::Standard);
    pack.set_full(true);
    pack.add_type(Type::new("Plain")).unwrap();
    for (index, (name, power, accuracy, effect)) in MOVES.into_iter().enumerate() {
        let category =
            if index < FIRST_STATUS_MOVE { Category::Physical } else { Category::Status };
        let row =
            Move::new(name, "Plain", power, 5).with_accuracy(accuracy).with_category(category);
        pack.add_move(row.with_effect(effect).unwrap()).unwrap();
    }
    for (name, effect) in ABILITIES {
        pack.add_ability(Ability::new(name).with_effect(effect).unwrap()).unwrap();
    }
    for (name, effect) in ITEMS {
        pack.add_item(Item::new(name).with_effect(effect).unwrap()).unwrap();
    }
    for (name, effect) in CONDITIONS {
        pack.add_condition(Condition::new(name, Scope::Creature).with_effect(effect).unwrap())
            .unwrap();
    }
    for (name, hp) in SPECIES {
        let row = Species::new(name, ["Plain"], 1).with_stats([50, 50, 50, 50, 10 * hp]);
        pack.add_species(row.with_fixed_hp(Some(hp))).unwrap();
    }
    assert_eq!(pack.rule_faults().len(), 0, "{:?}", pack.rule_faults());
    pack.build()
}

fn any<T: Copy>(dice: &mut Dice, list: &[T]) -> T {
    list[dice.one_of(list.len() as u32) as usize]
}

/// Each side has an attack and any other move, with 1 to 3 PP in each. Both have already used Tera.
pub(super) fn duel(pack: &Pack, seed: u64) -> Battle {
    let dice = &mut Dice::new(seed);
    let [a, b] = [(); 2].map(|()| {
        let attack = any(dice, &MOVES[..FIRST_STATUS_MOVE]).0;
        let others: Vec<_> = MOVES.iter().map(|row| row.0).filter(|&name| name != attack).collect();
        let set = Set::new(any(dice, &SPECIES).0)
            .with_level(3)
            .with_moves([attack, any(dice, &others)])
            .with_ability(any(dice, &ABILITIES).0)
            .with_item(any(dice, &ITEMS).0);
        Team::new(pack, &[set], &TeamOptions { any_move: true, ..Default::default() }).unwrap()
    });
    let mut setup = Setup::new(&a, &b).unwrap();
    for side in Side::BOTH {
        for slot in 0..2 {
            setup = setup.with_pp(Who::new(side, 0), slot, any(dice, &[1, 1, 2, 3])).unwrap();
        }
    }
    let mut battle = setup.start(seed).unwrap();
    for slot in crate::state::Slot::ALL {
        battle.state[slot.side()].has_used_tera = true;
        battle.state[slot].choices = battle.state[slot].choices.plain_moves();
    }
    battle
}
