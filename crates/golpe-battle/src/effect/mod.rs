//! The language of effects, in which every move, ability, item, type and condition is written.
//!
//! A cell is clauses separated by semicolons. The [`vocabulary`] lists every phrase once, with its
//! words and its meaning. From that one list come the [`parser`], the typed rules that the engine
//! runs, and the reference in the manual.

mod grammar;
mod parser;
#[cfg(test)]
mod reference;
mod suggestion;
mod terminals;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
pub(crate) mod vocabulary;

use std::hash::{Hash, Hasher};

pub(crate) use grammar::{Kind, Part, Syntax};
pub(crate) use terminals::{Factor, Fraction, Percent, Terminal, Whole};
pub use tree::EffectTree;

use self::vocabulary::Clause;
use crate::PackError;

const MAX_CLAUSES: usize = 24;

/// A cell as a syntax tree. The names in it are looked up when its pack's rules are compiled.
#[derive(Debug, Clone, Default)]
pub(crate) struct Effect {
    pub clauses: Vec<Syntax>,
    /// Each clause as it was written, for messages. Effects that differ only in this are equal.
    pub written: Vec<String>,
    /// Whether it says `unsupported`.
    pub is_unsupported: bool,
}

impl PartialEq for Effect {
    fn eq(&self, other: &Self) -> bool {
        self.clauses == other.clauses && self.is_unsupported == other.is_unsupported
    }
}

impl Eq for Effect {}

impl Hash for Effect {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.clauses, self.is_unsupported).hash(state);
    }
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
            effect.written.push(clause.to_owned());
        }
        Ok(effect)
    }
}

/// Whatever follows the word is a note for the reader.
fn says_unsupported(clause: &str) -> bool {
    let first = clause.split_whitespace().next().unwrap_or_default();
    first.strip_suffix(':').unwrap_or(first).eq_ignore_ascii_case("unsupported")
}
