//! A battle's events, told from side A.

use std::ops::Range;

use golpe_battle::replay::Scene;
use golpe_battle::{Cause, Event, Obstacle, Pack, RowKind, Scope, Side, Source, View, Who};

use super::battle::{row_name, source_name, stage, sum, type_name};
use crate::codes::{code, kind, result_code};
use crate::words::{Words, t};

/// An event in words.
pub struct Line<'a> {
    /// The place among the battle's events of the last one that it tells.
    pub index: usize,
    pub event: &'a Event,
    pub text: String,
    /// The sum behind its number, if it has one.
    pub explanation: Option<String>,
}

/// A line for each of these events that is worth one.
pub fn tell<'a>(words: Words, view: &View<'a>, range: Range<usize>) -> Vec<Line<'a>> {
    let events = view.events();
    let mut scene = Scene::after(view, range.start);
    let mut lines: Vec<Line> = Vec::new();
    for (index, event) in events.iter().enumerate().take(range.end).skip(range.start) {
        scene.apply(event);
        let neighbours = [events[..index].last(), events.get(index + 1)];
        let narrator = Narrator { words, scene: &scene, pack: scene.pack(Side::A), neighbours };
        if narrator.goes_without_saying(event) {
            continue;
        }
        // Stages that move together share a line.
        if let [Some(Event::Staged { who: earlier, .. }), _] = neighbours
            && let Event::Staged { who, stat, change, .. } = *event
            && let Some(line) = lines.last_mut().filter(|_| who == *earlier)
        {
            line.index = index;
            line.text =
                format!("{}, {}.", line.text.trim_end_matches('.'), stage(words, stat, change));
            continue;
        }
        lines.push(Line {
            index,
            event,
            text: narrator.text(event),
            explanation: narrator.explanation(event),
        });
    }
    lines
}

struct Narrator<'a> {
    words: Words,
    /// As it is just after the event.
    scene: &'a Scene<'a>,
    pack: &'a Pack,
    /// The events just before it and just after it.
    neighbours: [Option<&'a Event>; 2],
}

/// Whether an event's own words name the row that has just acted.
fn names(event: &Event, acting: &Source) -> bool {
    match event {
        Event::Hurt { source, cause: Cause::Effect, .. }
        | Event::Healed { source, .. }
        | Event::Stopped { source, .. } => source.as_ref() == Some(acting),
        Event::ItemLost { name, .. } => acting.kind == RowKind::Item && acting.name == *name,
        _ => false,
    }
}

impl Narrator<'_> {
    fn goes_without_saying(&self, event: &Event) -> bool {
        match event {
            Event::Acted { source, .. } => {
                let [previous, next] = self.neighbours;
                let used_up =
                    previous.filter(|previous| matches!(previous, Event::ItemLost { .. }));
                used_up.into_iter().chain(next).any(|neighbour| names(neighbour, source))
            }
            Event::ConditionEnded { name, .. } => {
                self.pack.get_condition(name).is_some_and(|row| row.duration() == Some(1..=1))
            }
            _ => false,
        }
    }

    fn creature(&self, who: Who) -> String {
        super::battle::creature(self.words, self.scene, who)
    }

    fn text(&self, event: &Event) -> String {
        let words = self.words;
        let who = event.who().map(|who| self.creature(who)).unwrap_or_default();
        let plain = |key: &str| t!(words, key, who = &who);
        let naming = |key: &str, name: String| t!(words, key, who = &who, name = name);
        let row = |kind: RowKind, name: &str| row_name(words, self.pack, kind, name);
        let is_in_percent = event.who().is_some_and(|who| self.scene.side(who.side).has_secrets);
        let hp = |amount: u32| {
            if is_in_percent {
                super::battle::share_of_hp(words, amount)
            } else {
                amount.to_string()
            }
        };
        let by = |key: &str, amount: u32, source: &Source| {
            t!(
                words,
                key,
                who = &who,
                amount = hp(amount),
                name = source_name(words, self.pack, source)
            )
        };
        match *event {
            Event::Turn { number, .. } => t!(words, "turn", number = number),
            Event::Ended { outcome, .. } => t!(words, format!("result-{}", result_code(outcome))),
            Event::Used { who: user, slot, .. } => {
                let used = self.scene.member(user).creature.moves().get(slot);
                naming("event-used", used.map(|used| words.name(used.name())).unwrap_or_default())
            }
            Event::Performed { ref name, .. } => naming("event-used", row(RowKind::Move, name)),
            Event::Landed { ref name, .. } => naming("event-landed", row(RowKind::Move, name)),
            Event::Learnt { ref name, .. } => naming("event-learnt", row(RowKind::Move, name)),
            Event::Hit { amount, reckoning, .. } => {
                let remarks = [
                    (reckoning.critical, "remark-critical"),
                    (reckoning.effectiveness > 1.0, "remark-strong"),
                    (reckoning.effectiveness < 1.0, "remark-weak"),
                ];
                let remarks = remarks
                    .into_iter()
                    .filter(|(applies, _)| *applies)
                    .map(|(_, key)| t!(words, key));
                remarks
                    .chain([t!(words, "event-hit", who = &who, amount = hp(amount))])
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Event::Hurt { amount, cause: Cause::Effect, ref source, .. } => match source {
                Some(source) => by("hurt-effect", amount, source),
                None => t!(words, "event-hit", who = &who, amount = hp(amount)),
            },
            Event::Hurt { amount, cause, .. } => {
                t!(words, format!("hurt-{}", code(cause)), who = &who, amount = hp(amount))
            }
            Event::Healed { amount, source: Some(ref source), .. } => {
                by("event-healed-by", amount, source)
            }
            Event::Healed { amount, .. }
            | Event::DecoyHit { amount, .. }
            | Event::Revived { hp: amount, .. } => {
                t!(words, format!("event-{}", kind(event)), who = &who, amount = hp(amount))
            }
            Event::Stopped { by: Obstacle::Effect, source: Some(ref source), .. } => {
                naming("stopped-by", source_name(words, self.pack, source))
            }
            Event::Stopped { by, .. } => plain(&format!("stopped-{}", code(by))),
            Event::Afflicted { status, .. } => plain(&format!("afflicted-{}", code(status))),
            Event::Recovered { status, .. } => plain(&format!("recovered-{}", code(status))),
            Event::Staged { stat, change, .. } => {
                t!(words, "event-staged", who = &who, change = stage(words, stat, change))
            }
            Event::StatChanged { stat, value, .. } => {
                let stat = t!(words, format!("stat-{}", stat.code()));
                t!(words, "event-stat_changed", who = &who, stat = stat, value = value)
            }
            Event::PpChanged { ref name, change, .. } => {
                let key = if change < 0 { "event-pp-lost" } else { "event-pp-gained" };
                t!(
                    words,
                    key,
                    who = &who,
                    name = row(RowKind::Move, name),
                    amount = change.unsigned_abs()
                )
            }
            Event::Acted { ref source, .. } => {
                naming("event-acted", source_name(words, self.pack, source))
            }
            Event::ConditionStarted { who: holder, ref name, scope, layers, .. } => {
                let name = super::battle::layered(row(RowKind::Condition, name), layers);
                naming(&format!("started-{}", place(holder, scope)), name)
            }
            Event::ConditionEnded { who: holder, ref name, scope, .. } => {
                naming(&format!("ended-{}", place(holder, scope)), row(RowKind::Condition, name))
            }
            Event::ItemLost { ref name, .. } => {
                let is_used = self.neighbours.into_iter().flatten().any(|neighbour| {
                    matches!(neighbour, Event::Acted { source, .. } if names(event, source))
                });
                naming(
                    if is_used { "event-item-used" } else { "event-item_lost" },
                    row(RowKind::Item, name),
                )
            }
            Event::ItemGained { ref name, .. } => {
                naming("event-item_gained", row(RowKind::Item, name))
            }
            Event::AbilityChanged { ref name, .. } if name.is_empty() => {
                plain("event-ability-lost")
            }
            Event::AbilityChanged { ref name, .. } => {
                naming("event-ability_changed", row(RowKind::Ability, name))
            }
            Event::TypesChanged { ref types, .. } if types.is_empty() => plain("event-types-lost"),
            Event::TypesChanged { ref types, .. } => {
                let types: Vec<_> =
                    types.iter().map(|name| type_name(words, self.pack, name)).collect();
                naming("event-types_changed", types.join("/"))
            }
            Event::Terastallized { ref name, .. } => {
                naming("event-terastallized", row(RowKind::Type, name))
            }
            Event::FormChanged { ref name, .. } => {
                naming("event-form_changed", row(RowKind::Species, name))
            }
            Event::Transformed { into, .. } => naming("event-transformed", self.creature(into)),
            Event::Unmasked { .. } if is_in_percent => plain("event-unmasked-foe"),
            Event::Disguised { like, .. } => naming("event-disguised", self.creature(like)),
            _ => plain(&format!("event-{}", kind(event))),
        }
    }

    fn explanation(&self, event: &Event) -> Option<String> {
        match *event {
            Event::Hit { reckoning, .. } if reckoning.withheld => None,
            Event::Hurt { who, .. } | Event::Healed { who, .. }
                if self.scene.side(who.side).has_secrets =>
            {
                None
            }
            Event::Hit { who, amount, ref reckoning, ref influences, .. } => {
                let sum = sum(self.words, self.pack, reckoning, influences);
                if amount >= reckoning.damage || self.scene.side(who.side).has_secrets {
                    return Some(sum);
                }
                let key =
                    if self.scene.member(who).hp == 0 { "sum-overkill" } else { "sum-spared" };
                Some(t!(self.words, key, sum = sum, amount = amount))
            }
            Event::Hurt { who, amount, .. } | Event::Healed { who, amount, .. } => {
                let max_hp = self.scene.member(who).max_hp;
                let share = self.words.percent(f64::from(amount) / f64::from(max_hp), 0);
                Some(t!(self.words, "share-of-hp", share = share, hp = max_hp))
            }
            _ => None,
        }
    }
}

/// Where a condition is, as the keys of its texts say it.
fn place(holder: Who, scope: Scope) -> &'static str {
    match (scope, holder.side) {
        (Scope::Field, _) => "field",
        (Scope::Side | Scope::Position, Side::A) => "own-side",
        (Scope::Side | Scope::Position, Side::B) => "foe-side",
        _ => "creature",
    }
}
