use golpe_app::shadow::fights::Seen;
use golpe_app::shadow::gauntlet::Gauntlet;
use golpe_app::shadow::words as shadow;
use golpe_app::words::{Words, t};
use golpe_shadow::{Creature, Mode, Rival, Tally};
use maud::{Markup, html};

use super::{chip, fight_address, gauntlet, gauntlet_address, mask, rules};
use crate::page::Page;
use crate::page::parts::{art, bar, post};

pub(crate) fn page(
    page: &Page,
    records: &[(Mode, Tally)],
    unfinished: &[Seen],
    gauntlets: &[Gauntlet],
) -> Markup {
    let w = page.words;
    page.around(&t!(w, "shadow-fight"), html! {
        .spread { h1 { (t!(w, "pick-rival")) } (rules::button(w)) }
        .cards.rivals { @for (mode, record) in records { (rival(w, *mode, record)) } }
        @if !unfinished.is_empty() {
            section.card {
                h2 { (t!(w, "unfinished-fights")) }
                ul.list {
                    @for Seen { id, view, .. } in unfinished {
                        @let [mine, theirs] = view.resistances();
                        li {
                            (art(view.you().name(), ""))
                            span { (t!(w, "fight-summary", name = view.you().name(), rival = shadow::rival(w, view.mode()), mine = mine, theirs = theirs)) }
                            a.button href=(fight_address(*id)) { (t!(w, "resume")) }
                        }
                    }
                }
            }
        }
        section.card.stack {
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
            @if !gauntlets.is_empty() {
                ul.list {
                    @for run in gauntlets {
                        li { (mask(run.mode)) a href=(gauntlet_address(run.id)) { (shadow::rival(w, run.mode)) ": " (gauntlet::standing(w, run)) } }
                    }
                }
            }
        }
        (rules::sheet(w, Mode::Rival(Rival::default())))
    })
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
