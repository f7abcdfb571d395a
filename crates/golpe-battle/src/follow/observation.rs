//! What another engine showed at a pause, and how a position differs from it.

use std::collections::HashMap;
use std::fmt::Debug;

use serde::Deserialize;

use crate::state::State;
use crate::{Battle, Outcome, Side, Stat, Status, View, Who};

#[derive(Deserialize)]
pub(super) struct Observation {
    a: ObservedSide,
    b: ObservedSide,
    weather: Option<String>,
    terrain: Option<String>,
    winner: Option<Winner>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Winner {
    A,
    B,
    Draw,
}

#[derive(Deserialize)]
struct ObservedSide {
    active: usize,
    stages: HashMap<Stat, i8>,
    choices: Vec<String>,
    members: Vec<ObservedMember>,
}

#[derive(Deserialize)]
struct ObservedMember {
    hp: u32,
    #[serde(default)]
    status: Option<Status>,
    #[serde(default)]
    item: Option<String>,
    #[serde(default)]
    pp: Vec<u32>,
}

/// One field in which a position differs.
pub(super) struct Difference {
    text: String,
    /// By how many HP, if it is in HP.
    distance: u32,
}

pub(super) fn label(side: Side) -> &'static str {
    ["a", "b"][side as usize]
}

#[derive(Default)]
struct Differences(Vec<Difference>);

impl Differences {
    fn compare<T: PartialEq + Debug>(
        &mut self,
        field: impl FnOnce() -> String,
        ours: T,
        recorded: T,
    ) {
        if ours != recorded {
            let text = format!("{} is {}, not {}", field(), shown(&ours), shown(&recorded));
            self.0.push(Difference { text, distance: 0 });
        }
    }
}

/// A value as a record would have it, near enough.
fn shown(value: &impl Debug) -> String {
    let text = format!("{value:?}").replace('"', "");
    match text.strip_prefix("Some(").and_then(|inner| inner.strip_suffix(')')) {
        Some(inner) => inner.to_owned(),
        None if text == "None" => "none".to_owned(),
        None => text,
    }
}

impl Observation {
    fn side(&self, side: Side) -> &ObservedSide {
        [&self.a, &self.b][side as usize]
    }

    /// A quick part of [`Observation::differences`], which most outcomes fail.
    pub(super) fn has_hp_of(&self, state: &State) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let mut pairs = self.side(side).members.iter().zip(&state[side].members);
            pairs.all(|(observed, member)| observed.hp == u32::from(member.hp))
        })
    }

    pub(super) fn differences(&self, battle: &Battle) -> Vec<Difference> {
        let mut found = Differences::default();
        let view = battle.view(Side::A);
        let winner = battle.outcome().map(|outcome| match outcome {
            Outcome::Win(Side::A) => Winner::A,
            Outcome::Win(Side::B) => Winner::B,
            Outcome::Draw => Winner::Draw,
        });
        found.compare(|| "the winner".to_owned(), winner, self.winner);
        for (group, recorded) in [("weather", &self.weather), ("terrain", &self.terrain)] {
            let rows = view.field_conditions().into_iter().map(|active| active.condition());
            let name =
                rows.filter(|row| row.group() == Some(group)).map(|row| row.name().as_str()).next();
            found.compare(|| format!("the {group}"), name, recorded.as_deref());
        }
        for side in Side::BOTH {
            self.side(side).compare(&battle.view(side), &mut found);
        }
        found.0
    }

    /// Says how the outcome that differs least does.
    pub(super) fn describe_nearest(&self, outcomes: impl Iterator<Item = Battle>) -> String {
        let size = |differences: &Vec<Difference>| {
            (
                differences.len(),
                differences.iter().map(|difference| difference.distance).sum::<u32>(),
            )
        };
        let nearest = outcomes.map(|battle| self.differences(&battle)).min_by_key(size);
        let texts: Vec<_> =
            nearest.into_iter().flatten().map(|difference| difference.text).collect();
        format!("in the nearest outcome, {}", texts.join("; "))
    }
}

impl ObservedSide {
    fn compare(&self, view: &View, found: &mut Differences) {
        let (side, label) = (view.side(), label(view.side()));
        let (active, members) = (view.active(side), view.team(side).members());
        found.compare(|| format!("the size of {label}'s team"), members.len(), self.members.len());
        found.compare(|| format!("{label}'s active"), active.member, self.active);
        for (index, observed) in self.members.iter().enumerate().take(members.len()) {
            observed.compare(view, Who::new(side, index), found);
        }
        if view.hp(active) > 0 && view.outcome().is_none() {
            for &stat in Stat::STAGED {
                let recorded = self.stages.get(&stat).copied().unwrap_or(0);
                found.compare(
                    || format!("{label}'s {} stage", stat.code()),
                    view.stage(active, stat),
                    recorded,
                );
            }
        }

        // A record may spell a name in its own way, so each choice is read and written again.
        let respell = |text: &String| {
            view.read_choice(text).map_or_else(|_| text.clone(), |it| view.write_choice(side, it))
        };
        let mut recorded: Vec<_> = self.choices.iter().map(respell).collect();
        let mut ours: Vec<_> =
            view.choices().into_iter().map(|it| view.write_choice(side, it)).collect();
        recorded.sort();
        ours.sort();
        found.compare(|| format!("{label}'s list of choices"), ours, recorded);
    }
}

impl ObservedMember {
    fn compare(&self, view: &View, who: Who, found: &mut Differences) {
        let field = |name: &str| {
            format!("the {name} of {}'s {}", label(who.side), view.creature(who).name())
        };
        let hp = view.hp(who);
        if hp != self.hp {
            let text = format!("{} is {hp}, not {}", field("HP"), self.hp);
            found.0.push(Difference { text, distance: hp.abs_diff(self.hp) });
        }
        if hp > 0 && self.hp > 0 {
            found.compare(|| field("status"), view.status(who), self.status);
            found.compare(
                || field("item"),
                view.item(who).map(|item| item.name().as_str()),
                self.item.as_deref(),
            );
            let pp: Vec<_> = (0..view.moves(who).len()).map(|slot| view.pp(who, slot)).collect();
            found.compare(|| field("PP"), &pp, &self.pp);
        }
    }
}
