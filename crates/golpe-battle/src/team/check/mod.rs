//! Checks sets against a pack and makes creatures of them.
//!
//! Checking goes on past a fault, so that one error can list them all. What is made after a fault is
//! thrown away.

mod ability;
mod form;
mod moves;
mod names;
mod training;

pub(super) use names::tell_apart;

use super::set::Written;
use super::{Creature, MAX_MEMBERS, Report, Set, TeamFault, TeamOptions, TeamWarning};
use crate::{Ability, Gender, Item, Pack};

/// The team's creatures. They are all there only if `report` holds no fault.
pub(super) fn members(
    pack: &Pack,
    sets: &[Set],
    options: &TeamOptions,
    report: &mut Report,
) -> Vec<Creature> {
    // If no set could be read, the faults that say why are enough.
    if sets.len() > MAX_MEMBERS || (sets.is_empty() && !report.has_faults()) {
        let line = sets.get(MAX_MEMBERS).and_then(|set| set.species.line);
        report.refuse(TeamFault::Size { count: sets.len() }, line);
    }
    let mut checker = Checker { pack, options, report };
    // A long list of sets is refused already, and each costs a choice of moves.
    let checked = sets.iter().take(2 * MAX_MEMBERS);
    let mut members: Vec<_> = checked.filter_map(|set| checker.creature(set)).collect();
    names::tell_apart(&mut members);
    warn_of_defaults(sets, &members, report);
    members
}

struct Checker<'a> {
    pack: &'a Pack,
    options: &'a TeamOptions,
    report: &'a mut Report,
}

impl Checker<'_> {
    fn creature(&mut self, set: &Set) -> Option<Creature> {
        let pack = self.pack;
        let line = set.species.line;
        let named = self.report.accept(pack.find_species(&set.species.text), line);
        let (training, nature) = self.training(set);
        let item = self.item(set);
        let tera_type = self.tera_type(set);
        let ability = self.written_ability(set, named);
        let Some(named) = named else {
            self.check_move_names(set);
            return None;
        };

        let form = form::set_by_item(pack, set, named, ability);
        let species = self.species_in_play(named, form);
        let mut creature =
            self.report.accept(Creature::new(pack, species, training, nature), line)?;
        if pack.is_full() {
            creature.name = names::as_written(&set.species.text, named, species);
            let ability = self.ability(set, ability, named, form).cloned();
            let tera_type =
                tera_type.or_else(|| species.types().first().cloned()).filter(|_| pack.has_tera());
            self.report.accept(creature.equip(pack, ability, item, tera_type), line)?;
            creature.gender = set.gender.or(species.gender()).unwrap_or(Gender::Male);
            self.warn_of_unsupported_rows(set, &creature);
        } else {
            creature.unused_ability = set.ability.as_ref().map(|written| written.text.clone());
            self.warn_of_unused_fields(set);
        }
        for known in self.moves(set, &creature, [named, form.unwrap_or(named)]) {
            self.report.accept(creature.learn(pack, known), line)?;
        }
        Some(creature)
    }

    fn item(&mut self, set: &Set) -> Option<Item> {
        let Written { text, line } = set.item.as_ref().filter(|_| self.pack.is_full())?;
        self.report.accept(self.pack.find_item(text), *line).cloned()
    }

    fn tera_type(&mut self, set: &Set) -> Option<String> {
        let Written { text, line } = set.tera_type.as_ref().filter(|_| self.pack.is_full())?;
        self.report.accept(self.pack.find_type(text), *line).map(|found| found.name().to_string())
    }

    fn warn_of_unsupported_rows(&mut self, set: &Set, creature: &Creature) {
        let ability =
            creature.ability().filter(|ability| !ability.is_supported()).map(Ability::name);
        let item = creature.item().filter(|item| !item.is_supported()).map(Item::name);
        for name in ability.into_iter().chain(item) {
            self.report.warn(TeamWarning::NoEffect {
                creature: creature.name().to_string(),
                name: name.to_string(),
            });
        }
        if set.tera_type.is_some() && !self.pack.has_tera() {
            self.report.leave_out("Tera Type");
        }
    }

    fn warn_of_unused_fields(&mut self, set: &Set) {
        for (what, is_given) in [
            ("Item", set.item.is_some()),
            ("Gender", set.gender.is_some()),
            ("Ability", set.ability.is_some()),
            ("Tera Type", set.tera_type.is_some()),
        ] {
            if is_given {
                self.report.leave_out(what);
            }
        }
    }
}

/// Names each creature that got an ability which its set did not ask for.
fn warn_of_defaults(sets: &[Set], members: &[Creature], report: &mut Report) {
    let mut given_by_name = Vec::new();
    let mut without_ability = Vec::new();
    for (set, member) in sets.iter().zip(members) {
        let (None, Some(ability)) = (&set.ability, member.ability()) else { continue };
        let is_name_alone = set.moves.is_none() && set.item.is_none();
        let list = if is_name_alone { &mut given_by_name } else { &mut without_ability };
        list.push(format!("{} [{}]", member.name(), ability.name()));
    }
    if !given_by_name.is_empty() {
        report.warn(TeamWarning::GivenByName { creatures: given_by_name.join(", ") });
    }
    if !without_ability.is_empty() {
        report.warn(TeamWarning::FirstAbility { creatures: without_ability.join(", ") });
    }
}
