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

/// The clause with one slip mended if that is enough, and otherwise the ways that it could go on.
pub(super) fn for_failure(tokens: &[Token], failure: &Failure) -> String {
    mended(tokens, failure.at).map_or_else(|| continuations(tokens, failure), |it| written(&it))
}

fn mended(tokens: &[Token], stop: usize) -> Option<Vec<Token>> {
    let known = known_words();
    let reads = |tokens: &Vec<Token>| parser::parse(Clause::kind(), tokens).is_ok();
    let suspects = (stop.saturating_sub(WORDS_BACK)..tokens.len().min(stop + 2)).rev();
    let mut candidates = suspects.flat_map(|at| {
        let word = &tokens[at].word;
        let respellings: Vec<String> = if word.parse::<u8>().is_ok() {
            vec![format!("{word}%")]
        } else if word.starts_with(char::is_alphabetic) && !known.contains(&&**word) {
            let nearest = golpe_text::nearest(word, known.iter().copied());
            nearest.split(", ").map(str::to_owned).collect()
        } else {
            Vec::new()
        };
        respellings.into_iter().map(move |respelt| {
            let mut changed = tokens.to_vec();
            changed[at] = Token::new(&respelt);
            changed
        })
    });
    candidates.find(reads)
}

fn known_words() -> Vec<&'static str> {
    let patterns = Clause::kind().tables().into_iter().flat_map(|table| table.patterns());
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
    // The last to fail is the outermost, which says most.
    let next = failure.expected.iter().rev().take(MOST_CONTINUATIONS).map(|next| match next {
        Expected::Word(word) => format!("`{word}`"),
        Expected::Kind(name) => format!("<{name}>"),
    });
    let next: Vec<_> = next.collect();
    format!("`{}` and then {}", written(&tokens[..failure.at]), next.join(" or "))
}

fn written(tokens: &[Token]) -> String {
    let mut text = String::new();
    let mut previous = "(";
    for token in tokens {
        if !matches!(previous, "(" | "x") && !matches!(&*token.word, ":" | "," | ")") {
            text.push(' ');
        }
        let quote = if token.is_quoted() { "\"" } else { "" };
        text.extend([quote, &token.text, quote]);
        previous = &token.word;
    }
    text
}
