//! The parts of a clause that are not phrases: numbers, stats and names.

use super::tokens::Token;
use super::{Kind, Part, Syntax};
use crate::rulebook::Linker;
use crate::stats::Stages;
use crate::{PackError, Stat};

const MAX_STAGE_CHANGE: i32 = 12;
const MAX_DENOMINATOR: i32 = 10_000;
const MAX_FACTOR: i32 = 64;

/// What may follow a name that is written in lower case, such as a flag.
const AFTER_A_NAME: [&str; 16] = [
    "or", "and", "if", "when", "while", "during", "unless", "then", "else", "on", "order", "for",
    "in", ":", ",", ")",
];

#[derive(Debug, Clone, Copy)]
pub(crate) enum Terminal {
    Whole {
        least: i32,
        most: i32,
    },
    Percent,
    Fraction,
    Factor,
    /// A stat with a stage.
    Stat,
    /// A stat with a value besides its stage.
    BattleStat,
    Stages,
    Name {
        of: &'static str,
    },
    Names {
        of: &'static str,
    },
}

impl Terminal {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Whole { .. } => "number",
            Self::Percent => "percentage",
            Self::Fraction => "fraction",
            Self::Factor => "factor",
            Self::Stat | Self::BattleStat => "stat",
            Self::Stages => "stages",
            Self::Name { of } | Self::Names { of } => of,
        }
    }

    /// Reads one from the start of `tokens`, and says how many it took.
    pub(super) fn read(self, tokens: &[Token]) -> Option<(Syntax, usize)> {
        let first = tokens.first()?;
        let syntax = match self {
            Self::Whole { least, most } => Syntax::Number(whole(&first.word, least, most)?),
            Self::Percent => Syntax::Fraction(Fraction::percent(&first.word)?),
            Self::Fraction => Syntax::Fraction(Fraction::part(&first.word)?),
            Self::Factor => Syntax::Fraction(Fraction::factor(&first.word)?),
            Self::Stat => Syntax::Stat(first.stat.filter(|&stat| stat != Stat::Hp)?),
            Self::BattleStat => {
                Syntax::Stat(first.stat.filter(|stat| Stat::SIX[1..].contains(stat))?)
            }
            Self::Stages => return stages(tokens),
            Self::Name { of } => {
                let (name, taken) = name(tokens)?;
                return Some((Syntax::Names { of, names: vec![name] }, taken));
            }
            Self::Names { of } => return names(of, tokens),
        };
        Some((syntax, 1))
    }
}

fn whole(word: &str, least: i32, most: i32) -> Option<i32> {
    word.parse().ok().filter(|number| (least..=most).contains(number))
}

/// Pairs of a stat and a signed change, such as `attack +1 speed -2`. A comma may follow each.
fn stages(tokens: &[Token]) -> Option<(Syntax, usize)> {
    let pair = |at: usize| {
        let stat = tokens.get(at)?.stat.filter(|&stat| stat != Stat::Hp)?;
        Some((stat, whole(&tokens.get(at + 1)?.word, -MAX_STAGE_CHANGE, MAX_STAGE_CHANGE)?))
    };
    let mut stages = Stages::default();
    let mut taken = 0;
    while let Some((stat, change)) = pair(taken) {
        stages.0[stat as usize] = change as i8;
        taken += 2;
        let ends_here = tokens.get(taken + 1).is_none_or(|next| next.word.ends_with('%'));
        let is_comma = tokens.get(taken).is_some_and(|next| next.word == ",");
        taken += usize::from(is_comma && (ends_here || pair(taken + 1).is_some()));
    }
    (taken > 0).then_some((Syntax::Stages(stages), taken))
}

/// A name in quotes, a run of words with capitals, or one word in lower case.
fn name(tokens: &[Token]) -> Option<(String, usize)> {
    let first = tokens.first()?;
    let has_capital =
        |token: &&Token| !token.is_quoted() && token.text.starts_with(char::is_uppercase);
    let run: Vec<_> = tokens.iter().take_while(has_capital).map(|token| &*token.text).collect();
    if !run.is_empty() {
        return Some((run.join(" "), run.len()));
    }
    let ends_name = |next: &Token| AFTER_A_NAME.contains(&&*next.word) || next.word.ends_with('%');
    let is_lone_word = first.word.starts_with(char::is_alphabetic)
        && !AFTER_A_NAME.contains(&&*first.word)
        && tokens.get(1).is_none_or(ends_name);
    (first.is_quoted() || is_lone_word).then(|| (first.text.clone(), 1))
}

fn names(of: &'static str, tokens: &[Token]) -> Option<(Syntax, usize)> {
    let (first, mut taken) = name(tokens)?;
    let mut names = vec![first];
    while tokens.get(taken).is_some_and(|token| token.word == "or")
        && let Some((next, length)) = name(&tokens[taken + 1..])
    {
        names.push(next);
        taken += 1 + length;
    }
    Some((Syntax::Names { of, names }, taken))
}

/// A number written as `1/8`, `50%` or `1.5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Fraction {
    pub numerator: i32,
    pub denominator: i32,
    pub is_percent: bool,
}

impl Fraction {
    fn percent(word: &str) -> Option<Self> {
        let numerator = whole(word.strip_suffix('%')?, 1, 100)?;
        Some(Self { numerator, denominator: 100, is_percent: true })
    }

    /// A part of a whole: a percentage, or a fraction up to 1.
    fn part(word: &str) -> Option<Self> {
        let ratio = || Self::ratio(word).filter(|it| (1..=it.denominator).contains(&it.numerator));
        Self::percent(word).or_else(ratio)
    }

    fn factor(word: &str) -> Option<Self> {
        let factor = Self::ratio(word).or_else(|| Self::decimal(word))?;
        (factor.numerator.unsigned_abs() <= (MAX_FACTOR * factor.denominator).unsigned_abs())
            .then_some(factor)
    }

    fn ratio(word: &str) -> Option<Self> {
        let (numerator, denominator) = word.split_once('/')?;
        let denominator = whole(denominator, 1, MAX_DENOMINATOR)?;
        Some(Self { numerator: numerator.parse().ok()?, denominator, is_percent: false })
    }

    fn decimal(word: &str) -> Option<Self> {
        let (units, decimals) = word.split_once('.').unwrap_or((word, ""));
        let denominator = 10_i32.checked_pow(decimals.len() as u32)?;
        let numerator = [units, decimals].concat().parse().ok()?;
        (denominator <= MAX_DENOMINATOR).then_some(Self {
            numerator,
            denominator,
            is_percent: false,
        })
    }
}

/// A whole number within limits.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Whole<const LEAST: i32, const MOST: i32>(pub i32);

/// From 1 to 100.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Percent(pub u8);

/// A multiplier in 4096ths, rounded towards zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Factor(pub i32);

impl Factor {
    pub(crate) const ONE: Self = Self(4096);
}

/// One of the five stats that have both a value and a stage.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BattleStat(pub Stat);

/// Implements [`Part`] for a type that one terminal gives.
macro_rules! terminal {
    ($({$($generics:tt)*})? $name:ty, $terminal:expr, $pattern:pat => $value:expr) => {
        impl $(<$($generics)*>)? Part for $name {
            fn kind() -> Kind {
                Kind::Terminal($terminal)
            }

            fn link(syntax: &Syntax, _: &mut Linker) -> Result<Self, PackError> {
                let $pattern = *syntax else { unreachable!("{syntax:?} is of another kind") };
                Ok($value)
            }
        }
    };
}

terminal!(
    {const LEAST: i32, const MOST: i32} Whole<LEAST, MOST>,
    Terminal::Whole { least: LEAST, most: MOST },
    Syntax::Number(number) => Self(number)
);
terminal!(Percent, Terminal::Percent, Syntax::Fraction(part) => Self(part.numerator as u8));
terminal!(Fraction, Terminal::Fraction, Syntax::Fraction(part) => part);
terminal!(Factor, Terminal::Factor, Syntax::Fraction(factor) => {
    Self((i64::from(factor.numerator) * 4096 / i64::from(factor.denominator)) as i32)
});
terminal!(Stat, Terminal::Stat, Syntax::Stat(stat) => stat);
terminal!(BattleStat, Terminal::BattleStat, Syntax::Stat(stat) => Self(stat));
terminal!(Stages, Terminal::Stages, Syntax::Stages(stages) => stages);
