//! The answers to a designer's own questions.

use std::collections::BTreeMap;

use golpe_balance::{Comparison, Gain, Growth, Worth};
use golpe_battle::Pack;
use golpe_text::highest_first;

use super::{row_name, some};
use crate::codes::code;
use crate::words::{Words, t};

/// The rate with something, the rate without it, and their difference.
pub fn gain(words: Words, gain: &Gain) -> [String; 3] {
    let difference =
        format!("{} ±{}", words.points(gain.difference()), words.decimal(100.0 * gain.margin, 1));
    [words.percent(gain.with, 1), words.percent(gain.without, 1), difference]
}

/// The creatures of which something is not simulated, if there are any.
pub(super) fn unsimulated<'c>(
    words: Words,
    pack: &Pack,
    creatures: impl Iterator<Item = (&'c String, &'c Vec<String>)>,
) -> Option<String> {
    let marked: BTreeMap<_, _> = creatures.filter(|(_, rows)| !rows.is_empty()).collect();
    let told = marked
        .iter()
        .map(|(name, rows)| format!("{} ({})", row_name(words, pack, name), rows.join(", ")));
    (!marked.is_empty()).then(|| t!(words, "study-unsimulated", names = some(words, told, 8)))
}

pub fn worth_verdicts(words: Words, pack: &Pack, worth: &Worth) -> Vec<String> {
    let [with, without, _] = gain(words, &worth.teams);
    let name = row_name(words, pack, &worth.name);
    let verdict = t!(
        words,
        format!("worth-{}", code(worth.verdict)),
        name = name,
        with = with,
        without = without
    );
    let marked = unsimulated(
        words,
        pack,
        worth.creatures.iter().map(|holder| (&holder.name, &holder.unsimulated)),
    );
    [verdict].into_iter().chain(marked).collect()
}

pub fn worth_method(words: Words, worth: &Worth) -> String {
    let holders = t!(
        words,
        if worth.is_held { "worth-held" } else { "worth-lent" },
        count = worth.creatures.len()
    );
    format!("{holders} {}", t!(words, format!("worth-without-{}", code(worth.kind))))
}

/// A line for each level at which they are uneven, or one that says that there is none.
pub fn growth_verdicts(words: Words, pack: &Pack, growth: &Growth) -> Vec<String> {
    let tell = |comparison: &Comparison| {
        let mut ranked: Vec<_> = comparison.creatures.iter().collect();
        highest_first(&mut ranked, |grown| grown.win_rate);
        let [first, last] = [ranked.first()?, ranked.last()?].map(|grown| {
            format!(
                "{} ({})",
                row_name(words, pack, &grown.stage),
                words.percent(grown.win_rate, 0)
            )
        });
        Some(t!(words, "growth-uneven", level = comparison.level, first = first, last = last))
    };
    let uneven: Vec<_> =
        growth.levels.iter().filter(|comparison| comparison.is_uneven).filter_map(tell).collect();
    let verdicts = if uneven.is_empty() { vec![t!(words, "growth-even")] } else { uneven };
    let all = growth.levels.iter().flat_map(|comparison| &comparison.creatures);
    unsimulated(words, pack, all.map(|grown| (&grown.stage, &grown.unsimulated)))
        .into_iter()
        .chain(verdicts)
        .collect()
}
