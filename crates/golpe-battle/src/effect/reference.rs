//! Keeps the manual's reference in step with the vocabulary. `REFERENCE=overwrite` rewrites it.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use super::grammar::{Phrase, Table};
use super::vocabulary::Clause;
use super::{Kind, Part, Terminal};

/// What is above this line is written by hand.
const MARK: &str =
    "<!-- The rest is written by `REFERENCE=overwrite cargo test -p golpe-battle reference`. -->\n";

fn hole(kind: Kind) -> String {
    match kind {
        Kind::List { of, separator: "" } => format!("{}...", hole(of())),
        Kind::List { of, separator } => format!("{} {separator} ...", hole(of())),
        Kind::Terminal(Terminal::Whole { least, most }) if most < 10_000 => {
            format!("<{least} to {most}>")
        }
        _ => format!("<{}>", kind.name()),
    }
}

fn spelling(phrase: &Phrase, written: &str) -> String {
    if written.is_empty() {
        return "Nothing".to_owned();
    }
    let mut holes = phrase.holes.iter();
    let pieces = written.split_whitespace().map(|piece| match piece {
        "{}" => hole(holes.next().unwrap()()),
        words => words.replace('|', "\\|"),
    });
    let text = pieces.collect::<Vec<_>>().join(" ");
    format!("`{}`", text.replace(" :", ":").replace("x <factor", "x<factor"))
}

fn section(table: &Table) -> String {
    let (initial, rest) = table.name.split_at(1);
    let mut text = format!("\n### {}{rest}\n\n", initial.to_uppercase());
    text.push_str("| Words | Meaning | Code |\n|---|---|---|\n");
    for phrase in table.phrases {
        let spellings: Vec<_> = phrase.spellings.iter().map(|it| spelling(phrase, it)).collect();
        let (words, meaning) = (spellings.join("<br>"), phrase.meaning.trim());
        writeln!(text, "| {words} | {meaning} | {} |", phrase.code).unwrap();
    }
    text
}

#[test]
fn the_reference_lists_exactly_the_vocabulary() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    if !docs.is_dir() {
        // A packaged crate has no manual.
        return;
    }
    let path = docs.join("effect-reference.md");
    let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (introduction, _) = page.split_once(MARK).expect("the page marks where its tables begin");
    let tables: String = Clause::kind().tables().into_iter().map(section).collect();
    let complete = [introduction, MARK, &tables].concat();
    if std::env::var("REFERENCE").is_ok_and(|switch| switch == "overwrite") {
        fs::write(path, complete).unwrap();
    } else {
        assert!(page == complete, "run this test with REFERENCE=overwrite to update the page");
    }
}
