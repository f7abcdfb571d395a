//! A set's ability, under the full rules.

use super::Checker;
use crate::team::set::Written;
use crate::team::{Set, TeamFault, TeamWarning};
use crate::{Ability, Pack, Species};

impl<'a> Checker<'a> {
    /// The ability that the set names, if it names one that exists.
    ///
    /// The species' own come first, and may go without their brackets: `As One` means `As One (Glastrier)`
    /// for the one species that has it, and `As One (Spectrier)` for the other.
    pub(super) fn written_ability(
        &mut self,
        set: &Set,
        species: Option<&Species>,
    ) -> Option<&'a Ability> {
        let pack = self.pack;
        let Written { text, line } = set.ability.as_ref().filter(|_| pack.is_full())?;
        let wanted = golpe_text::key(text);
        let is_short_for = |spelling: &str| {
            spelling.split_once('(').is_some_and(|(short, _)| golpe_text::key(short) == wanted)
        };
        let own = || species.into_iter().flat_map(|species| abilities_of(pack, species));
        own()
            .find(|ability| ability.name().matches(text))
            .or_else(|| own().find(|ability| ability.name().spellings().any(is_short_for)))
            .or_else(|| self.report.accept(pack.find_ability(text), *line))
    }

    /// The ability that the creature plays with, where `form` is the one that its item has set.
    pub(super) fn ability(
        &mut self,
        set: &Set,
        written: Option<&'a Ability>,
        named: &Species,
        form: Option<&Species>,
    ) -> Option<&'a Ability> {
        match (written, form) {
            (Some(ability), Some(form)) if can_have(form, ability) => Some(ability),
            (_, Some(form)) => abilities_of(self.pack, form).next().or(written),
            (None, None) => abilities_of(self.pack, named).next(),
            (Some(ability), None) => {
                if !self.options.any_move && !can_have(named, ability) {
                    let line = set.ability.as_ref().and_then(|written| written.line);
                    self.report_foreign_ability(named, ability, line);
                }
                Some(ability)
            }
        }
    }

    /// Real teams often give one form the ability of another, and Showdown's simulator plays them as they
    /// are written. Any other ability is a fault.
    fn report_foreign_ability(
        &mut self,
        species: &Species,
        ability: &Ability,
        line: Option<usize>,
    ) {
        let creature = species.name().to_string();
        let name = ability.name().to_string();
        let mut forms =
            self.pack.species().iter().filter(|other| base_of(other) == base_of(species));
        if let Some(form) = forms.find(|form| can_have(form, ability)) {
            let form = form.name().to_string();
            self.report.warn(TeamWarning::AbilityOfForm { creature, name, form });
        } else {
            let abilities = match species.abilities() {
                [] => "-".to_owned(),
                names => names.join(", "),
            };
            self.report.refuse(TeamFault::CannotHave { creature, name, abilities }, line);
        }
    }
}

pub(super) fn can_have(species: &Species, ability: &Ability) -> bool {
    species.abilities().iter().any(|name| ability.name().matches(name))
}

/// Those of a species' abilities that the pack has, the usual one first.
fn abilities_of<'p>(pack: &'p Pack, species: &Species) -> impl Iterator<Item = &'p Ability> {
    species.abilities().iter().filter_map(|name| pack.get_ability(name))
}

fn base_of(species: &Species) -> &str {
    species.form_of().unwrap_or(species.name().as_str())
}
