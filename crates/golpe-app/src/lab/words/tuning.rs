//! The ways to meet a goal, told.

use golpe_balance::{Reason, TunedRate, Tuning, Way};
use golpe_battle::Pack;

use super::{row_name, some, studies};
use crate::words::{Words, t};

const NAMES: usize = 8;
/// A check by `search` that could not show a miss of this much is said to prove little.
const BLIND: f64 = 0.25;

/// What came of it, and what to bear in mind.
pub fn verdicts(words: Words, pack: &Pack, tuning: &Tuning) -> Vec<String> {
    let best = tuning.best();
    let key = match (best.is_met, best.edits.is_empty()) {
        (true, true) => "tune-met-already",
        (true, false) => "tune-met",
        (false, _) if best.is_near => "tune-near",
        (false, true) if tuning.was_hurried => "tune-nothing-yet",
        (false, true) => "tune-nothing-helps",
        (false, false) => "tune-unmet",
    };
    let off = best.creatures.iter().filter(|rate| rate.is_off);
    let off = off.map(|rate| {
        format!(
            "{} ({})",
            row_name(words, pack, &rate.name),
            super::rate(words, rate.after, rate.margin)
        )
    });
    let verdict = t!(
        words,
        key,
        edits = best.edits.len(),
        others = tuning.ways().count() - 1,
        names = some(words, off, NAMES)
    );
    let hurried = tuning.was_hurried.then(|| t!(words, "tune-hurried"));
    let marked = studies::unsimulated(
        words,
        pack,
        tuning.partly_simulated.iter().map(|creature| (&creature.name, &creature.unsimulated)),
    );
    [Some(verdict), hurried, marked].into_iter().flatten().collect()
}

pub fn heading(words: Words, way: &Way, number: usize) -> String {
    let key = match (way.is_met, way.edits.is_empty()) {
        (_, true) => "tune-as-it-is",
        (true, false) => "tune-way",
        (false, false) => "tune-nearest",
    };
    t!(words, key, number = number)
}

/// A way's reasons, its side effects, and what `search` makes of it.
pub fn notes(words: Words, pack: &Pack, way: &Way) -> Vec<String> {
    if way.edits.is_empty() {
        return Vec::new();
    }
    let reasons = way.reasons.iter().filter_map(|one| reason(words, pack, one));
    reasons.chain(side_effects(words, pack, way)).chain(search(words, pack, way)).collect()
}

pub fn reason(words: Words, pack: &Pack, reason: &Reason) -> Option<String> {
    let name = |name: &String| row_name(words, pack, name);
    let counted = |kind: &str, subject, count: i32| {
        let key = format!("reason-{kind}-{}", if count > 0 { "more" } else { "fewer" });
        t!(words, key, name = name(subject), count = count.unsigned_abs())
    };
    Some(match reason {
        Reason::Outspeeds { name, count, .. } => counted("outspeeds", name, *count),
        Reason::HitsHarder { name, count, .. } => counted("hits", name, *count),
        Reason::LastsLonger { name, count, .. } => counted("lasts", name, *count),
        Reason::Moves { name: subject, taken, dropped, .. } => {
            let key = match (taken.is_empty(), dropped.is_empty()) {
                (true, _) => "reason-drops",
                (_, true) => "reason-takes",
                _ => "reason-swaps",
            };
            let [taken, dropped] =
                [taken, dropped].map(|moves| some(words, moves.iter().map(name), NAMES));
            t!(words, key, name = name(subject), taken = taken, dropped = dropped)
        }
        _ => return None,
    })
}

fn side_effects(words: Words, pack: &Pack, way: &Way) -> Option<String> {
    let bystanders: Vec<_> = way.creatures.iter().filter(|rate| !rate.is_in_goal).collect();
    let moved: Vec<_> = (bystanders.iter().filter(|rate| rate.is_moved))
        .map(|rate| {
            format!(
                "{} {}",
                row_name(words, pack, &rate.name),
                words.points(rate.after - rate.before)
            )
        })
        .collect();
    let key = if moved.is_empty() { "tune-no-side-effects" } else { "tune-side-effects" };
    (!bystanders.is_empty()).then(|| t!(words, key, names = some(words, moved, NAMES)))
}

/// The warning that a way holds only for the quick bot, if it does.
pub fn warning(words: Words, pack: &Pack, way: &Way) -> Option<String> {
    let missing = &way.search.as_ref()?.missing;
    let told = missing.iter().map(|miss| {
        format!("{} ({})", row_name(words, pack, &miss.name), words.percent(miss.rate, 0))
    });
    (!missing.is_empty())
        .then(|| t!(words, "tune-search-differs", names = some(words, told, NAMES)))
}

fn search(words: Words, pack: &Pack, way: &Way) -> Option<String> {
    let Some(check) = &way.search else {
        return way.is_met.then(|| t!(words, "tune-search-skipped"));
    };
    let key = if check.blind_spot > BLIND { "tune-search-blind" } else { "tune-search-agrees" };
    warning(words, pack, way)
        .or_else(|| Some(t!(words, key, points = words.decimal(100.0 * check.blind_spot, 0))))
}

/// A creature's name, its rate before, its rate after, the change, and whether it misses its goal.
pub fn row(words: Words, pack: &Pack, rate: &TunedRate) -> [String; 5] {
    [
        row_name(words, pack, &rate.name),
        words.percent(rate.before, 1),
        super::rate(words, rate.after, rate.margin),
        words.points(rate.after - rate.before),
        if rate.is_off { t!(words, "tune-off") } else { String::new() },
    ]
}

pub fn method(words: Words, tuning: &Tuning) -> String {
    let key = if tuning.team_size.is_some() { "tune-method-teams" } else { "tune-method-duels" };
    let rates = t!(words, key, count = tuning.field, size = tuning.team_size.unwrap_or(1));
    format!("{rates} {}", t!(words, "tune-method", games = tuning.games))
}
