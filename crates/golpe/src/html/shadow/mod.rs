//! Shadow Fight's pages. They are given views, and so cannot give the shadow away.

mod board;
pub(crate) mod fight;
pub(crate) mod gauntlet;
pub(crate) mod lobby;
mod review;
mod rules;

use golpe_shadow::{Element, Mode};
use maud::Markup;

use super::{emblem, parts};
use crate::words::{Words, shadow};

pub(crate) fn fight_address(id: i64) -> String {
    format!("/shadow/fights/{id}")
}

pub(crate) fn gauntlet_address(id: i64) -> String {
    format!("/shadow/gauntlets/{id}")
}

fn chip(words: Words, element: Element) -> Markup {
    emblem::chip(element.code(), &shadow::element(words, element))
}

fn mask(mode: Mode) -> Markup {
    parts::art(&format!("rival-{}", mode.code()), "")
}
