use golpe_app::shadow::fights::Seen;
use golpe_app::shadow::gauntlet::Gauntlet;
use golpe_app::shadow::words as shadow;
use golpe_app::words::{Words, t};
use golpe_shadow::{Creature, Mode, Rival, Tally};
use maud::{Markup, html};

use super::{chip, fight_address, gauntlet, gauntlet_address, mask, rules};
use crate::page::Page;
use crate::page::listing::Listing;
use crate::page::parts::{art, bar, post};

pub(crate) struct Lobby {
    pub records: Vec<(Mode, Tally)>,
    pub unfinished: Listing<Seen>,
    pub finished: Listing<Seen>,
    pub gauntlets: Listing<Gauntlet>,
}

pub(crate) fn page(page: &Page, lobby: &Lobby) -> Markup {
    let w = page.words;
    page.around(&t!(w, "shadow-fight"), html! {
        .spread { h1 { (t!(w, "pick-rival")) } (rules::button(w)) }
        .cards.rivals { @for (mode, record) in &lobby.records { (rival(w, *mode, record)) } }
        (fights(w, "unfinished-fights", &lobby.unfinished))
        section.card.stack id=(lobby.gauntlets.name) {
            h2 { (t!(w, "gauntlet")) }
            p { (t!(w, "gauntlet-about")) }
            ul.roster aria-label=(t!(w, "the-eight")) {
                @for creature in Creature::ALL { li { (art(creature.name(), "")) b { (creature) } (chip(w, creature.element())) } }
            }
            .row {
                @for &rival in Rival::ALL {
                    @let label = t!(w, "gauntlet-start", name = shadow::rival(w, Mode::Rival(rival)));
                    (post("/shadow/gauntlets", &[("mode", rival.code())], html! { button { (label) } }))
                }
            }
            @if !lobby.gauntlets.is_empty() {
                (lobby.gauntlets.list(w, "/shadow?", |run| html! {
                    li { (mask(run.mode)) a href=(gauntlet_address(run.id)) { (shadow::rival(w, run.mode)) ": " (gauntlet::standing(w, run)) } }
                }))
            }
        }
        (fights(w, "finished-fights", &lobby.finished))
        (rules::sheet(w, Mode::Rival(Rival::default())))
    })
}

fn fights(w: Words, title: &str, fights: &Listing<Seen>) -> Markup {
    let entry = |Seen { id, view, is_rematch, .. }: &Seen| {
        let [mine, theirs] = view.resistances();
        html! {
            li {
                (art(view.you().name(), ""))
                span {
                    (t!(w, "fight-summary", name = view.you().name(), rival = shadow::rival(w, view.mode()), mine = mine, theirs = theirs)) " "
                    @if let Some(result) = view.result() { b class={ "tag " (result.code()) } { (t!(w, format!("outcome-{}", result.code()))) } " " }
                    @if *is_rematch { b.tag { (t!(w, "rematch-tag")) } }
                }
                a.button href=(fight_address(*id)) { (t!(w, if view.result().is_some() { "review" } else { "resume" })) }
            }
        }
    };
    html! {
        @if !fights.is_empty() {
            section.card id=(fights.name) { h2 { (t!(w, title)) } (fights.list(w, "/shadow?", entry)) }
        }
    }
}

fn rival(w: Words, mode: Mode, record: &Tally) -> Markup {
    let name = shadow::rival(w, mode);
    let code = mode.code();
    html! {
        section.card.rival {
            (mask(mode))
            p.kicker { (t!(w, format!("level-{code}"))) }
            h2 { (name) }
            p.about { (t!(w, format!("rival-{code}-about"))) }
            @if record.games() == 0 { p.dim { (t!(w, "record-empty")) } } @else {
                (bar((record.wins as f64 + record.draws as f64 / 2.0) / record.games() as f64, "good"))
                p.dim { (t!(w, "record", wins = record.wins, draws = record.draws, losses = record.losses)) }
            }
            (post("/shadow/fights", &[("mode", code)], html! { button.primary { (t!(w, "fight-rival", name = name)) } }))
        }
    }
}
