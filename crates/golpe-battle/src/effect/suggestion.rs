//! What to suggest for a clause that cannot be read.

use super::Part;
use super::grammar::Piece;
use super::parser::{self, Expected, Failure};
use super::tokens::Token;
use super::vocabulary::Clause;
use crate::Stat;

const MOST_CONTINUATIONS: usize = 4;
/// A slip is looked for in the word at which the parser stopped, and in this many before it.
const WORDS_BACK: usize = 2;
/// Words of plain English that a clause means the same without.
const FILLERS: [&str; 9] = ["the", "a", "its", "it", "is", "by", "type", "chance", "gains"];

/// What to offer for the commonest things that can come next, in this order.
const EXAMPLES: [(Expected, &str); 16] = [
    (Expected::Kind("action"), "start Rain"),
    (Expected::Kind("action"), "heal 1/8"),
    (Expected::Kind("action"), "foe attack -1"),
    (Expected::Kind("portion"), "1/16"),
    (Expected::Kind("portion"), "25%"),
    (Expected::Kind("test"), "move is Fire"),
    (Expected::Kind("test"), "hp <= 1/2"),
    (Expected::Kind("test"), "has burn"),
    (Expected::Kind("factor"), "1.5"),
    (Expected::Word("x"), "x1.5"),
    (Expected::Kind("comparison"), "<= 1/2"),
    (Expected::Kind("comparison"), "= 100%"),
    (Expected::Word("if"), "if move is Fire"),
    (Expected::Word(":"), ": attack +1"),
    (Expected::Word("lose"), "loses 1/8"),
    (Expected::Word("lose"), "speed -1"),
];

/// The clause with one slip mended if that is enough, and otherwise the ways that it could go on.
pub(super) fn for_failure(tokens: &[Token], failure: &Failure) -> String {
    mended(tokens, failure.at).map_or_else(|| continuations(tokens, failure), |it| written(&it))
}

fn mended(tokens: &[Token], stop: usize) -> Option<Vec<Token>> {
    let known = known_words();
    let suspects = (stop.saturating_sub(WORDS_BACK)..tokens.len().min(stop + 2)).rev();
    let spliced = |at: usize, removed: usize, added: &[&str]| {
        let mut changed = tokens.to_vec();
        changed.splice(at..at + removed, added.iter().map(|word| Token::new(word)));
        changed
    };
    let respelt = suspects.clone().flat_map(|at| {
        let words = respellings(&tokens[at].word, &known);
        words.into_iter().map(move |word| spliced(at, 1, &[&word]))
    });
    let punctuated = suspects.clone().flat_map(|at| {
        let joins = usize::from(matches!(&*tokens[at].word, "," | "and" | "then"));
        let marks = if tokens[at].word == "and" { ["or", ",", ";"] } else { [":", ",", ";"] };
        marks.map(|mark| spliced(at, joins, &[mark]))
    });
    let fillers = suspects.filter(|&at| FILLERS.contains(&&*tokens[at].word));
    let shortened = fillers.map(|at| spliced(at, 1, &[]));
    let reads = |tokens: &Vec<Token>| {
        let mut clauses = tokens.split(|token| token.word == ";");
        clauses.all(|clause| parser::parse(Clause::kind(), clause).is_ok())
    };
    let rearranged = [chance_last(tokens), factor_first(tokens)].into_iter().flatten();
    rearranged.chain(shortened).chain(punctuated).chain(respelt).find(reads)
}

fn respellings(word: &str, known: &[&'static str]) -> Vec<String> {
    if word.parse::<u8>().is_ok() {
        vec![format!("{word}%")]
    } else if word.starts_with(char::is_alphabetic) && !known.contains(&word) {
        let nearest = golpe_text::nearest(word, known.iter().copied());
        nearest.split(", ").map(str::to_owned).collect()
    } else {
        Vec::new()
    }
}

/// Turns `30% chance to burn` into `burn 30%`.
fn chance_last(tokens: &[Token]) -> Option<Vec<Token>> {
    let at = tokens.iter().position(|token| token.word.ends_with('%'))?;
    let is_padding = |token: &&Token| matches!(&*token.word, "chance" | "to" | "of");
    let action = tokens[at + 1..].iter().skip_while(is_padding);
    Some(tokens[..at].iter().chain(action).chain([&tokens[at]]).cloned().collect())
}

/// Turns `speed 2x` into `speed x2`, and `attack +50%` into `attack x1.5`.
fn factor_first(tokens: &[Token]) -> Option<Vec<Token>> {
    let factor = |word: &str| -> Option<f64> {
        let Some(percent) = word.strip_suffix('%') else {
            return word.strip_suffix('x')?.parse().ok();
        };
        let change: i16 = percent.parse().ok().filter(|_| word.starts_with(['+', '-']))?;
        Some((f64::from(change) + 100.0) / 100.0)
    };
    let mut places = tokens.iter().enumerate();
    let (at, factor) = places.find_map(|(at, token)| Some((at, factor(&token.word)?)))?;
    let mut changed = tokens.to_vec();
    changed.splice(at..=at, [Token::new("x"), Token::new(&factor.to_string())]);
    Some(changed)
}

fn known_words() -> Vec<&'static str> {
    let patterns = Clause::kind().tables().into_iter().flat_map(|table| table.patterns().all());
    let mut words: Vec<_> = Stat::STAGED.iter().map(|stat| stat.code()).collect();
    for piece in patterns.flat_map(|pattern| &pattern.pieces) {
        if let Piece::Word(spellings) = piece {
            words.extend(spellings.iter().filter(|word| word.starts_with(char::is_alphabetic)));
        }
    }
    words.sort_unstable();
    words.dedup();
    words
}

fn continuations(tokens: &[Token], failure: &Failure) -> String {
    if failure.at == 0 {
        return "burn 10%, power x1.5 if move is Fire, on entry: attack +1, or another clause of \
                the manual's"
            .to_owned();
    }
    let examples = EXAMPLES.iter().filter(|(next, _)| failure.expected.contains(next));
    let mut next: Vec<_> = examples.map(|(_, example)| format!("`{example}`")).collect();
    if next.is_empty() {
        // The last to fail is the outermost, which says most.
        next.extend(failure.expected.iter().rev().map(|next| match next {
            Expected::Word(word) => format!("`{word}`"),
            Expected::Kind(name) => format!("<{name}>"),
        }));
    }
    next.truncate(MOST_CONTINUATIONS);
    format!("`{}` and then, for example, {}", written(&tokens[..failure.at]), next.join(" or "))
}

fn written(tokens: &[Token]) -> String {
    let mut text = String::new();
    let mut previous = "(";
    for token in tokens {
        if !matches!(previous, "(" | "x") && !matches!(&*token.word, ":" | "," | ";" | ")") {
            text.push(' ');
        }
        let quote = if token.is_quoted() { "\"" } else { "" };
        text.extend([quote, &token.text, quote]);
        previous = &token.word;
    }
    text
}
