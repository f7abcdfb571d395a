//! A portrait for any creature. Its types give its colours and crest, and its name the rest.

use golpe_odds::{Chance, Dice};
use maud::{Markup, html};

use super::emblem::{Emblem, INK};

/// Each body, in a box of 200, and how far down its face sits.
const BODIES: [(&str, i32); 5] = [
    ("M38 122c0-42 26-68 62-68s62 26 62 68c0 36-24 54-62 54s-62-18-62-54z", 0),
    (
        "M100 50c30 0 44 22 48 50 3 18 16 28 16 46 0 22-26 30-64 30s-64-8-64-30c0-18 13-28 16-46 4-28 18-50 48-50z",
        -6,
    ),
    ("M30 128c0-46 26-70 70-70s70 24 70 70c0 34-22 48-70 48s-70-14-70-48z", 4),
    ("M50 88c0-26 18-38 50-38s50 12 50 38v54c0 24-16 34-50 34s-50-10-50-34z", -8),
    (
        "M100 52c42 0 66 18 66 48 0 20-14 28-18 44-5 22-20 32-48 32s-43-10-48-32c-4-16-18-24-18-44 0-30 24-48 66-48z",
        -4,
    ),
];

/// The left of a pair.
const EARS: [&str; 5] = [
    "M56 84C42 64 40 42 44 24c18 6 34 20 42 38z",
    "M58 84c-26-2-34-34-14-44 18-8 36 6 38 24z",
    "M62 76C46 54 46 24 58 10c16 10 26 32 26 52z",
    "M60 80C36 78 20 62 20 40c10 12 24 18 54 20z",
    "M62 70C40 62 16 72 10 96c18 6 38 0 50-8z",
];
const TAILS: [&str; 3] = [
    "M52 164C16 164 2 132 14 104c4 18 16 28 38 30z",
    "M50 162c-22 8-44-2-44-20 0-16 22-22 28-8l18 2z",
    "m50 160-32-6 10-12-22-18 26-2-2-14 24 26z",
];
const WING: &str = "M56 124C44 92 24 72 4 72c0 14 2 22 8 30l-4 8 14 10v10l16 4 6 10z";

fn crest(emblem: Emblem) -> Option<&'static str> {
    Some(match emblem.names.split(' ').next()? {
        "fire" => {
            "M80 62c-10-16-4-30 2-38 2 8 6 10 8 10 0-12 6-22 16-28 0 14 10 18 12 30l6-8c6 12 6 26-4 34z"
        }
        "water" => "M82 62c-2-26 10-46 36-52-4 12-2 18 4 24-6 6-6 16-2 28z",
        "grass" | "bug" => {
            "M98 62V44C80 46 68 34 68 18c18 0 30 8 32 20 4-18 18-28 38-28 0 22-14 36-34 34v18z"
        }
        "electric" => "m88 62 6-22H80l26-32-2 22h16l-10 32z",
        "ice" | "rock" | "steel" | "ground" => "m72 66-2-30 18 12 12-34 12 34 18-12-2 30z",
        "psychic" | "fairy" => "m100 10 16 24-16 28-16-28z",
        "poison" | "ghost" | "dark" => "M86 62c-8-20 0-42 28-48-8 10-8 18 0 24s8 16 0 24z",
        _ => return None,
    })
}

pub(crate) fn draw(name: &str, types: &[String]) -> Markup {
    let [main, second] =
        [types.first(), types.last()].map(|name| Emblem::of(name.map_or("", String::as_str)));
    let mut dice = Dice::new(golpe_text::fingerprint(name));
    let mut pick = |count: usize| dice.one_of(count as u32) as usize;
    let ((body, face_at), ear, tail) =
        (BODIES[pick(BODIES.len())], EARS[pick(EARS.len())], TAILS[pick(TAILS.len())]);
    let accent = if types.len() > 1 { second.colour } else { "#ffe9b8" };
    let is_winged = [main, second].iter().any(|emblem| {
        ["flying", "dragon", "bug", "fairy"].iter().any(|kind| emblem.names.starts_with(kind))
    });
    let both_sides =
        |half: Markup| html! { (half) g transform="matrix(-1 0 0 1 200 0)" { (half) } };
    html! {
        svg.art.drawn viewBox="0 0 200 200" role="img" aria-label=(name) {
            ellipse cx="100" cy="188" rx="58" ry="7" opacity=".22" {}
            g.idle stroke=(INK) stroke-width="4" stroke-linejoin="round" stroke-linecap="round" fill=(main.colour) {
                @if is_winged { (both_sides(html! { path d=(WING) fill=(accent) {} })) } @else { path d=(tail) fill=(accent) {} }
                (both_sides(html! {
                    path d=(ear) {}
                    path d=(ear) fill=(accent) stroke="none" transform="translate(30 32) scale(.52)" {}
                    path d="M60 176c0-16 32-16 32 0 0 12-32 14-32 0z" {}
                }))
                @if let Some(crest) = crest(main).or(crest(second)) { path d=(crest) fill=(accent) {} }
                path d=(body) fill=(INK) {}
                path d=(body) opacity=".74" {}
                path d=(body) stroke="none" transform="translate(15 2) scale(.9 .94)" {}
                path d=(body) fill="none" {}
                path d="M104 63q20 1 30 14" stroke="#fff" opacity=".55" fill="none" {}
                ellipse cx="104" cy="153" rx="29" ry="19" fill=(accent) stroke="none" {}
                path d=(main.path) transform="translate(90 139) scale(1.15)" fill=(INK) opacity=".55" stroke="none" fill-rule="evenodd" {}
                (both_sides(html! { path d="M52 134c4 12 12 16 18 12 2-6-2-12-8-18" {} }))
                g transform={ "translate(6 " (face_at) ")" } { (face(pick(3), pick(4), pick(3))) }
            }
        }
    }
}

fn face(eyes: usize, mouth: usize, brows: usize) -> Markup {
    let (wide, tall) = [(13, 15), (11, 11), (10, 16)][eyes];
    html! {
        g.blink {
            @for x in [78, 122] {
                ellipse cx=(x) cy="100" rx=(wide) ry=(tall) fill="#fff" stroke-width="3" {}
                ellipse cx=(x + 3) cy="101" rx=(wide - 5) ry=(tall - 5) fill=(INK) stroke="none" {}
                circle cx=(x + 5) cy="97" r="2.5" fill="#fff" stroke="none" {}
            }
        }
        path d=(["m64 80 26 9m46-9-26 9", "M68 78q10-6 18-2m46 2q-10-6-18-2", "m66 83 24 2m44-7-22 7"][brows]) stroke-width="5" fill="none" {}
        @for x in [64, 136] { ellipse cx=(x) cy="119" rx="7" ry="4" fill="#ff7a93" opacity=".7" stroke="none" {} }
        g stroke-width="3" {
            @match mouth {
                0 => path d="M88 118h24c0 18-24 18-24 0z" fill="#8a2748" {},
                1 => path d="M86 119q7 8 14 0 7 8 14 0" fill="none" {},
                2 => path d="M84 118q16 8 32-2m-27 5 4 8 4-7m7 0 5 7 3-10" fill="#fff" {},
                _ => path d="m90 116 10-5 12 5-11 13z" fill="#ffb02e" {},
            }
        }
    }
}
