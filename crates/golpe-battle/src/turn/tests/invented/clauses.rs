//! Clauses drawn at random from the grammar, so that a new phrase is tried as soon as it is declared.

use golpe_odds::{Chance, Dice};

use super::{any, cast};
use crate::Stat;
use crate::effect::vocabulary::Clause;
use crate::effect::{Kind, Part, Terminal};

/// Most have steps, since those are what changes a battle, and many start a condition, so that its rules are played.
pub(super) fn draw(dice: &mut Dice, is_move: bool) -> String {
    let mut words = Vec::new();
    let steps = if is_move && dice.odds(2, 3) { "Rider" } else { "Reaction" };
    let wanted = dice.odds(1, 2).then_some(steps);
    write(Clause::kind(), wanted, dice, &mut words);
    if wanted.is_some() && dice.odds(1, 4) {
        words.push(format!(", start {}", name("condition", dice)));
    }
    words.join(" ")
}

fn write(kind: Kind, wanted: Option<&str>, dice: &mut Dice, words: &mut Vec<String>) {
    match kind {
        Kind::Terminal(terminal) => words.push(self::terminal(terminal, dice)),
        Kind::List { of, separator } => {
            if !separator.is_empty() {
                write(of(), None, dice, words);
            }
            while dice.odds(1, 3) {
                words.push(separator.to_owned());
                write(of(), None, dice, words);
            }
        }
        Kind::Phrases(table) => {
            // Most provisos and chances are left out, or few rules would ever apply.
            let blank = table.phrases.iter().find(|it| it.spellings == [""] && dice.odds(1, 2));
            let named = table.phrases.iter().find(|it| Some(it.code) == wanted);
            let phrase = named.or(blank).unwrap_or_else(|| any(dice, table.phrases));
            let mut holes = phrase.holes.iter();
            for piece in any(dice, phrase.spellings).split_whitespace() {
                match piece {
                    "{}" => write(holes.next().unwrap()(), None, dice, words),
                    _ => words.push(piece.split('|').next().unwrap().to_owned()),
                }
            }
        }
    }
}

fn terminal(terminal: Terminal, dice: &mut Dice) -> String {
    let one_of = |dice: &mut Dice, texts: &[&str]| any(dice, texts).to_string();
    match terminal {
        Terminal::Whole { least, most } => {
            any(dice, &[least, most, -1, 0, 1, 2, 3]).clamp(&least, &most).to_string()
        }
        Terminal::Percent => one_of(dice, &["1%", "50%", "100%"]),
        Terminal::Fraction => one_of(dice, &["1/10000", "1/8", "50%", "10000/10000"]),
        Terminal::Factor => one_of(dice, &["-64", "-1", "0", "1/10000", "0.5", "2", "64"]),
        Terminal::Stat => any(dice, Stat::STAGED).code().to_owned(),
        Terminal::BattleStat => any(dice, &Stat::SIX[1..]).code().to_owned(),
        Terminal::Stages => {
            format!("{} {}", any(dice, Stat::STAGED).code(), any(dice, &["-12", "-1", "+1", "+12"]))
        }
        Terminal::Name { of } => name(of, dice),
        Terminal::Names { of } if dice.odds(1, 2) => name(of, dice),
        Terminal::Names { of } => format!("{} or {}", name(of, dice), name(of, dice)),
    }
}

fn name(of: &str, dice: &mut Dice) -> String {
    let ailments = ["status", "burn", "sleep", "poison", "confusion", "flinch", "weather"];
    let names: &[&str] = match of {
        "type" | "types" => &cast::TYPES,
        "move" | "moves" => &cast::MOVES,
        "ability" | "abilities" => &cast::ABILITIES,
        "items" => &cast::ITEMS,
        "conditions" if dice.odds(1, 3) => &ailments,
        "condition" | "conditions" => &cast::CONDITIONS,
        "form" | "forms" | "species" => &cast::SPECIES,
        "flag" | "flags" => &cast::FLAGS,
        "causes" => &["recoil", "drain", "burn", "Jab", "Knack", "Charm", "Mark"],
        _ => panic!("the cast has no {of}"),
    };
    format!("\"{}\"", any(dice, names))
}
