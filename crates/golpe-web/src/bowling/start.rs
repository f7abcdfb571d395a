//! The form that starts a series: of a few friends, or of two teams.

use golpe_app::bowling::night::Night;
use golpe_app::failure::Result;
use golpe_app::words::{Words, t};
use golpe_scorebook::change::{Heading, Holder};
use golpe_scorebook::league::{MOST_GAMES, MOST_MEMBERS, MOST_PERCENT, MOST_WEEKS};
use golpe_scorebook::series::MOST_BOWLERS;
use golpe_scorebook::{PERFECT_GAME, Role, dates};
use jiff::civil::Date;
use maud::{Markup, html};

use super::{number_in, role_in, roles};
use crate::page::form::Fields;

/// The form for a few bowlers has so many rows.
const MOST_FRIENDS: usize = 8;

pub(super) fn form(w: Words, fields: &Fields) -> Markup {
    let has_teams = fields.has("teams");
    html! {
        nav.pills aria-label=(t!(w, "new-series")) {
            a href="/bowling" aria-current=[(!has_teams).then_some("true")] { (t!(w, "start-friends")) }
            a href="/bowling?teams=2" aria-current=[has_teams.then_some("true")] { (t!(w, "start-teams")) }
        }
        @if has_teams {
            input type="hidden" name="teams" value="2";
            @for team in [1, 2] { (team_fields(w, fields, team)) }
            p.dim { (t!(w, "roles-about")) }
        } @else {
            @for seat in 1..=2 { (friend(w, fields, seat)) }
            details open[fields.has("name3")] {
                summary { (t!(w, "more-bowlers")) }
                .stack { @for seat in 3..=MOST_FRIENDS { (friend(w, fields, seat)) } }
            }
        }
        details open[has_teams || fields.has("league")] {
            summary { (t!(w, "league-options")) }
            .stack {
                (heading_fields(w, fields))
                p.dim { (t!(w, "handicap-blank")) " " (t!(w, "handicap-about")) }
                (fields.checkbox("no_tap", &t!(w, "no-tap-about")))
            }
        }
        div { button.primary.large { (t!(w, "start-bowling")) } }
    }
}

fn name_field(w: Words, fields: &Fields, seat: usize) -> Markup {
    fields.suggesting(&format!("name{seat}"), &t!(w, "bowler-number", number = seat), "bowlers")
}

fn average_field(w: Words, fields: &Fields, seat: usize) -> Markup {
    fields.input(&format!("average{seat}"), &t!(w, "entering-average"), "number")
}

fn friend(w: Words, fields: &Fields, seat: usize) -> Markup {
    let teams = [("", "–"), ("1", "A"), ("2", "B")]
        .map(|(value, label)| (value.to_owned(), label.to_owned()));
    html! {
        .seat { (name_field(w, fields, seat)) (fields.select(&format!("team{seat}"), &t!(w, "team"), "", teams)) (average_field(w, fields, seat)) }
    }
}

fn team_fields(w: Words, fields: &Fields, team: usize) -> Markup {
    html! {
        .stack.line-up {
            (fields.input(&format!("team_name{team}"), &t!(w, "team-name-of", number = team), "text"))
            @for seat in (team - 1) * MOST_MEMBERS + 1..=team * MOST_MEMBERS {
                .seat {
                    input type="hidden" name={ "team" (seat) } value=(team);
                    (name_field(w, fields, seat))
                    (fields.select(&format!("role{seat}"), &t!(w, "role"), "bowler", roles(w)))
                    (average_field(w, fields, seat))
                }
            }
        }
    }
}

/// The fields that [`heading`] and [`terms`] read, but for the teams' names.
pub(super) fn heading_fields(w: Words, fields: &Fields) -> Markup {
    html! {
        .fields {
            (fields.suggesting("league", &t!(w, "league"), "leagues"))
            (fields.input("place", &t!(w, "place"), "text"))
            (fields.input("date", &t!(w, "date"), "date"))
            @for name in ["week", "night_games", "basis", "percent"] { (fields.input(name, &t!(w, name), "number")) }
        }
    }
}

pub(super) fn heading(w: Words, fields: &Fields) -> Result<Heading> {
    let date = fields.has("date").then(|| dates::read_alone(fields.get("date"))).transpose()?;
    Ok(Heading {
        date: date.map(|date| date.to_string()),
        week: number_in(fields, "week", &t!(w, "week"), 1..=MOST_WEEKS)?,
        league: fields.or("league", "").to_owned(),
        place: fields.or("place", "").to_owned(),
        team_names: ["team_name1", "team_name2"].map(|name| fields.or(name, "").to_owned()),
        games: number_in(fields, "night_games", &t!(w, "night_games"), 1..=MOST_GAMES)?,
        ..Heading::default()
    })
}

/// The basis and the percent, where they are given.
pub(super) fn terms(w: Words, fields: &Fields) -> Result<[Option<u16>; 2]> {
    Ok([
        number_in(fields, "basis", &t!(w, "basis"), 0..=PERFECT_GAME)?,
        number_in(fields, "percent", &t!(w, "percent"), 0..=MOST_PERCENT)?,
    ])
}

pub(super) fn night(w: Words, fields: &Fields, today: Date) -> Result<Night> {
    let mut holders = Vec::new();
    for seat in 1..=MOST_BOWLERS {
        let label = t!(w, "bowler-number", number = seat);
        let holder = Holder {
            name: fields.or(&format!("name{seat}"), "").to_owned(),
            role: role_in(fields, &format!("role{seat}"))?,
            team: number_in(fields, &format!("team{seat}"), &label, 0..=2)?
                .filter(|&team| team > 0)
                .map(|team| team as u8),
            average: number_in(fields, &format!("average{seat}"), &label, 0..=PERFECT_GAME)?,
            handicap: None,
        };
        if !holder.name.is_empty() || holder.role != Role::Bowler {
            holders.push(holder);
        }
    }
    let mut heading = heading(w, fields)?;
    heading.date.get_or_insert_with(|| today.to_string());
    let [basis, percent] = terms(w, fields)?;
    Ok(Night { holders, heading, basis, percent, no_tap: fields.has("no_tap") })
}
