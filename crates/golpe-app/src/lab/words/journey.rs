//! A difficulty curve, told.

use std::collections::BTreeSet;

use golpe_balance::{Counter, Journey, Mark, Stage, StarterStage};
use golpe_battle::Pack;
use golpe_text::{highest_first, printable};

use super::{row_name, some};
use crate::codes::code;
use crate::words::{Words, t};

const NAMES: usize = 8;
/// A starter is told of if it wins a fight this much less often than another.
const STARTER_GAP: f64 = 0.25;

pub fn even_level(words: Words, level: Option<f64>) -> String {
    level.map_or(">100".to_owned(), |level| words.decimal(level, 1))
}

pub fn trainer(stage: &Stage) -> String {
    printable(&stage.trainer).into_owned()
}

pub fn mark(words: Words, stage: &Stage) -> String {
    stage.mark.map(|mark| t!(words, format!("journey-{}", code(mark)))).unwrap_or_default()
}

pub fn chosen_team(words: Words, pack: &Pack, stage: &Stage) -> String {
    some(words, stage.chosen_team.iter().map(|name| row_name(words, pack, name)), NAMES)
}

/// How a fight goes with one starter: the win rate, and the even level.
pub fn with_starter(words: Words, starter: &StarterStage) -> String {
    format!("{} ({})", words.percent(starter.win_rate, 0), even_level(words, starter.even_level))
}

/// The starters that any stage has, in order.
pub fn starters(journey: &Journey) -> impl Iterator<Item = &str> {
    journey
        .stages
        .last()
        .into_iter()
        .flat_map(|stage| &stage.starters)
        .map(|starter| starter.name.as_str())
}

/// A line for each fight that stands out or is lost, and for what is not simulated.
pub fn findings(words: Words, pack: &Pack, journey: &Journey) -> Vec<String> {
    let is_smooth = journey.stages.iter().all(|stage| stage.mark.is_none());
    let smooth = is_smooth.then(|| {
        t!(words, if journey.stages.len() > 1 { "journey-smooth" } else { "journey-alone" })
    });
    let marked = |mark| journey.stages.iter().filter(move |stage| stage.mark == mark);
    let by_weight = [Some(Mark::Spike), Some(Mark::Trough), None].into_iter().flat_map(marked);
    let of_stages = by_weight.filter_map(|stage| finding(words, pack, stage));
    let of_starters = journey.stages.iter().filter_map(|stage| starter_finding(words, pack, stage));
    let lost: BTreeSet<_> = journey.stages.iter().flat_map(|stage| &stage.unsimulated).collect();
    let names = some(words, lost.iter().map(|name| row_name(words, pack, name)), NAMES);
    let lost = (!lost.is_empty()).then(|| t!(words, "journey-unsimulated", names = names));
    smooth.into_iter().chain(of_stages).chain(of_starters).chain(lost).collect()
}

/// What there is to say of a fight that stands out or is lost.
pub fn finding(words: Words, pack: &Pack, stage: &Stage) -> Option<String> {
    let key = match stage.mark {
        Some(Mark::Trough) => "journey-is-trough",
        Some(_) => "journey-is-spike",
        None => stage.danger.as_ref().map(|_| "journey-is-hard")?,
    };
    let mut sentences = vec![t!(
        words,
        key,
        name = trainer(stage),
        even = even_level(words, stage.even_level),
        expected = even_level(words, stage.expected_level),
    )];
    if let Some(danger) = &stage.danger {
        let is_early = danger.level < stage.level;
        let sweeper = row_name(words, pack, &danger.sweeper);
        sentences.push(t!(
            words,
            if is_early { "journey-arrives-early" } else { "journey-arrives" },
            level = danger.level,
            rate = words.percent(danger.win_rate, 0),
        ));
        sentences.push(t!(
            words,
            "journey-sweeper",
            name = sweeper.clone(),
            level = danger.sweeper_level,
            knockouts = words.decimal(danger.knockouts, 1),
            share = words.percent(danger.share, 0),
        ));
        let told = |counter: &Counter| self::counter(words, pack, counter);
        let winners: Vec<_> =
            danger.counters.iter().filter(|counter| counter.win_rate >= 0.5).map(told).collect();
        sentences.push(match danger.counters.first().filter(|best| best.win_rate > 0.0) {
            _ if !winners.is_empty() => {
                t!(words, "journey-counters", name = sweeper, names = winners.join("; "))
            }
            Some(best) => t!(words, "journey-weak-counter", name = sweeper, best = told(best)),
            None => t!(words, "journey-no-counter", name = sweeper),
        });
    }
    Some(sentences.join(" "))
}

fn counter(words: Words, pack: &Pack, counter: &Counter) -> String {
    let name = |name: &String| row_name(words, pack, name);
    let details = [
        Some(words.percent(counter.win_rate, 0)),
        counter.attack.as_ref().map(|attack| t!(words, "journey-with", name = name(attack))),
        (counter.caught_as != counter.name)
            .then(|| t!(words, "journey-from", name = name(&counter.caught_as))),
        Some(match &counter.found {
            Some(found) => t!(words, "journey-found", place = &found.place, method = &found.method),
            None => t!(words, "journey-gift"),
        }),
    ];
    format!(
        "{} ({})",
        name(&counter.name),
        details.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}

fn starter_finding(words: Words, pack: &Pack, stage: &Stage) -> Option<String> {
    let mut ranked: Vec<_> = stage.starters.iter().collect();
    highest_first(&mut ranked, |starter| starter.win_rate);
    let ends = [ranked.first()?, ranked.last()?];
    let [best, worst] = ends.map(|starter| {
        format!("{} ({})", row_name(words, pack, &starter.name), words.percent(starter.win_rate, 0))
    });
    let doubt = 2.0 * stage.margin;
    (ends[0].win_rate - ends[1].win_rate - doubt >= STARTER_GAP).then(|| {
        t!(words, "journey-starter-matters", name = trainer(stage), best = best, worst = worst)
    })
}

/// The model of the player, what it leaves out, and how to read the figures.
pub fn method(words: Words, journey: &Journey) -> [String; 3] {
    [
        t!(words, "journey-model"),
        t!(words, "journey-left-out"),
        t!(words, "journey-method", battles = journey.battles),
    ]
}
