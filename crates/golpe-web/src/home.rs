use golpe_app::words::t;
use maud::{Markup, html};

use crate::page::Page;
use crate::page::parts::{art, post};

pub(crate) fn page(page: &Page) -> Markup {
    let w = page.words;
    let door = |address: &str, title: &str, about: &str, pictures: &[&str]| {
        html! {
            a.card.door href=(address) {
                .lineup { @for picture in pictures { (art(picture, "")) } }
                h2 { (t!(w, title)) }
                p { (t!(w, about)) }
            }
        }
    };
    page.around(&t!(w, "home"), html! {
        section.hero.night {
            div {
                p.kicker { (t!(w, "shadow-fight")) }
                h1 { (t!(w, "home-title")) }
                p { (t!(w, "home-lead")) }
                .row {
                    (post("/shadow/fights", &[("mode", "normal")], html! { button.primary.large { (t!(w, "home-fight")) } }))
                    a href="/shadow" { (t!(w, "home-more")) }
                }
            }
            .standoff { (art("brasko", "")) (art("shadow", "")) }
        }
        .cards {
            (door("/shadow", "shadow-fight", "home-shadow", &["nautila", "candela", "nimbo"]))
            (door("/battles", "battles", "home-battles", &["fuecoco", "mudkip", "rowlet"]))
            (door("/lab", "lab", "home-lab", &["lab"]))
            (door("/bowling", "bowling", "home-bowling", &["bowling"]))
        }
    })
}
