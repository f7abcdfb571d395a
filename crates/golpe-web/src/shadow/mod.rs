//! Shadow Fight's pages. They are given views, and so cannot give the shadow away.

mod board;
mod fight;
mod gauntlet;
mod lobby;
mod notebook;
mod review;
pub(crate) mod routes;
mod rules;

use golpe_app::shadow::words as shadow;
use golpe_app::words::Words;
use golpe_shadow::{Element, Mode};
use maud::Markup;

use crate::page::{emblem, parts};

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
