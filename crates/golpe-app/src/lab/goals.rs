//! Goals and remedies, as people type them.

use golpe_balance::{Goal, Heal, RosterError};
use golpe_text::numbers::decimal;

use crate::failure::{AppFault, Result};

/// Creatures are even within so many points, unless that is given.
pub const USUAL_WITHIN: f64 = 5.0;

/// The rates of a band that is written in points, as `45-55` or `45 to 55%`.
fn band(text: &str) -> Result<[f64; 2]> {
    let rate = |part: &str| Some(decimal(part.trim().trim_end_matches('%').trim())? / 100.0);
    let parts = text
        .split_once(['-', '–'])
        .or_else(|| text.split_once(" to "))
        .or_else(|| text.split_once(" a "));
    let rates = parts.and_then(|(low, high)| Some([rate(low)?, rate(high)?]));
    rates.ok_or_else(|| RosterError::bad_band(text).into())
}

/// `within` is in points.
pub fn even(names: Vec<String>, within: Option<f64>) -> Goal {
    Goal::Even { names, within: within.unwrap_or(USUAL_WITHIN) / 100.0 }
}

pub fn all(text: &str) -> Result<Goal> {
    band(text).map(|[low, high]| Goal::All { low, high })
}

pub fn target(name: &str, text: &str) -> Result<Goal> {
    band(text).map(|[low, high]| Goal::Target { name: name.trim().to_owned(), low, high })
}

/// Reads `NAME=45-55`.
pub fn named_target(text: &str) -> Result<Goal> {
    let (name, band) =
        text.rsplit_once('=').ok_or(AppFault::BadTarget { text: text.to_owned() })?;
    target(name, band)
}

/// Reads `NAME=50` or `NAME=25%`.
pub fn heal(text: &str) -> Result<Heal> {
    let heal = text.rsplit_once('=').and_then(|(item, amount)| {
        Some(match amount.trim().strip_suffix('%') {
            Some(percent) => Heal::of_percent(item.trim(), percent.trim().parse().ok()?),
            None => Heal::of_hp(item.trim(), amount.trim().parse().ok()?),
        })
    });
    heal.ok_or(AppFault::BadHeal { text: text.to_owned() }.into())
}

/// What [`heal`] would read as this one.
pub fn heal_text(heal: &Heal) -> String {
    match heal.amounts() {
        [hp, 0] => format!("{}={hp}", heal.item()),
        [_, percent] => format!("{}={percent}%", heal.item()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_may_be_written_in_several_ways() {
        for text in ["45-55", "45 – 55%", "45% to 55%", "45,0-55"] {
            assert_eq!(all(text), Ok(Goal::All { low: 0.45, high: 0.55 }), "{text}");
        }
        assert_eq!(named_target("Ho-Oh=45-55"), target("Ho-Oh", "45-55"));
        assert_eq!(all("50").unwrap_err().message.code, "bad_band");
    }
}
