use std::ops::RangeInclusive;

golpe_text::coded! {
    /// Why something cannot be added to a pack, or found in one.
    pub enum PackError {
        UnknownType { name: String, nearest: String } = "unknown_type":
            "there is no type `{name}`; nearest: {nearest}",
        UnknownMove { name: String, nearest: String } = "unknown_move":
            "there is no move `{name}`; nearest: {nearest}",
        UnknownSpecies { name: String, nearest: String } = "unknown_creature":
            "there is no creature `{name}`; nearest: {nearest}",
        UnknownEffect { text: String, nearest: String } = "unknown_effect":
            "there is no effect `{text}`; try {nearest}",
        Repeated { name: String } = "repeated_name": "`{name}` is listed twice; rename or remove one",
        BadName { name: String, most: usize } = "bad_name":
            "`{name}` is not a name; write 1 to {most} characters, and not only punctuation",
        TooMany { what: &'static str, most: usize } = "too_many":
            "`{what}` may hold at most {most} entries",
        OutOfRange { what: &'static str, value: i64, least: i64, most: i64 } = "out_of_range":
            "`{what}` is {value}, but must be from {least} to {most}",
        BadMultiplier { value: String } = "bad_multiplier":
            "{value} is not a multiplier; write 0 to 64, with at most three decimals or as a simple fraction",
        TypeCount { name: String } = "type_count": "{name} needs one type or two",
        MissingStats { name: String } = "missing_stats":
            "{name} needs all six stats under standard rules",
        NoSuchStat { name: String, what: &'static str } = "no_such_stat": "{name} has no base stat `{what}`",
        NotClassic { name: String } = "not_classic":
            "{name} has an accuracy, priority or effect, which classic rules do not play; use standard rules",
        NeedsDamage { name: String } = "needs_damage":
            "{name} is a status move, so it can have no power and no effect that depends on damage",
        Unsupported { name: String } = "not_supported": "{name} is not simulated",
        NeedsStatus { name: String } = "needs_status": "{name} protects, which only a status move can",
        NeedsPower { name: String } = "needs_power":
            "{name} is an attack with no power; give it one, or make it a status move",
        UnknownAbility { name: String, nearest: String } = "unknown_ability":
            "there is no ability `{name}`; nearest: {nearest}",
        UnknownItem { name: String, nearest: String } = "unknown_item":
            "there is no item `{name}`; nearest: {nearest}",
        UnknownCondition { name: String, nearest: String } = "unknown_condition":
            "there is no condition `{name}`; nearest: {nearest}",
        UnknownFlag { name: String, nearest: String } = "unknown_flag":
            "no move has the flag `{name}`, or it is past the first 64 flags; nearest: {nearest}",
        UnknownCause { name: String, nearest: String } = "unknown_cause":
            "there is no move, ability, item or condition `{name}`; nearest: {nearest}",
        UnknownTrainer { name: String, nearest: String } = "unknown_trainer":
            "there is no trainer `{name}`; nearest: {nearest}",
        BadTrainer { name: String, reason: String } = "bad_trainer": "the team of {name} cannot be fielded: {reason}",
        OnlyForMoves { clause: String } = "only_for_moves":
            "`{clause}` gives a figure that only a move can have; to change a number, write as in `damage x1.5`",
        NeedsMoment { clause: String } = "needs_moment":
            "`{clause}` does not say when it acts; begin it with a moment, such as `on entry:` or `when hit:`",
        Misplaced { clause: String, files: &'static str } = "misplaced_clause":
            "`{clause}` would do nothing in this row; it belongs in {files}",
        NoSequel { clause: String } = "no_sequel":
            "`{clause}` has steps, which may follow a change of `damage` but of no other number; give them a clause of their own",
        NoMove { clause: String } = "no_move":
            "`{clause}` speaks of a move, its user or its target, but acts when there is none; write `foe` or `holder`, or choose a moment such as `when hit`",
        NoChance { clause: String } = "no_chance":
            "`{clause}` limits a choice, so it can have neither a percentage nor steps",
        AccuracyNotStage { clause: String } = "accuracy_not_stage":
            "`{clause}` would set the accuracy in percent; write `accuracy x1.3` for a factor, or `holder accuracy +1` for a stage",
        WrongScope { clause: String, name: String, scopes: &'static str } = "wrong_scope":
            "`{clause}` would do nothing unless the scope of {name} is one of: {scopes}",
        NotCore { name: String } = "not_core":
            "{name} has an effect that only the full rules play; set `format = 2` in pack.toml",
        BadFlag { text: String, most: usize } = "bad_flag":
            "`{text}` is not a flag; write one word of at most {most} letters, such as contact",
        ConditionsNeedFull = "conditions_need_full":
            "weather, terrain, screens and Tera are only in the full rules",
        NeedsFull { name: String } = "needs_full":
            "{name} is an ability, item or condition, which only a pack with the full rules can hold",
    }
}

impl PackError {
    pub(crate) fn check_range(
        what: &'static str,
        value: impl Into<i64>,
        range: RangeInclusive<i64>,
    ) -> Result<(), Self> {
        let (value, least, most) = (value.into(), *range.start(), *range.end());
        range.contains(&value).then_some(()).ok_or(Self::OutOfRange { what, value, least, most })
    }
}
