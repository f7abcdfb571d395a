//! Reading a game as people write it: [`tokens`] cuts a line up, [`marks`] reads the balls in a
//! token, and a [`Scribe`] rolls them. This module tells which layout a line is in.
//! The commonest lines are read at once by [`plain`].

mod json;
pub(crate) mod marks;
mod plain;
mod scribe;
mod tokens;

use scribe::{Layout, Scribe};
use tokens::{Token, Tokens};

use crate::rack::BOXES;
use crate::{Game, NotationError, Variant};

/// A reader of written games. [`str::parse`] uses [`Notation::new`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Notation {
    ball_columns: bool,
    variant: Variant,
}

impl Notation {
    /// Reads compact games, frames, lists of balls and JSON, telling them apart by their shape.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads games of this variant.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Reads a cell for each of a sheet's 21 boxes, so that a `0` after a strike is padding.
    #[must_use]
    pub fn with_ball_columns(self) -> Self {
        Self { ball_columns: true, ..self }
    }

    /// The reader for the lines under `header`, if it names 21 ball columns.
    pub fn under_header(self, header: &str) -> Option<Self> {
        let is_name = |cell: &str| {
            cell.contains(char::is_alphanumeric)
                && marks::single(cell.trim().trim_matches('"')).is_none()
        };
        let cells: Vec<_> = header.trim().split([',', ';', '\t']).collect();
        (cells.len() == BOXES && cells.into_iter().all(is_name)).then_some(self.with_ball_columns())
    }

    /// Whether a line holds nothing but separators and a comment.
    #[inline(always)]
    pub fn is_blank(line: &str) -> bool {
        Tokens::new(line).is_spent()
    }

    /// Reads one line. A legal beginning of a game is an incomplete [`Game`], not an error.
    ///
    /// # Errors
    /// Anything impossible or ambiguous is refused, with its place in `line`.
    pub fn read(self, line: &str) -> Result<Game, NotationError> {
        if self == Self::new()
            && let Some(game) = plain::read(line)
        {
            return Ok(game);
        }
        self.read_any(line)
    }

    #[inline(never)]
    fn read_any(self, line: &str) -> Result<Game, NotationError> {
        let (mut tokens, variant) = (Tokens::new(line), self.variant);
        let all = tokens.clone();
        match tokens.next() {
            Some(first) if first.text.starts_with('[') => {
                json::read(variant, without_comment(line), first.start)
            }
            _ if self.ball_columns => Scribe::read(variant, all, Layout::BallColumns),
            Some(only) if !is_ball(&only) && tokens.clone().is_spent() => {
                Scribe::read(variant, [only], Layout::Compact)
            }
            Some(first) if !is_ball(&first) => read_frames(variant, all),
            _ => read_tokens(variant, all),
        }
    }
}

#[inline(always)]
fn is_ball(token: &Token) -> bool {
    marks::single(token.text).is_some()
}

/// Reads several tokens as balls if each is one, and as frames if not.
fn read_tokens<'a>(
    variant: Variant,
    tokens: impl Iterator<Item = Token<'a>> + Clone,
) -> Result<Game, NotationError> {
    if tokens.clone().all(|token| is_ball(&token)) {
        Scribe::read(variant, tokens, Layout::Balls)
    } else {
        read_frames(variant, tokens)
    }
}

/// Reads tokens that are not all single balls.
fn read_frames<'a>(
    variant: Variant,
    tokens: impl Iterator<Item = Token<'a>> + Clone,
) -> Result<Game, NotationError> {
    Scribe::read(variant, tokens.clone(), Layout::Frames).or_else(|error| {
        // A list of balls with one slip fails as frames at an innocent token. Strikes fit both.
        let telling = tokens.clone().filter(|token| !token.text.eq_ignore_ascii_case("x"));
        let (balls, frames): (Vec<_>, Vec<_>) = telling.partition(is_ball);
        if balls.len() > frames.len() {
            Scribe::read(variant, tokens, Layout::Balls)
        } else {
            Err(error)
        }
    })
}

#[inline(always)]
fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(game, _)| game)
}
