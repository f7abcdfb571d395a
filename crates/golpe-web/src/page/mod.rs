//! The frame of every page, and the parts that pages share. Everything works without a script, and nothing is inline.

pub(crate) mod emblem;
pub(crate) mod form;
pub(crate) mod listing;
pub(crate) mod parts;
pub(crate) mod portrait;
pub(crate) mod problems;
pub(crate) mod stage;

use golpe_app::failure::Failure;
use golpe_app::words::{Words, t};
use maud::{DOCTYPE, Markup, html};

const SECTIONS: [(&str, &str); 4] = [
    ("/shadow", "shadow-fight"),
    ("/battles", "battles"),
    ("/lab", "lab"),
    ("/bowling", "bowling"),
];
const STYLES: [&str; 10] =
    ["base", "parts", "controls", "data", "stage", "games", "arena", "teams", "report", "bowling"];

/// Who a page is for.
#[derive(Clone)]
pub(crate) struct Page {
    pub words: Words,
    /// Where a change of settings comes back to.
    pub address: String,
    pub shows_board: bool,
}

impl Page {
    pub(crate) fn around(&self, title: &str, main: Markup) -> Markup {
        let w = self.words;
        html! {
            (DOCTYPE)
            html lang=(w.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    title { (title) " · Golpe" }
                    link rel="icon" href="/assets/art/icon.svg";
                    @for style in STYLES { link rel="stylesheet" href={ "/assets/styles/" (style) ".css" }; }
                    script type="module" src="/assets/scripts/main.js" {}
                }
                body {
                    a.skip href="#main" { (t!(w, "skip")) }
                    (self.header())
                    main #main { (main) }
                    p #announcer .unseen role="status" aria-live="polite" {}
                    p #offline .notice.bad role="alert" hidden { (t!(w, "offline")) }
                    footer { a href="/data" { (t!(w, "data")) } " · " (t!(w, "unaffiliated")) }
                }
            }
        }
    }

    /// For the answer to a refused form, whose own address may take no `GET`.
    pub(crate) fn at(&self, address: String) -> Self {
        Self { address, ..self.clone() }
    }

    /// The address and the key of the section that the page is in.
    fn section(&self) -> Option<(&'static str, &'static str)> {
        let address = if self.address.starts_with("/packs") { "/battles" } else { &self.address };
        SECTIONS.into_iter().find(|(section, _)| address.starts_with(section))
    }

    fn header(&self) -> Markup {
        let w = self.words;
        let (other, label) =
            if w == Words::En { (Words::Es, "Español") } else { (Words::En, "English") };
        html! {
            header.top {
                a.brand href="/" { img src="/assets/art/icon.svg" alt="" width="36" height="36"; "Golpe" }
                nav aria-label=(t!(w, "sections")) {
                    @for (address, key) in SECTIONS {
                        a href=(address) aria-current=[(self.section() == Some((address, key))).then_some("true")] { (t!(w, key)) }
                    }
                }
                .settings {
                    @for name in ["sound", "music"] {
                        button.toggle type="button" data-toggle=(name) aria-pressed="true" title=(t!(w, name)) hidden {
                            (parts::icon(name)) span.unseen { (t!(w, name)) }
                        }
                    }
                    form method="post" action="/settings" {
                        input type="hidden" name="back" value=(self.address);
                        button.quiet data-keeps="all" name="lang" value=(other.code()) lang=(other.code()) { (label) }
                    }
                }
            }
        }
    }
}

pub(crate) fn failure_page(page: &Page, failure: &Failure) -> Markup {
    let w = page.words;
    let title = t!(page.words, "trouble");
    page.around(
        &title,
        html! {
            section.empty {
                (parts::art("shadow", ""))
                h1 { (title) }
                (parts::failure(w, failure))
                .row {
                    @if let Some((address, key)) = page.section() { a.button.primary href=(address) { (t!(w, key)) } }
                    a.button href="/" { (t!(w, "go-home")) }
                }
            }
        },
    )
}
