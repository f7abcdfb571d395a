//! Small things that many pages use.

use std::fmt::Write;

use golpe_app::failure::Failure;
use golpe_app::words::{Words, t};
use maud::{Markup, html};

pub(crate) fn art(name: &str, description: &str) -> Markup {
    html! { img.art src={ "/assets/art/" (name.to_lowercase()) ".svg" } alt=(description) width="200" height="200"; }
}

/// A page's title, with what it is for and a picture.
pub(crate) fn intro(picture: &str, title: &str, lead: &str) -> Markup {
    html! { .intro { h1 { (title) } p.lead { (lead) } (art(picture, "")) } }
}

/// What stands in a list's place until it has something in it.
pub(crate) fn empty(picture: &str, advice: &str) -> Markup {
    html! { .empty { (art(picture, "")) p.dim { (advice) } } }
}

/// A user's name on one line, cut short if it must be.
pub(crate) fn clipped(name: &str) -> Markup {
    html! { span.clip title=(name) { (name) } }
}

/// Labels, each over its figure.
pub(crate) fn figures(figures: impl IntoIterator<Item = (String, String)>) -> Markup {
    html! { dl.figures { @for (label, figure) in figures { div { dt { (label) } dd { (figure) } } } } }
}

pub(crate) fn icon(name: &str) -> Markup {
    let path = match name {
        "sound" => {
            "M3 9v6h4l6 5V4L7 9zm13-1v8a4.5 4.5 0 0 0 0-8zm0-5v2a7.3 7.3 0 0 1 0 14v2a9.3 9.3 0 0 0 0-18z"
        }
        "music" => "M9 4v10.5A3.5 3.5 0 1 0 11 17.5V9l8-1.5v5A3.5 3.5 0 1 0 21 15.5V2z",
        "attack" => "m12 1 2.5 6 6-2.5-2.5 6 5 3-6 1.5 1.5 7-6-4-5 5 .5-7.5L1 14l5.5-4L4 4l6 2.5z",
        "defend" => "M12 2 4 5v6c0 5 3 9 8 11 5-2 8-6 8-11V5z",
        _ => {
            "M12 5C6 5 2.5 10 1 12c1.5 2 5 7 11 7s9.5-5 11-7c-1.5-2-5-7-11-7zm0 3a4 4 0 1 1 0 8 4 4 0 0 1 0-8z"
        }
    };
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) fill-rule="evenodd" {} } }
}

/// A bar for a share from 0 to 1, beside the figure that it draws.
pub(crate) fn bar(share: f64, class: &str) -> Markup {
    html! {
        svg class={ "bar " (class) } aria-hidden="true" {
            rect.fill width={ (format!("{:.1}", 100.0 * share.clamp(0.0, 1.0))) "%" } height="100%" {}
        }
    }
}

/// The class that colours a share of health.
pub(crate) fn health(share: f64) -> &'static str {
    if share > 0.5 {
        "health good"
    } else if share > 0.2 {
        "health warn"
    } else {
        "health bad"
    }
}

pub(crate) fn failure(words: Words, failure: &Failure) -> Markup {
    html! {
        p.notice.bad role="alert" {
            @for (index, line) in failure.words_on_page(words).lines().enumerate() {
                @if index > 0 { br; }
                (super::problems::quoting(line))
            }
        }
    }
}

/// A button that posts fixed fields.
pub(crate) fn post(action: &str, fields: &[(&str, &str)], button: Markup) -> Markup {
    html! { form method="post" action=(action) { (hidden(fields)) (button) } }
}

/// As [`post`], but a script keeps the page in place.
pub(crate) fn post_turn(action: &str, fields: &[(&str, &str)], button: Markup) -> Markup {
    html! { form method="post" action=(action) data-turn { (hidden(fields)) (button) } }
}

pub(crate) fn hidden(fields: &[(&str, &str)]) -> Markup {
    html! { @for (name, value) in fields { input type="hidden" name=(name) value=(value); } }
}

/// A modal dialog, which a button with `command="show-modal"` and this `id` as its `commandfor` opens.
///
/// Its title takes the focus, so that a key that is still held presses nothing in it.
pub(crate) fn dialog(words: Words, id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog.sheet id=(id) aria-label=(title) {
            .spread {
                h2 tabindex="-1" autofocus { (title) }
                button.quiet type="button" command="close" commandfor=(id) { (t!(words, "close")) }
            }
            (content)
        }
    }
}

/// The buttons that bring back what is at `address` and has been removed, or delete it after asking.
pub(crate) fn restore_or_delete(w: Words, address: &str, name: &str, warning: &str) -> Markup {
    let act = |action: &str, key: &str| {
        post(&format!("{address}/{action}"), &[], html! { button { (t!(w, key)) } })
    };
    let id = format!("delete{}", address.replace('/', "-"));
    html! {
        .row {
            (act("restore", "pack-restore"))
            button.quiet type="button" command="show-modal" commandfor=(id) { (t!(w, "pack-delete")) }
        }
        (dialog(w, &id, name, html! { p { (warning) } (act("delete", "pack-delete-confirm")) }))
    }
}

/// A wide table or drawing, which scrolls by itself and by keyboard.
pub(crate) fn scrolling(label: &str, content: Markup) -> Markup {
    html! { .scroll tabindex="0" role="group" aria-label=(label) { (content) } }
}

/// Text as a part of an address.
pub(crate) fn escaped(text: &str) -> String {
    text.bytes().fold(String::new(), |mut escaped, byte| {
        if byte.is_ascii_alphanumeric() || b"-._".contains(&byte) {
            escaped.push(byte.into());
        } else {
            let _ = write!(escaped, "%{byte:02X}");
        }
        escaped
    })
}
