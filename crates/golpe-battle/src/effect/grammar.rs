//! How the vocabulary is declared, and the tree that a clause is read into.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Fraction, Terminal};
use crate::rulebook::Linker;
use crate::stats::Stages;
use crate::{PackError, Stat};

/// A clause, or a part of one, as it was written.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Syntax {
    /// One of the vocabulary's phrases, with what fills each of its holes.
    Phrase {
        table: &'static str,
        code: &'static str,
        parts: Vec<Syntax>,
    },
    /// Parts joined by `separator`, which may be empty.
    List {
        separator: &'static str,
        parts: Vec<Syntax>,
    },
    Number(i32),
    Fraction(Fraction),
    Stat(Stat),
    Stages(Stages),
    /// One name, or several joined by `or`, and what they are names of.
    Names {
        of: &'static str,
        names: Vec<String>,
    },
}

/// What may fill a hole in a phrase.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Kind {
    Phrases(&'static Table),
    /// One or more with a separator between them or, if the separator is empty, any number in a row.
    List {
        of: fn() -> Kind,
        separator: &'static str,
    },
    Terminal(Terminal),
}

/// The phrases that can stand in the same place.
#[derive(Debug)]
pub(crate) struct Table {
    pub name: &'static str,
    /// Where two match the same words, the first wins.
    pub phrases: &'static [Phrase],
    pub patterns: OnceLock<Patterns>,
}

#[derive(Debug)]
pub(crate) struct Phrase {
    pub code: &'static str,
    /// The ways to write it. `{}` is a hole, and `lose|loses` is either word.
    pub spellings: &'static [&'static str],
    pub holes: &'static [fn() -> Kind],
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test of the manual reads it"))]
    pub meaning: &'static str,
}

/// One spelling of a phrase, split for the parser.
#[derive(Debug)]
pub(crate) struct Pattern {
    pub phrase: &'static Phrase,
    pub pieces: Vec<Piece>,
}

#[derive(Debug)]
pub(crate) enum Piece {
    Word(Vec<&'static str>),
    Hole(Kind),
}

/// A table's patterns, in order.
#[derive(Debug)]
pub(crate) struct Patterns {
    all: Vec<Pattern>,
    /// The places of those that begin with a hole, or are empty.
    open: Vec<usize>,
    /// For each word that begins any, the places of those and of the open ones.
    by_first_word: FxHashMap<&'static str, Vec<usize>>,
}

impl Table {
    pub(crate) fn patterns(&self) -> &Patterns {
        let all = || self.phrases.iter().flat_map(Phrase::patterns).collect();
        self.patterns.get_or_init(|| Patterns::new(all()))
    }
}

impl Patterns {
    fn new(all: Vec<Pattern>) -> Self {
        let mut open = Vec::new();
        let mut by_first_word = FxHashMap::<_, Vec<_>>::default();
        for (place, pattern) in all.iter().enumerate() {
            if let Some(Piece::Word(words)) = pattern.pieces.first() {
                for &word in words {
                    by_first_word.entry(word).or_insert_with(|| open.clone()).push(place);
                }
            } else {
                open.push(place);
                by_first_word.values_mut().for_each(|places| places.push(place));
            }
        }
        Self { all, open, by_first_word }
    }

    pub(crate) fn all(&self) -> &[Pattern] {
        &self.all
    }

    /// Those that may match a text which begins with this word.
    pub(crate) fn open_to(&self, word: &str) -> impl Iterator<Item = &Pattern> + use<'_> {
        let places = self.by_first_word.get(word).unwrap_or(&self.open);
        places.iter().map(|&place| &self.all[place])
    }
}

impl Phrase {
    fn patterns(&'static self) -> impl Iterator<Item = Pattern> {
        self.spellings.iter().map(move |spelling| {
            let mut holes = self.holes.iter();
            let piece = |text: &'static str| match text {
                "{}" => Piece::Hole(holes.next().expect("each hole has a field")()),
                words => Piece::Word(words.split('|').collect()),
            };
            Pattern { phrase: self, pieces: spelling.split_whitespace().map(piece).collect() }
        })
    }
}

impl Kind {
    /// What the manual and error messages call it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Phrases(table) => table.name,
            Self::List { of, .. } => of().name(),
            Self::Terminal(terminal) => terminal.name(),
        }
    }

    /// Every table that can be reached from here, each once.
    pub(crate) fn tables(self) -> Vec<&'static Table> {
        let mut tables: Vec<&'static Table> = Vec::new();
        let mut waiting = vec![self];
        while let Some(kind) = waiting.pop() {
            match kind {
                Self::Phrases(table) if !tables.iter().any(|seen| seen.name == table.name) => {
                    tables.push(table);
                    let holes = table.phrases.iter().flat_map(|phrase| phrase.holes);
                    waiting.extend(holes.rev().map(|hole| hole()));
                }
                Self::List { of, .. } => waiting.push(of()),
                _ => {}
            }
        }
        tables
    }
}

/// A type that the engine runs, and that a part of a clause compiles to.
pub(crate) trait Part: Sized {
    fn kind() -> Kind;

    /// Compiles a tree that was parsed as [`Part::kind`], looking up the names in it.
    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError>;
}

impl Syntax {
    /// What fills a phrase's holes, or a list's entries.
    pub(crate) fn parts(&self) -> &[Syntax] {
        match self {
            Self::Phrase { parts, .. } | Self::List { parts, .. } => parts,
            _ => &[],
        }
    }

    /// Itself and all that is within it.
    pub(crate) fn descendants(&self) -> impl Iterator<Item = &Syntax> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.parts().iter().rev());
            Some(next)
        })
    }

    /// A phrase's table and code.
    pub(crate) fn phrase(&self) -> Option<(&'static str, &'static str)> {
        if let Self::Phrase { table, code, .. } = self { Some((table, code)) } else { None }
    }

    pub(crate) fn code(&self) -> &'static str {
        if let Self::Phrase { code, .. } = self { code } else { "" }
    }

    pub(crate) fn names(&self) -> &[String] {
        if let Self::Names { names, .. } = self { names } else { &[] }
    }
}

impl<T: Part> Part for Box<T> {
    fn kind() -> Kind {
        T::kind()
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        T::link(syntax, linker).map(Box::new)
    }
}

/// Any number of parts in a row.
impl<T: Part> Part for Vec<T> {
    fn kind() -> Kind {
        Kind::List { of: T::kind, separator: "" }
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        syntax.parts().iter().map(|part| T::link(part, linker)).collect()
    }
}

/// Declares a list of parts with a word between them.
macro_rules! list {
    ($(#[$meta:meta])* $name:ident of $of:ty, $separator:literal) => {
        $(#[$meta])*
        #[derive(Debug, Clone)]
        pub(crate) struct $name(pub Vec<$of>);

        impl $crate::effect::Part for $name {
            fn kind() -> $crate::effect::Kind {
                $crate::effect::Kind::List { of: <$of>::kind, separator: $separator }
            }

            fn link(
                syntax: &$crate::effect::Syntax,
                linker: &mut $crate::rulebook::Linker,
            ) -> Result<Self, $crate::PackError> {
                Vec::link(syntax, linker).map(Self)
            }
        }
    };
}

/// Declares a table of phrases, and the enum that they compile to.
///
/// A variant's fields fill its holes in order, and its comment is its meaning in the manual.
/// The tables that every turn dispatches on are `repr(u8)`, since a plain tag is quicker to read.
/// `needs` names what the battle must [remember](crate::rulebook::Memory) for it.
macro_rules! phrases {
    (
        $(#[$meta:meta])*
        enum $name:ident as $table:literal {
            $(
                $(#[doc = $doc:literal])*
                $variant:ident $(($($hole:ty),+))? = $($spelling:literal)|+ $(needs $memory:ident)?;
            )+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone)]
        pub(crate) enum $name {
            $($(#[doc = $doc])* $variant $(($($hole),+))?,)+
        }

        impl $crate::effect::Part for $name {
            fn kind() -> $crate::effect::Kind {
                static TABLE: $crate::effect::grammar::Table = $crate::effect::grammar::Table {
                    name: $table,
                    phrases: &[$($crate::effect::grammar::Phrase {
                        code: stringify!($variant),
                        spellings: &[$($spelling),+],
                        holes: &[$($(<$hole as $crate::effect::Part>::kind),+)?],
                        meaning: concat!($($doc),*),
                    }),+],
                    patterns: std::sync::OnceLock::new(),
                };
                $crate::effect::Kind::Phrases(&TABLE)
            }

            #[allow(unused_mut, unused_variables, reason = "a table need not have holes")]
            fn link(
                syntax: &$crate::effect::Syntax,
                linker: &mut $crate::rulebook::Linker,
            ) -> Result<Self, $crate::PackError> {
                let mut parts = syntax.parts().iter();
                let mut next = || parts.next().expect("the parser fills each hole");
                match syntax.code() {
                    $(stringify!($variant) => {
                        $(linker.memory |= $crate::rulebook::Memory::$memory;)?
                        Ok(Self::$variant $(($(<$hole as $crate::effect::Part>::link(next(), linker)?),+))?)
                    })+
                    code => unreachable!("`{code}` was not parsed as a phrase of `{}`", $table),
                }
            }
        }
    };
}

pub(super) use {list, phrases};
