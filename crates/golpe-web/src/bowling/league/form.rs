//! The form of a league's terms and teams.

use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::words::{Words, t};
use golpe_scorebook::PERFECT_GAME;
use golpe_scorebook::league::{
    MOST_GAMES, MOST_PERCENT, MOST_POINTS, MOST_TEAMS, MOST_WEEKS, Member, Team, Terms,
};
use golpe_text::numbers;
use maud::{Markup, html};

use super::LIST;
use crate::bowling::{number_in, tabs};
use crate::page::form::Fields;
use crate::page::{Page, parts};

/// The form has room for so many more teams at a time.
const SPARE_TEAMS: usize = 4;
const WHOLE_NUMBERS: [&str; 6] =
    ["basis", "percent", "night_games", "blind_penalty", "vacancy_score", "weeks"];
const POINTS: [&str; 2] = ["game_points", "total_points"];

fn team_count(fields: &Fields) -> usize {
    fields.number("teams", SPARE_TEAMS).unwrap_or(SPARE_TEAMS).min(MOST_TEAMS)
}

pub(super) fn with_more_teams(mut fields: Fields) -> Fields {
    fields.set("teams", (team_count(&fields) + SPARE_TEAMS).to_string());
    fields
}

/// The fields of a league, or of a new one.
pub(super) fn filled(w: Words, name: Option<&str>, terms: &Terms) -> Fields {
    let mut fields = Fields::default();
    fields.set_optional("name", name);
    fields.set_optional("known", name.map(|_| "on"));
    fields.set_optional("no_tap", terms.no_tap.then_some("on"));
    fields.set("place", &terms.place);
    let numbers =
        [terms.basis, terms.percent, terms.games, terms.blind_penalty, terms.vacancy_score]
            .map(Some);
    for (name, number) in WHOLE_NUMBERS.into_iter().zip(numbers.into_iter().chain([terms.weeks])) {
        fields.set_optional(name, number);
    }
    for (name, points) in POINTS.into_iter().zip([terms.game_points, terms.total_points]) {
        fields.set(name, w.short(points));
    }
    fields.set("teams", (terms.teams.len() + 1).max(SPARE_TEAMS).to_string());
    for (number, team) in (1..).zip(&terms.teams) {
        let line = |member: &Member| {
            member
                .entering_average
                .map_or(member.name.clone(), |average| format!("{}, {average}", member.name))
        };
        fields.set(&format!("team{number}"), &team.name);
        fields.set(&format!("was{number}"), &team.name);
        fields.set(
            &format!("members{number}"),
            team.members.iter().map(line).collect::<Vec<_>>().join("\n"),
        );
    }
    fields
}

pub(super) fn terms(w: Words, fields: &Fields) -> Result<Terms> {
    let usual = Terms::default();
    let number = |name: &str, range| number_in(fields, name, &t!(w, name), range);
    let points = |name: &str, usual: f64| {
        let points = numbers::decimal(fields.get(name))
            .filter(|points| (0.0..=MOST_POINTS).contains(points));
        let refusal = || {
            Failure::from(AppFault::NotANumber { text: fields.get(name).to_owned() })
                .at(Place::Named(t!(w, name)))
        };
        if fields.has(name) { points.ok_or_else(refusal) } else { Ok(usual) }
    };
    let mut teams = Vec::new();
    for number in 1..=team_count(fields) {
        let lines =
            fields.get(&format!("members{number}")).lines().filter(|line| !line.trim().is_empty());
        let members = lines.map(member).collect::<Result<Vec<_>>>();
        let members = members.map_err(|failure| {
            failure.at(Place::Named(t!(w, "team-members-of", number = number)))
        })?;
        let name = fields.or(&format!("team{number}"), "").to_owned();
        if !name.is_empty() || !members.is_empty() {
            teams.push(Team { name, members });
        }
    }
    Ok(Terms {
        basis: number("basis", 0..=PERFECT_GAME)?.unwrap_or(usual.basis),
        percent: number("percent", 0..=MOST_PERCENT)?.unwrap_or(usual.percent),
        games: number("night_games", 1..=MOST_GAMES)?.unwrap_or(usual.games),
        game_points: points("game_points", usual.game_points)?,
        total_points: points("total_points", usual.total_points)?,
        blind_penalty: number("blind_penalty", 0..=PERFECT_GAME)?.unwrap_or(usual.blind_penalty),
        vacancy_score: number("vacancy_score", 0..=PERFECT_GAME)?.unwrap_or(usual.vacancy_score),
        no_tap: fields.has("no_tap"),
        place: fields.or("place", "").to_owned(),
        weeks: number("weeks", 1..=MOST_WEEKS)?,
        teams,
    })
}

/// A name, which an entering average may follow. That drops its fraction, as a league's own averages do.
fn member(line: &str) -> Result<Member> {
    let line = line.trim();
    let unclosed = line.strip_suffix(')').unwrap_or(line);
    let before_fraction = without_digits(unclosed).strip_suffix(['.', ',']);
    let found = before_fraction.and_then(name_and_average).or_else(|| name_and_average(unclosed));
    let Some((name, digits)) = found else {
        return Ok(Member { name: line.to_owned(), entering_average: None });
    };
    let average = digits.parse().ok().filter(|&average| average <= PERFECT_GAME);
    let average = average.ok_or_else(|| AppFault::OutsideRange {
        text: digits.to_owned(),
        least: 0,
        most: PERFECT_GAME,
    })?;
    Ok(Member { name: name.to_owned(), entering_average: Some(average) })
}

fn without_digits(text: &str) -> &str {
    text.trim_end_matches(|letter: char| letter.is_ascii_digit())
}

/// After a mere space an average takes two digits, so that `Bowler 1` is a name.
fn name_and_average(text: &str) -> Option<(&str, &str)> {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '('];
    let name = without_digits(text);
    let digits = &text[name.len()..];
    let is_set_apart = name.trim_end_matches(' ').ends_with(SEPARATORS)
        || (name.ends_with(' ') && digits.len() > 1);
    let name = name.trim_end_matches(|letter| letter == ' ' || SEPARATORS.contains(&letter));
    (is_set_apart && !digits.is_empty()).then_some((name, digits))
}

/// The old and the new name of each team that has another.
pub(super) fn renamed_teams(fields: &Fields) -> Vec<(String, String)> {
    let names = |number| {
        (
            fields.or(&format!("was{number}"), "").to_owned(),
            fields.or(&format!("team{number}"), "").to_owned(),
        )
    };
    (1..=team_count(fields))
        .map(names)
        .filter(|(old, new)| !old.is_empty() && !new.is_empty() && old != new)
        .collect()
}

pub(super) fn page(page: &Page, fields: &Fields, failure: Option<&Failure>) -> Markup {
    let w = page.words;
    let title =
        if fields.has("known") { fields.get("name").to_owned() } else { t!(w, "league-new") };
    let hidden = |name: &str| html! { input type="hidden" name=(name) value=(fields.get(name)); };
    page.around(&title, html! {
        (tabs(page, LIST))
        h1 { (title) }
        @if let Some(failure) = failure { (parts::failure(w, failure)) }
        form.stack method="post" action="/bowling/league/edit" {
            (hidden("known")) (hidden("teams"))
            section.card.stack {
                h2 { (t!(w, "league-terms")) }
                .fields.wide {
                    @if fields.has("known") { (hidden("name")) } @else { (fields.input("name", &t!(w, "league"), "text")) }
                    (fields.input("place", &t!(w, "place"), "text"))
                }
                .fields {
                    @for name in WHOLE_NUMBERS { (fields.input(name, &t!(w, name), "number")) }
                    @for name in POINTS { (fields.input(name, &t!(w, name), "text")) }
                }
                (fields.checkbox("no_tap", &t!(w, "no-tap-about")))
                p.dim { (t!(w, "league-terms-about")) }
            }
            p.dim { (t!(w, "league-teams-about")) }
            .cards {
                @for number in 1..=team_count(fields) {
                    .card.stack {
                        (hidden(&format!("was{number}")))
                        (fields.input(&format!("team{number}"), &t!(w, "team-name-of", number = number), "text"))
                        (fields.textarea(&format!("members{number}"), &t!(w, "team-members-of", number = number), "Ana, 165"))
                    }
                }
            }
            .row {
                button.primary.large { (t!(w, "series-save")) }
                @if team_count(fields) < MOST_TEAMS { button name="more" value="on" { (t!(w, "league-more-teams")) } }
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_may_have_a_fraction_or_brackets() {
        for line in ["Pat, 155.5", "Pat (155)", "Pat 155,5", "Pat;155,50", "Pat,155"] {
            let read = member(line).unwrap();
            assert_eq!((&read.name[..], read.entering_average), ("Pat", Some(155)), "{line}");
        }
        assert_eq!(member("Pat Jr.").unwrap().name, "Pat Jr.");
    }

    #[test]
    fn an_average_is_told_from_a_number_in_a_name() {
        let lines = ["Ana, 165", "Ana\t95", "Ana 165", "Ana 2", "Ruiz, Ana", "R2D2"];
        let read = lines.map(|line| {
            member(line)
                .map(|member| format!("{} {:?}", member.name, member.entering_average))
                .unwrap()
        });
        assert_eq!(
            read,
            [
                "Ana Some(165)",
                "Ana Some(95)",
                "Ana Some(165)",
                "Ana 2 None",
                "Ruiz, Ana None",
                "R2D2 None"
            ]
        );
    }
}
