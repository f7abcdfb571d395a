//! A league's page, which prints as its weekly sheet.

use golpe_app::words::{Words, t};
use golpe_bowling::handicap;
use golpe_scorebook::league::Terms;
use golpe_scorebook::season::{Figures, Meeting, Season};
use golpe_text::key;
use maud::{Markup, html};

use super::LIST;
use crate::bowling::{address, tabs};
use crate::page::Page;
use crate::page::parts::{self, bar, escaped, scrolling};

/// The schedule lists so many weeks before and after the latest that has a night.
const WEEKS_AROUND: u16 = 40;

/// `bowlers` has every bowler's id and name.
pub(super) fn page(page: &Page, name: &str, season: &Season, bowlers: &[(i64, String)]) -> Markup {
    let w = page.words;
    let terms = &season.terms;
    let latest = season.latest_week();
    let has_schedule = terms.teams.len() > 1;
    let last = if has_schedule {
        terms.weeks.unwrap_or(terms.week_count().max(latest + 1)).max(latest)
    } else {
        latest
    };
    let at_hand = latest.max(1)..=last.min(latest + 1);
    let around = latest.saturating_sub(WEEKS_AROUND).max(1)..=last.min(latest + WEEKS_AROUND);
    page.around(name, html! {
        (tabs(page, LIST))
        .spread {
            h1 { (name) " " small.dim { (t!(w, "league-summary", basis = terms.basis, percent = terms.percent, week = latest)) } }
            .row.unprinted {
                a.button href={ "/bowling/league/edit?name=" (escaped(name)) } { (t!(w, "league-edit")) }
                a.button href={ "/bowling?q=" (escaped(name)) } { (t!(w, "score-sheets")) }
                button type="button" data-print { (t!(w, "league-print")) }
            }
        }
        .cards.halves {
            (standings(w, season))
            @if !at_hand.is_empty() { section.card.stack { @for number in at_hand { (week(w, name, season, number)) } } }
        }
        (averages(w, name, season, bowlers))
        @if !around.is_empty() {
            details.card.unprinted {
                summary { (t!(w, "league-schedule")) }
                .stack { @for number in around { (week(w, name, season, number)) } }
            }
        }
    })
}

fn standings(w: Words, season: &Season) -> Markup {
    let table = html! {
        table.plain.standings {
            tr { th { (t!(w, "team")) } @for key in ["points-won", "points-lost", "pins-with-handicap", "scratch"] { th.figure { (t!(w, key)) } } }
            @for (place, row) in (1..).zip(season.standings()) {
                tr {
                    th scope="row" { (place) ". " (row.team) (bar(row.won / (row.won + row.lost).max(f64::MIN_POSITIVE), "good")) }
                    td.figure { b { (w.short(row.won)) } } td.figure { (w.short(row.lost)) } td.figure { (row.pins) } td.figure { (row.scratch) }
                }
            }
        }
    };
    html! {
        section.card.stack {
            h2 { (t!(w, "standings")) }
            @if season.teams.is_empty() { (parts::empty("bowling", &t!(w, "league-no-teams"))) } @else { (scrolling(&t!(w, "standings"), table)) }
        }
    }
}

/// A week's nights, and a button for each that is still to start.
fn week(w: Words, league: &str, season: &Season, number: u16) -> Markup {
    let resting =
        season.terms.pairings(number).into_iter().find(|(_, opponent)| opponent.is_none());
    let to_meet = season.still_to_meet(number);
    html! {
        h2 { (t!(w, "week-number", number = number)) }
        ul.list {
            @for meeting in season.meetings_of(number).take(season.teams.len()) { (result(w, season, meeting)) }
            @for [first, second] in to_meet.iter().map(|pair| pair.map(|team| season.teams[team].as_str())) {
                li {
                    span { (t!(w, "team-against", first = first, second = second)) }
                    .unprinted {
                        (parts::post("/bowling/league/start", &[("name", league), ("week", &number.to_string()), ("first", first), ("second", second)], html! {
                            button.primary aria-label=(t!(w, "league-start-of", first = first, second = second, week = number)) { (t!(w, "league-start")) }
                        }))
                    }
                }
            }
            @if let Some((team, _)) = resting.filter(|_| !to_meet.is_empty()) { li.dim { (t!(w, "team-rests", team = &team.name)) } }
        }
    }
}

fn result(w: Words, season: &Season, meeting: &Meeting) -> Markup {
    let [first, second] =
        meeting.teams.map(|team| team.map_or("–", |team| season.teams[team].as_str()));
    let [won, lost] = meeting.contest.points(&season.terms);
    html! {
        li {
            span { a href=(address(meeting.series)) { (t!(w, "team-against", first = first, second = second)) } small.dim { (meeting.date.as_deref().unwrap_or_default()) } }
            b.tag { (w.short(won)) " – " (w.short(lost)) }
        }
    }
}

/// One row of the table of bowlers.
struct Row<'a> {
    team: Option<usize>,
    name: &'a str,
    figures: Figures,
    average: Option<u16>,
}

/// Each team's members in their order, and then everyone else who has bowled.
fn rows<'a>(season: &'a Season, bowlers: &'a [(i64, String)]) -> Vec<Row<'a>> {
    let figures =
        |(id, name): &'a (i64, String)| Some((key(name), (name, season.bowlers.get(id)?)));
    let mut others: std::collections::BTreeMap<_, _> = bowlers.iter().filter_map(figures).collect();
    let mut rows = Vec::new();
    for (team, members) in season.terms.teams.iter().map(|team| &team.members).enumerate() {
        for member in members {
            let figures = others
                .remove(&key(&member.name))
                .map(|(_, figures)| figures.clone())
                .unwrap_or_default();
            rows.push(Row {
                team: Some(team),
                name: &member.name,
                average: figures.average().or(member.entering_average),
                figures,
            });
        }
    }
    rows.extend(others.into_values().map(|(name, figures)| Row {
        team: figures.team,
        name,
        average: figures.average(),
        figures: figures.clone(),
    }));
    rows.sort_by_key(|row| row.team.unwrap_or(usize::MAX));
    rows
}

fn averages(w: Words, league: &str, season: &Season, bowlers: &[(i64, String)]) -> Markup {
    const COLUMNS: [&str; 6] = ["games", "pins", "average", "handicap", "high-game", "high-series"];
    let Terms { basis, percent, no_tap, .. } = season.terms;
    let rows = rows(season, bowlers);
    let history = format!(
        "/bowling/history?league={}{}&bowler=",
        escaped(league),
        if no_tap { "&no_tap=on" } else { "" }
    );
    let table = html! {
        table.plain.averages {
            tr { th { (t!(w, "bowler")) } @for key in COLUMNS { th.figure { (t!(w, key)) } } }
            @for team in rows.chunk_by(|a, b| a.team == b.team) {
                @if !season.teams.is_empty() {
                    tr.team-total { th colspan=(COLUMNS.len() + 1) { (team[0].team.map_or_else(|| t!(w, "team-none"), |team| season.teams[team].clone())) } }
                }
                @for Row { name, figures, average, .. } in team {
                    tr {
                        th scope="row" { @if figures.games > 0 { a href={ (history) (escaped(name)) } { (name) } } @else { (name) } }
                        td.figure { (figures.games) } td.figure { (figures.pins) }
                        td.figure { @if let Some(average) = average { b { (average) } } }
                        td.figure { @if let Some(average) = average { (handicap(*average, basis, percent)) } }
                        td.figure { (figures.high_game) } td.figure { (figures.high_series) }
                    }
                }
            }
        }
    };
    html! {
        @if !rows.is_empty() {
            section.card.stack { h2 { (t!(w, "league-bowlers")) } (scrolling(&t!(w, "league-bowlers"), table)) p.dim { (t!(w, "league-bowlers-about")) } }
        }
    }
}
