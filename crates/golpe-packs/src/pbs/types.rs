//! `types.txt`, which is written from the defender's side.

use std::collections::HashMap;

use golpe_battle::{Immunity, Type};

use super::parts::Text;
use super::{Ids, rules, sections};
use crate::Level;
use crate::assembly::Assembly;
use crate::origin::{Origin, Subject};
use crate::problem::{Fault, TYPES};

/// Each list and its multiplier. Where a type is in two, the earlier wins, as in the game.
const LISTS: [(&str, f64); 3] = [("Weaknesses", 2.0), ("Resistances", 0.5), ("Immunities", 0.0)];

/// What Essentials' own scripts give a type by its id.
fn immunities(id: &str) -> Option<Immunity> {
    match id {
        "FIRE" => Some(Immunity::Burn),
        "ELECTRIC" => Some(Immunity::Paralysis),
        "ICE" => Some(Immunity::Freeze),
        "POISON" | "STEEL" => Some(Immunity::Poison),
        "GRASS" => Some(Immunity::Powder),
        _ => None,
    }
}

pub(super) fn read(texts: &[Text], assembly: &mut Assembly) -> Ids {
    let (mut ids, mut sections) =
        (Ids::default(), sections::entries(texts, TYPES, &mut assembly.problems));
    let is_full = assembly.pack.so_far().is_full();
    sections.retain(|section| {
        let Some(name) =
            assembly.problems.check(section.place, ids.add(section.id(), section.text("Name")))
        else {
            return false;
        };
        if !crate::sheets::can_head_chart(name.as_str()) {
            assembly.problems.error(section.place, Fault::BadTypeName { name: name.to_string() });
            return false;
        }
        let id = section.id().to_uppercase();
        let plain = Type::new(name)
            .with_immunities(immunities(&id))
            .with_thawing(id == "FIRE")
            .with_pseudo(section.is_set("IsPseudoType"));
        assembly.add_type(
            section.place,
            if is_full { rules::with_stock_effect(plain, &id) } else { plain },
        );
        true
    });
    for section in &sections {
        let (defending, mut given) = (ids.name(section.id()), HashMap::new());
        for (field, value) in
            LISTS.into_iter().filter_map(|(key, value)| Some((section.get(key)?, value)))
        {
            for attacking in sections::list(field.value).map(|id| ids.name(id)) {
                let kept = *given.entry(attacking).or_insert(value);
                if kept == value {
                    assembly.set_multiplier(field.place, attacking, defending, value);
                } else {
                    let fault = Fault::Contradiction {
                        attacking: attacking.into(),
                        defending: defending.into(),
                        kept: kept.to_string(),
                    };
                    assembly.problems.add(Level::Warning, field.place, fault);
                }
            }
        }
        let lines = LISTS
            .map(|(key, value)| (key, value, section.get(key).and_then(|field| field.place.line)));
        for attacker in &sections {
            let subject = Subject::multiplier(ids.name(attacker.id()), defending);
            assembly.trace(
                subject,
                section.place,
                Origin::Lists { id: attacker.id().to_owned(), lines },
            );
        }
    }
    ids
}
