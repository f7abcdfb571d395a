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
        NoGoal = "no_goal": "give a goal: some creatures to make even, a target for one, or a band for all",
        Band { text: String } = "bad_band": "`{text}` is no band; give a lower and a higher rate from 0 to 100, such as 45-55",
        EvenAlone = "even_alone": "it takes at least two different creatures to be even, within more than 0 points",
        Limit = "bad_limit": "a limit allows at least one edit, of more than 0%",
        LevelsWithoutSets = "levels_need_sets": "only the levels of sets that you give can be tuned",
        LearnsetsWithSets = "learnsets_with_sets": "sets that you give keep their moves, so tuning learnsets would change nothing",
        NoTrainers = "no_trainers_to_fight": "this pack has no trainers; an Essentials game has them in trainers.txt, and a pack of format 2 in trainers.csv",
        Fights { count: usize, most: usize } = "route_size": "a route has 1 to {most} fights, and this one has {count}",
        UnknownTrainer { name: String, nearest: String } = "route_trainer": "there is no trainer `{name}`; nearest: {nearest}",
        UnknownPlace { name: String, nearest: String } = "route_place": "nothing is met at a place called `{name}`; nearest: {nearest}",
        UnknownMethod { name: String, nearest: String } = "route_method": "nothing is caught by `{name}`; nearest: {nearest}",
        PlayerLevel { level: u32 } = "route_level": "the player's level is from 1 to 100, not {level}",
        PlayerTeam { count: usize } = "route_team_size": "the player's team has 1 to 6 members, not {count}",
        NothingCaught = "nothing_caught": "the player has no creature for this fight; give it a place where something is met on land or in a cave, a method, a gift or starters",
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

    /// **Internal to Golpe.** The refusal of a band as it was typed.
    #[doc(hidden)]
    pub fn bad_band(text: &str) -> Self {
        Self::Band { text: text.to_owned() }
    }

    /// The refusal of an edit that a pack does not take.
    pub(crate) fn of_edit(error: golpe_battle::PackError) -> Self {
        Self::cannot_field("the edited pack", error)
    }

    pub(crate) fn cannot_field(name: &str, reason: impl ToString) -> Self {
        Self::CannotField { name: name.to_owned(), reason: reason.to_string() }
    }
}
