//! A type has one colour and one emblem everywhere. A type that we do not know gets them from its name.

use maud::{Markup, html};

use super::parts::clipped;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Emblem {
    /// The names that it stands for, separated by spaces. The first names it.
    pub names: &'static str,
    pub colour: &'static str,
    /// In a box of 24.
    pub path: &'static str,
}

const fn emblem(names: &'static str, colour: &'static str, path: &'static str) -> Emblem {
    Emblem { names, colour, path }
}

#[rustfmt::skip]
const KNOWN: [Emblem; 20] = [
    emblem("normal", "#a8a29e", "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm0 3.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7z"),
    emblem("fire fuego ember", "#f9733c", "M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-3 0-6 2-9z"),
    emblem("water agua tide", "#45a6f5", "M12 3c2 4 6 7 6 11a6 6 0 0 1-12 0c0-4 4-7 6-11z"),
    emblem("electric electrico", "#f8cf2e", "M14 3 6 13h5l-1 8 8-11h-5z"),
    emblem("grass planta moss", "#62bf52", "M19 5C9 4 4 9 6 16l-2 3 1 1 3-2c7 2 12-3 11-13zM9 16l-1-1 7-6z"),
    emblem("ice hielo", "#7fdde6", "m12 3 2 5.5 6-1-4 4.5 4 4.5-6-1L12 21l-2-5.5-6 1L8 12 4 7.5l6 1z"),
    emblem("fighting lucha", "#e2604f", "M6 7h2.5v4h1V6H12v5h1V6h2.5v5h1V7H19v8l-3 4H9l-3-4z"),
    emblem("poison veneno", "#b673d9", "M10 10a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm6-5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z"),
    emblem("ground earth tierra", "#d6a052", "m4 17 6-11 4 7 2-3 4 7z"),
    emblem("flying volador", "#9db4f5", "M4 18C5 9 11 5 21 5c-1 3-3 4-6 5h4c-1 2-3 3-7 4h3c-2 3-7 3-11 4z"),
    emblem("psychic psiquico", "#f773a4", "M3 12c5-8 13-8 18 0-5 8-13 8-18 0zm9-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"),
    emblem("bug bicho", "#a9c433", "M9 8a3 3 0 0 1 6 0zm2.3 1v11C5 19 5 11 8 9zm1.4 0H16c3 2 3 10-3.3 11z"),
    emblem("rock roca stone", "#bfae84", "m9 5 7 1 4 7-4 6H7l-3-7z"),
    emblem("ghost fantasma", "#907fd6", "M6 20v-9a6 6 0 0 1 12 0v9l-3-2-3 2-3-2zM9 10v3h2v-3zm4 0v3h2v-3z"),
    emblem("dragon", "#7d83f7", "M5 4c4 2 5 4 7 4s3-2 7-4c0 6-1 8-3 10l-4 7-4-7C6 12 5 10 5 4z"),
    emblem("dark siniestro", "#8c7f86", "M13 4a8 8 0 1 0 7 11A7 7 0 0 1 13 4z"),
    emblem("steel acero", "#9fb4c2", "m12 4 7 4v8l-7 4-7-4V8zm0 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"),
    emblem("fairy hada", "#f5a3dd", "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9z"),
    emblem("wind viento", "#3fd0ae", "M4 9h10a1.5 1.5 0 1 0-1.5-2h-2A3.5 3.5 0 1 1 14 11H4zm0 4h13a3.5 3.5 0 1 1-3.5 4h2a1.5 1.5 0 1 0 1.5-2H4z"),
    emblem("", "#d9c7f7", "m12 3 2.6 6 6.4.5-5 4.3 1.6 6.2-5.6-3.5L6.4 20 8 13.8 3 9.5 9.4 9z"),
];

const SHAPES: [&str; 5] = [
    KNOWN[19].path,
    "m12 4 7 8-7 8-7-8z",
    "M10 5h4v5h5v4h-5v5h-4v-5H5v-4h5z",
    "M6 5h12l-4.5 7L18 19H6l4.5-7z",
    "m12 4 7 7h-4v8H9v-8H5z",
];

pub(crate) const INK: &str = "#261b3d";

impl Emblem {
    pub(crate) fn of(type_name: &str) -> Self {
        let key = golpe_text::key(type_name);
        KNOWN
            .into_iter()
            .find(|known| known.names.split(' ').any(|name| name == key))
            .unwrap_or_else(|| {
                // Reduced before it is narrowed, since a browser's `usize` has only 32 bits.
                let looks = (KNOWN.len() * SHAPES.len()) as u64;
                let number = (golpe_text::fingerprint(&key) % looks) as usize;
                emblem("", KNOWN[number % KNOWN.len()].colour, SHAPES[number / KNOWN.len()])
            })
    }

    pub(crate) fn badge(self) -> Markup {
        html! {
            svg.emblem viewBox="0 0 24 24" aria-hidden="true" {
                circle cx="12" cy="12" r="12" fill=(self.colour) {}
                path d=(self.path) fill=(INK) fill-rule="evenodd" {}
            }
        }
    }
}

/// A type's emblem beside its label.
pub(crate) fn chip(type_name: &str, label: &str) -> Markup {
    html! { span.chip { (Emblem::of(type_name).badge()) (clipped(label)) } }
}
