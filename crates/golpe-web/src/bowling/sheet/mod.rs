//! The score sheet: one game of a series, which several devices may have open.
//!
//! `lanes.js` queues the taps on whatever has `data-tap`, and finds it again by its `id` when its turn comes.

mod dock;
mod focus;
mod lane;
mod odds;
mod routes;
mod totals;

use golpe_app::bowling::outlook::Outlook;
use golpe_app::bowling::sheets::Sheet;
use golpe_app::words::{Words, t};
use golpe_scorebook::series::{Line, Series};
use maud::{Markup, html};
pub(super) use routes::routes;

use self::focus::Focus;
use super::{address, heading, league, tabs, team_name};
use crate::page::Page;
use crate::page::form::Fields;

/// All that the parts of the page are drawn from.
struct View<'a> {
    w: Words,
    sheet: &'a Sheet,
    series: &'a Series,
    focus: Focus,
    /// Those of the game in focus, each with its outlook.
    lines: &'a [Line],
    outlooks: &'a [Outlook],
    /// The line that the keys are for.
    active: Option<&'a Line>,
    /// A form that was refused.
    sent: &'a Fields,
}

impl View<'_> {
    fn address(&self, focus: Focus) -> String {
        focus.address(self.series.id)
    }

    fn team_name(&self, side: usize) -> String {
        team_name(self.w, self.series, side as u8 + 1)
    }

    /// A form that changes the series. A script that takes the page's first `line` gets that of the keys.
    fn form(&self, line: Option<i64>, content: Markup) -> Markup {
        let after =
            if self.focus.correction().is_some() { self.focus.picking(None) } else { self.focus };
        html! {
            form method="post" action=(self.address(after)) {
                input type="hidden" name="seen" value=(self.series.revision);
                @if let Some(line) = line { input type="hidden" name="line" value=(line); }
                (content)
            }
        }
    }
}

/// `told` says what came of this device's last request.
fn page(page: &Page, view: &View, told: Markup) -> Markup {
    let View { w, series, focus, .. } = *view;
    let league = &series.heading.league;
    page.around(&t!(w, "bowling"), html! {
        (tabs(page, "/bowling"))
        .spread {
            h1 { (t!(w, "game-number", number = focus.game)) " " small.dim { (heading(w, &series.heading)) } }
            .pills {
                @for game in series.games().map(|lines| lines[0].row.number).filter(|_| series.games().count() > 1 || view.lines.is_empty()) {
                    a id={ "game-" (game) } data-tap href=(view.address(Focus { game, pick: None, ..focus }))
                        aria-current=[(game == focus.game).then_some("true")] aria-label=(t!(w, "game-number", number = game)) { (game) }
                }
                a href={ (address(series.id)) "/edit?game=" (focus.game) } { (t!(w, "series-edit")) }
                @if !league.is_empty() { a href=(league::address(league)) { (t!(w, "standings")) } }
            }
        }
        .scoring data-revision=(series.revision) {
            (dock::dock(view, told))
            .stack.scores {
                a #pulse hidden href=(view.address(focus)) {}
                div { (warning(view)) }
                div { (totals::game(view)) }
                (lane::lanes(view))
                div { (totals::series(view)) }
                div { (odds::card(view)) }
                p.dim { (t!(w, "entry-help")) }
            }
        }
    })
}

fn warning(view: &View) -> Markup {
    let View { w, series, lines, focus, .. } = *view;
    let lacking: Vec<_> =
        series.lacking_handicap(lines).iter().map(|line| line.row.bowler.as_str()).collect();
    html! {
        @if series.lines.is_empty() {
            .notice.spread {
                span { (t!(w, "series-is-deleted")) }
                (view.form(None, html! { button #restore-all data-tap="once" name="do" value="restore-all" { (t!(w, "series-restore")) } }))
            }
        } @else if !lacking.is_empty() {
            p.notice {
                (t!(w, "handicap-lacking", names = lacking.join(", "))) " "
                a href={ (address(series.id)) "/edit?game=" (focus.game) } { (t!(w, "handicap-give")) }
            }
        }
    }
}
