//! The form that a held item sets.

use super::Checker;
use super::ability::can_have;
use crate::team::{Set, TeamWarning};
use crate::{Ability, Pack, Species};

/// The form of `named` that the set's item calls for, unless its ability belongs to neither.
pub(super) fn set_by_item<'p>(
    pack: &'p Pack,
    set: &Set,
    named: &Species,
    ability: Option<&Ability>,
) -> Option<&'p Species> {
    let written = &set.item.as_ref()?.text;
    // A pack without the full rules has no items, but still names those of its forms.
    let item = golpe_text::key(pack.get_item(written).map_or(written, |item| item.name().as_str()));
    let form = pack.species().iter().find(|form| {
        form.form_of() == Some(named.name().as_str())
            && form.form_item().is_some_and(|needed| golpe_text::key(needed) == item)
    })?;
    let fits = ability.is_none_or(|ability| can_have(named, ability) || can_have(form, ability));
    fits.then_some(form)
}

impl Checker<'_> {
    /// The form under the full rules; otherwise the species that was named, with a warning.
    pub(super) fn species_in_play<'p>(
        &mut self,
        named: &'p Species,
        form: Option<&'p Species>,
    ) -> &'p Species {
        let Some(form) = form else { return named };
        if self.pack.is_full() {
            return form;
        }
        self.report.warn(TeamWarning::FormLeftOut {
            creature: named.name().to_string(),
            item: form.form_item().unwrap_or_default().to_owned(),
            form: form.name().to_string(),
        });
        named
    }
}
