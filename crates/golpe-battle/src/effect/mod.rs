//! The language of effects, in which every move, ability, item, type and condition is written.
//!
//! A cell is clauses separated by semicolons. The [`vocabulary`] lists every phrase once, with its
//! words and its meaning. From that one list come the [`parser`], the typed rules that the engine
//! runs, and the reference in the manual.

mod grammar;
mod parser;
mod suggestion;
mod terminals;
#[cfg(test)]
mod tests;
mod tokens;
pub(crate) mod vocabulary;

pub(crate) use grammar::{Kind, Part, Syntax};
pub(crate) use terminals::{Factor, Fraction, Percent, Terminal, Whole};

use self::vocabulary::Clause;
use crate::PackError;

const MAX_CLAUSES: usize = 24;

/// A cell as a syntax tree. The names in it are looked up when its pack's rules are compiled.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Effect {
    pub clauses: Vec<Syntax>,
    /// Whether it says `unsupported`.
    pub is_unsupported: bool,
}

impl Effect {
    pub(crate) fn read(text: &str) -> Result<Self, PackError> {
        let mut effect = Self::default();
        let clauses = text.split(';').map(str::trim).filter(|clause| !clause.is_empty());
        for (index, clause) in clauses.enumerate() {
            if index == MAX_CLAUSES {
                return Err(PackError::TooMany { what: "effect", most: MAX_CLAUSES });
            }
            if says_unsupported(clause) {
                effect.is_unsupported = true;
                continue;
            }
            let tokens = tokens::split(clause)?;
            let tree = parser::parse(Clause::kind(), &tokens).map_err(|failure| {
                let nearest = suggestion::for_failure(&tokens, &failure);
                PackError::UnknownEffect { text: clause.to_owned(), nearest }
            })?;
            effect.clauses.push(tree);
        }
        Ok(effect)
    }
}

/// Whatever follows the word is a note for the reader.
fn says_unsupported(clause: &str) -> bool {
    let first = clause.split_whitespace().next().unwrap_or_default();
    first.strip_suffix(':').unwrap_or(first).eq_ignore_ascii_case("unsupported")
}
