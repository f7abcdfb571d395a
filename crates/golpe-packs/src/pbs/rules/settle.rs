//! Fitting borrowed effects to the game, once all its rows are in.
//!
//! They come from a larger game, so they may name rows that this one lacks. A test of such a name is
//! simply false. A clause that would bring in a type that is missing is dropped, and any other need that
//! cannot be met leaves its row not simulated.

use std::collections::{BTreeSet, HashSet};

use golpe_battle::{Condition, EffectTree, Pack, PackBuilder, PackError, RowKind};
use golpe_text::key;

use super::{Lender, STOCK};
use crate::assembly::Assembly;
use crate::problem::Place;

struct Fitter<'p> {
    pack: &'p Pack,
    /// The keys of the conditions that the pack will have.
    conditions: HashSet<String>,
    optional: BTreeSet<String>,
}

impl Lender<'_> {
    pub(in crate::pbs) fn settle(&mut self, assembly: &mut Assembly) {
        let own = &self.own.table.conditions;
        let mut conditions: HashSet<_> =
            own.iter().map(|(_, row)| key(row.name().as_str())).collect();
        let stock =
            STOCK.table.conditions.iter().map(|(_, row)| row).chain(STOCK.gen9.conditions());
        let stock: Vec<_> =
            stock.filter(|row| conditions.insert(key(row.name().as_str()))).collect();

        let mut fitter =
            Fitter { pack: assembly.pack.so_far(), conditions, optional: BTreeSet::new() };
        let stock = fitter.fit_conditions(stock);
        let mut changed = Vec::new();
        for (kind, name) in &self.borrowed {
            let Some(effect) = effect_of(fitter.pack, *kind, name) else { continue };
            let fitted = fitter.fit(effect).unwrap_or_else(|missing| match kind {
                RowKind::Species => String::new(),
                _ => format!("unsupported: it needs {missing}"),
            });
            if fitted != effect {
                changed.push((*kind, name, fitted));
            }
        }
        for row in fitter.pack.types() {
            fitter.fit(row.effect()).expect("a stock type's effect brings nothing in");
        }
        let optional = fitter.optional;

        assembly.pack.set_optional_names(optional);
        let whole = Place::file(&self.own.table.file);
        let own = own.iter().map(|(line, row)| (self.own.place(*line), row.clone()));
        for (place, row) in own.chain(stock.into_iter().map(|row| (whole, row))) {
            let name = row.name().to_string();
            assembly.add_row(
                RowKind::Condition,
                place,
                &name,
                Some(row),
                PackBuilder::add_condition,
            );
        }
        for (kind, name, effect) in changed {
            // What is left of a move may not stand by itself.
            let replaced = replace(&mut assembly.pack, kind, name, &effect);
            assembly.problems.check(
                whole,
                replaced.or_else(|_| replace(&mut assembly.pack, kind, name, super::UNSUPPORTED)),
            );
        }
        self.own.warn_of_unused(&mut assembly.problems);
    }
}

impl Fitter<'_> {
    /// The conditions that can be played, fitted. One that cannot takes with it those that start it.
    fn fit_conditions(&mut self, mut stock: Vec<&Condition>) -> Vec<Condition> {
        while let Some(index) = stock.iter().position(|row| self.fit(row.effect()).is_err()) {
            self.conditions.remove(&key(stock.remove(index).name().as_str()));
        }
        let fitted = stock
            .into_iter()
            .filter_map(|row| row.clone().with_effect(&self.fit(row.effect()).ok()?).ok());
        fitted.collect()
    }

    /// An effect as the game can play it, or the name of what it needs and lacks.
    fn fit(&mut self, effect: &str) -> Result<String, String> {
        let mut kept = Vec::new();
        let mut missing_type = None;
        for clause in effect.split(';').map(str::trim).filter(|clause| !clause.is_empty()) {
            let mut needs = Vec::new();
            EffectTree::read(clause)
                .iter()
                .flatten()
                .for_each(|tree| self.find_missing(tree, &mut needs));
            match needs.into_iter().max_by_key(|(table, _)| *table != "type") {
                None => kept.push(clause),
                Some(("type", name)) => missing_type = Some(name),
                Some((_, name)) => return Err(name),
            }
        }
        missing_type.filter(|_| kept.is_empty()).map_or(Ok(kept.join("; ")), Err)
    }

    /// Makes each missing name of a list optional, and gathers those that stand alone, with their tables.
    fn find_missing(&mut self, tree: &EffectTree, needs: &mut Vec<(&'static str, String)>) {
        tree.parts().iter().for_each(|part| self.find_missing(part, needs));
        let Some((table, names)) = tree.names() else { return };
        for name in names {
            if self.has(table, name) {
                continue;
            }
            if table.ends_with('s') || table == "flag" {
                self.optional.insert(name.clone());
            } else {
                needs.push((table, name.clone()));
            }
        }
    }

    fn has(&self, table: &str, name: &str) -> bool {
        match table {
            "type" | "types" => self.pack.get_type(name).is_some(),
            "move" | "moves" => self.pack.get_move(name).is_some(),
            "ability" | "abilities" => self.pack.get_ability(name).is_some(),
            "items" => self.pack.get_item(name).is_some(),
            "form" | "forms" | "species" => self.pack.get_species(name).is_some(),
            "condition" | "conditions" => self.conditions.contains(&key(name)),
            _ => false,
        }
    }
}

fn effect_of<'p>(pack: &'p Pack, kind: RowKind, name: &str) -> Option<&'p str> {
    Some(match kind {
        RowKind::Move => pack.get_move(name)?.effect(),
        RowKind::Ability => pack.get_ability(name)?.effect(),
        RowKind::Item => pack.get_item(name)?.effect(),
        _ => pack.get_species(name)?.effect(),
    })
}

fn replace(
    builder: &mut PackBuilder,
    kind: RowKind,
    name: &str,
    effect: &str,
) -> Result<(), PackError> {
    let pack = builder.so_far();
    match kind {
        RowKind::Move => builder.replace_move(pack.find_move(name)?.clone().with_effect(effect)?),
        RowKind::Ability => {
            builder.replace_ability(pack.find_ability(name)?.clone().with_effect(effect)?)
        }
        RowKind::Item => builder.replace_item(pack.find_item(name)?.clone().with_effect(effect)?),
        _ => builder.replace_species(pack.find_species(name)?.clone().with_effect(effect)?),
    }
}
