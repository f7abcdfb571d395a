//! What an edit changed.

use golpe_balance::{Shift, Unjudged};

use golpe_battle::Pack;

use super::{row_name, some};
use crate::lab::figure::Figure;
use crate::words::{Words, t};

pub fn summary(words: Words, shifts: &[Shift]) -> String {
    t!(
        words,
        "diff-summary",
        count = shifts.iter().filter(|shift| shift.is_real()).count(),
        total = shifts.len()
    )
}

/// A shift's rate before, its rate after, its change and its verdict.
pub fn shift(words: Words, shift: &Shift) -> [String; 4] {
    let [before, after] = [shift.before, shift.after]
        .map(|rate| rate.map(|share| words.percent(share, 1)).unwrap_or_default());
    let verdict = match (shift.before, shift.after) {
        (None, _) => "shift-added",
        (_, None) => "shift-removed",
        _ if shift.is_real() => "shift-real",
        _ if shift.change() == 0.0 => "shift-same",
        _ if shift.change().abs() > shift.noise => "shift-slight",
        _ => "shift-noise",
    };
    [before, after, words.points(shift.change()), t!(words, verdict)]
}

/// The differences that played no part, if there are any, with at most `most` of them named.
pub fn unjudged(words: Words, all: &[Unjudged], most: usize) -> Option<String> {
    let tell = |one: &Unjudged| {
        let what =
            one.part.map_or_else(|| format!("table-{}", one.table), |part| format!("part-{part}"));
        format!("{} ({})", one.name, t!(words, what))
    };
    (!all.is_empty())
        .then(|| t!(words, "diff-unjudged", names = some(words, all.iter().map(tell), most)))
}

/// What an edit is to, and what it does to a figure that had an `old` value.
pub fn edit(words: Words, pack: &Pack, figure: &Figure, old: Option<f64>) -> [String; 2] {
    let name = |name: &str| row_name(words, pack, name);
    let of_subject = |key: String| format!("{}: {}", name(figure.subject()), t!(words, key));
    let change = format!(
        "{} → {}",
        old.map_or("–".to_owned(), |old| words.short(old)),
        words.short(figure.value())
    );
    match figure {
        Figure::Multiplier { attacking, defending, .. } => {
            [t!(words, "versus", a = name(attacking), b = name(defending)), change]
        }
        Figure::Stat { stat, .. } => [of_subject(format!("stat-{}", stat.code())), change],
        Figure::Lesson { species, name: learnt, level } => {
            let key = if level.is_some() { "edit-learns" } else { "edit-forgets" };
            [format!("{}:", name(species)), t!(words, key, name = name(learnt))]
        }
        _ => [of_subject(format!("figure-{}", figure.field())), change],
    }
}
