golpe_text::coded! {
    /// Why the lab cannot do what it was asked.
    pub enum RosterError {
        Size { count: usize, most: usize } = "roster_size":
            "a roster needs 2 to {most} creatures, and this one has {count}; change the filters",
        UnknownName { name: String, nearest: String } = "unknown_filter": "nothing is called `{name}`; nearest: {nearest}",
        Games { count: u32, most: u32 } = "roster_games": "a pair plays 1 to {most} games, not {count}",
        Stopped = "cancelled": "it was cancelled",
        Rates = "roster_rates": "a report needs one rate for each pair of its roster",
        NoDifference = "no_difference": "no creature in the field differs from the base",
        CannotField { name: String, reason: String } = "cannot_field": "{name} cannot fight: {reason}",
        TeamSize { count: usize, most: usize } = "roster_team_size": "a team of this field has 1 to {most} members, not {count}",
        Battles { count: u32, most: u32 } = "roster_battles": "teams play 1 to {most} battles, not {count}",
        Comparison { most: usize } = "bad_comparison": "a comparison needs 2 to {most} different creatures, and at least one level",
        Precision = "roster_precision": "a precision is more than 0 points, and at most 50",
        NotInField { name: String } = "not_in_field": "{name} is not in the field, so it cannot be given a set or reported on",
        NotSimulated { name: String } = "cannot_weigh": "{name} is not simulated, so it cannot be weighed; give it an effect first",
    }
}

impl RosterError {
    pub(crate) fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let known: std::collections::BTreeSet<_> = known.collect();
        Self::UnknownName { name: name.to_owned(), nearest: golpe_text::nearest(name, known) }
    }

    /// The refusal of a name that a pack lacks.
    pub(crate) fn of_pack(name: &str, error: &golpe_battle::PackError) -> Self {
        let nearest = error.details().into_iter().find(|(detail, _)| *detail == "nearest");
        Self::UnknownName { name: name.to_owned(), nearest: nearest.unwrap_or_default().1 }
    }

    pub(crate) fn cannot_field(name: &str, reason: impl ToString) -> Self {
        Self::CannotField { name: name.to_owned(), reason: reason.to_string() }
    }
}
