//! Arguments that are one of a few names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use golpe_app::arena::battles::BotName;
use golpe_app::codes::{code, of_code};
use golpe_app::lab::settings::Moves;
use golpe_app::words::Words;
use golpe_scorebook::dates::Order;
use serde::de::DeserializeOwned;

pub(super) fn language() -> impl TypedValueParser<Value = Words> {
    one_of([("en", "English"), ("es", "Español")])
}

pub(super) fn date_order() -> impl TypedValueParser<Value = Order> {
    one_of([("dmy", "Day, month, year"), ("mdy", "Month, day, year")])
}

pub(super) fn bot() -> impl TypedValueParser<Value = BotName> {
    let help = |bot| match bot {
        BotName::Random => "Any legal choice",
        BotName::Greedy => "The most damage now",
        BotName::Tactician => "Sets up, heals, inflicts status and switches",
        BotName::Search => "Looks ahead",
    };
    one_of(BotName::ALL.map(|bot| (code(bot), help(bot))))
}

pub(super) fn moves() -> impl TypedValueParser<Value = Moves> {
    one_of([
        ("usual", "Those of its level below level 50, and otherwise all"),
        ("level", "Those that it has learnt by its level"),
        ("all", "All that it can learn"),
    ])
}

pub(super) fn kind() -> impl TypedValueParser<Value = golpe_balance::Weighed> {
    one_of([
        ("move", "Against the best set without it"),
        ("ability", "Against having no ability"),
        ("item", "Against holding nothing"),
        ("type", "Against lacking that type"),
    ])
}

pub(super) fn changeable() -> impl TypedValueParser<Value = golpe_balance::Changeable> {
    one_of([
        ("stats", "Base stats"),
        ("moves", "A move's power or accuracy"),
        ("learnsets", "Which moves a creature learns"),
        ("chart", "The chart's cells"),
        ("level", "The levels of --sets"),
    ])
}

/// The values of a plain enum, each by its code and with its help.
fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (impl Into<clap::builder::Str>, &'static str)>,
) -> impl TypedValueParser<Value = T> {
    let values = values.into_iter().map(|(code, help)| PossibleValue::new(code).help(help));
    PossibleValuesParser::new(values).try_map(|code| of_code(&code).ok_or("it is not known"))
}

/// A number of points out of 100.
pub(super) fn points(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|points| (0.0..=100.0).contains(points))
        .ok_or("it must be a number from 0 to 100")
}

pub(super) fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number
        .filter(|number: &f64| *number > 0.0 && number.is_finite())
        .ok_or("it must be a number above 0")
}
