//! Reads tokens as the vocabulary's phrases, by packrat parsing: the longest match wins, and each
//! table is tried at most once at each place.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::grammar::{Pattern, Piece, Table};
use super::tokens::Token;
use super::{Kind, Syntax};

/// How far the parser got, and what could have come next.
#[derive(Debug, Default)]
pub(super) struct Failure {
    pub at: usize,
    pub expected: Vec<Expected>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Expected {
    Word(&'static str),
    Kind(&'static str),
}

pub(super) fn parse(kind: Kind, tokens: &[Token]) -> Result<Syntax, Failure> {
    let longest = FxHashMap::with_capacity_and_hasher(4 * tokens.len(), FxBuildHasher);
    let mut parser = Parser { tokens, longest, failure: None };
    if parser.reach(kind, 0) == Some(tokens.len()) {
        return Ok(parser.build(kind, 0).0);
    }
    // Keeping track of what was expected is slow, so it is left to a second reading.
    let mut parser =
        Parser { longest: FxHashMap::default(), failure: Some(Failure::default()), tokens };
    parser.reach(kind, 0);
    Err(parser.failure.unwrap_or_default())
}

struct Parser<'t> {
    tokens: &'t [Token],
    /// For a table and a place, the pattern that matches most there, and where it ends.
    longest: FxHashMap<(*const Table, usize), Option<(&'static Pattern, usize)>>,
    failure: Option<Failure>,
}

impl Parser<'_> {
    /// Where a part of this kind that starts `at` ends.
    fn reach(&mut self, kind: Kind, at: usize) -> Option<usize> {
        let end = match kind {
            Kind::Phrases(table) => self.longest(table, at).map(|(_, end)| end),
            Kind::List { of, separator } => return self.entries(of(), separator, at, |_| {}),
            Kind::Terminal(terminal) => terminal.read(&self.tokens[at..]).map(|(_, n)| at + n),
        };
        if end.is_none() {
            self.expect(at, Expected::Kind(kind.name()));
        }
        end
    }

    fn longest(&mut self, table: &'static Table, at: usize) -> Option<(&'static Pattern, usize)> {
        if let Some(&known) = self.longest.get(&(table as *const Table, at)) {
            return known;
        }
        // A mistake is explained by every pattern that could have come here.
        let longest = if self.failure.is_some() {
            self.longest_of(table.patterns().all().iter(), at)
        } else {
            let word = self.tokens.get(at).map_or("", |token| &token.word);
            self.longest_of(table.patterns().open_to(word), at)
        };
        self.longest.insert((table, at), longest);
        longest
    }

    fn longest_of(
        &mut self,
        patterns: impl Iterator<Item = &'static Pattern>,
        at: usize,
    ) -> Option<(&'static Pattern, usize)> {
        let mut longest = None;
        for pattern in patterns {
            if let Some(end) = self.follow(pattern, at)
                && longest.is_none_or(|(_, best)| end > best)
            {
                longest = Some((pattern, end));
            }
        }
        longest
    }

    fn follow(&mut self, pattern: &'static Pattern, start: usize) -> Option<usize> {
        let mut at = start;
        for piece in &pattern.pieces {
            at = match piece {
                Piece::Hole(kind) => self.reach(*kind, at)?,
                Piece::Word(words) if words.iter().any(|word| self.is_word(at, word)) => at + 1,
                Piece::Word(words) => {
                    // At its start, a phrase is better described by the name of its table. A proviso
                    // may be empty, so its table is never missed.
                    if at > start || words[0] == "if" {
                        self.expect(at, Expected::Word(words[0]));
                    }
                    return None;
                }
            };
        }
        Some(at)
    }

    /// Tells `visit` where each entry of a list starts, and gives where the list ends.
    fn entries(
        &mut self,
        of: Kind,
        separator: &str,
        start: usize,
        mut visit: impl FnMut(usize),
    ) -> Option<usize> {
        let mut end = separator.is_empty().then_some(start);
        let mut next = start;
        while let Some(after) = self.reach(of, next) {
            visit(next);
            end = Some(after);
            if !separator.is_empty() && !self.is_word(after, separator) {
                break;
            }
            next = after + usize::from(!separator.is_empty());
        }
        end
    }

    fn is_word(&self, at: usize, word: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| token.word == word)
    }

    fn expect(&mut self, at: usize, expected: Expected) {
        let Some(failure) = &mut self.failure else { return };
        if at > failure.at {
            *failure = Failure { at, expected: Vec::new() };
        }
        if at == failure.at && !failure.expected.contains(&expected) {
            failure.expected.push(expected);
        }
    }

    /// The tree of a part that is known to start `at`, and where it ends.
    fn build(&mut self, kind: Kind, at: usize) -> (Syntax, usize) {
        const MATCHED: &str = "only what has matched is built";
        match kind {
            Kind::Terminal(terminal) => {
                let (syntax, taken) = terminal.read(&self.tokens[at..]).expect(MATCHED);
                (syntax, at + taken)
            }
            Kind::List { of, separator } => {
                let mut starts = Vec::new();
                let end = self.entries(of(), separator, at, |start| starts.push(start));
                let parts = starts.into_iter().map(|start| self.build(of(), start).0).collect();
                (Syntax::List { separator, parts }, end.expect(MATCHED))
            }
            Kind::Phrases(table) => {
                let (pattern, end) = self.longest(table, at).expect(MATCHED);
                let mut parts = Vec::new();
                let mut next = at;
                for piece in &pattern.pieces {
                    if let Piece::Hole(kind) = piece {
                        let (part, after) = self.build(*kind, next);
                        parts.push(part);
                        next = after;
                    } else {
                        next += 1;
                    }
                }
                (Syntax::Phrase { table: table.name, code: pattern.phrase.code, parts }, end)
            }
        }
    }
}
