//! What was wrong in a file that someone sent.

use golpe_app::words::{Words, t};
use maud::{Markup, html};

/// An item of a `ul.problems`. `level` is `error`, `warning` or `note`.
pub(crate) fn item(w: Words, level: &str, place: &str, message: &str) -> Markup {
    html! {
        li {
            span class={ "tag " (level) } { (t!(w, format!("level-{level}"))) }
            b { (place) }
            p { (quoting(message)) }
        }
    }
}

/// A message with what it has between backticks set as code, unless they do not pair up.
pub(crate) fn quoting(message: &str) -> Markup {
    if message.matches('`').count() % 2 == 1 {
        return html! { (message) };
    }
    html! { @for (index, part) in message.split('`').enumerate() { @if index % 2 == 1 { code { (part) } } @else { (part) } } }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paired_backticks_become_code() {
        assert_eq!(quoting("no `<b>` here").into_string(), "no <code>&lt;b&gt;</code> here");
        assert_eq!(quoting("no `a`b` here").into_string(), "no `a`b` here");
    }
}
