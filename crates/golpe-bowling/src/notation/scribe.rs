use std::ops::Range;

use super::marks::{self, Written};
use super::tokens::{Gap, Token};
use crate::ball::PINS;
use crate::rack::{BOXES, FRAMES, TENTH};
use crate::{Fault, Game, Mark, NotationError, Variant};

type Outcome = Result<(), NotationError>;

/// What each token of a line is.
#[derive(Debug, Clone, Copy)]
pub(super) enum Layout {
    Compact,
    Balls,
    Frames,
    BallColumns,
}

/// Rolls written balls into a game, with a method for each layout of tokens.
#[derive(Debug)]
pub(super) struct Scribe {
    pub game: Game,
    /// The last token, if it left a frame before the tenth half done.
    short_frame: Option<Range<usize>>,
    /// How many cells have been read, empty ones included.
    cells: usize,
}

impl Scribe {
    #[inline(always)]
    pub(super) fn new(variant: Variant) -> Self {
        Self { game: Game::of(variant), short_frame: None, cells: 0 }
    }

    #[inline(always)]
    pub(super) fn read<'a>(
        variant: Variant,
        tokens: impl IntoIterator<Item = Token<'a>>,
        layout: Layout,
    ) -> Result<Game, NotationError> {
        let mut scribe = Self::new(variant);
        for token in tokens {
            let frame = scribe.game.current_frame() + 1;
            let written = match layout {
                Layout::Compact => scribe.compact(token),
                Layout::Balls => scribe.ball(token),
                Layout::Frames => scribe.frame(token),
                Layout::BallColumns => scribe.ball_column(token),
            };
            match written {
                Ok(()) => {}
                Err(_) if marks::is_date(token.text) => {
                    let fault = Fault::SpreadsheetDate { text: token.text.to_owned() };
                    return Err(NotationError { fault, span: token.span(), frame });
                }
                Err(error) => return Err(error),
            }
        }
        Ok(scribe.game)
    }

    /// The whole game in one token.
    #[inline(always)]
    fn compact(&mut self, token: Token) -> Outcome {
        self.allow_gap(token, false)?;
        self.roll_marks(token, FRAMES)
    }

    /// A token that is one ball.
    #[inline(always)]
    pub(super) fn ball(&mut self, token: Token) -> Outcome {
        self.allow_gap(token, true)?;
        self.roll_single(token)
    }

    /// A token that is one frame, or a part of the tenth.
    #[inline(always)]
    fn frame(&mut self, token: Token) -> Outcome {
        let frame = self.open_frame()?;
        self.allow_gap(token, false)?;
        if token.text == "10" {
            return Err(self.error(Fault::AmbiguousTen, token.span()));
        }
        self.roll_marks(token, frame).map_err(|error| match token.text.as_bytes() {
            [b'0'..=b'9', b'-', b'0'..=b'9' | b'/'] if frame + 1 == error.frame => NotationError {
                fault: Fault::HyphenBetweenBalls { text: token.text.to_owned() },
                span: token.span(),
                ..error
            },
            _ => error,
        })?;
        self.close_frame(frame, token.span());
        Ok(())
    }

    /// A token in one of 21 columns, two to a frame and three to the tenth.
    fn ball_column(&mut self, token: Token) -> Outcome {
        let column = self.cells + token.gap.cells;
        self.cells = column + 1;
        let (frame, due) = (self.game.current_frame(), self.game.cursor.at);
        if column < due && matches!(token.text, "0" | "-") {
            Ok(())
        } else if column < due.min(BOXES - 1) {
            let fault = Fault::FrameTooLong { text: format!("X {}", token.text) };
            Err(NotationError { fault, span: token.span(), frame })
        } else if column > due && !self.game.is_complete() {
            Err(self.error(Fault::EmptyCell, token.gap.at..token.gap.at + 1))
        } else {
            self.roll_single(token)
        }
    }

    /// The index of the frame that a new token begins, unless the one before was left short.
    #[inline(always)]
    pub(super) fn open_frame(&mut self) -> Result<usize, NotationError> {
        match self.short_frame.take() {
            Some(span) => Err(self.error(Fault::FrameTooShort, span)),
            None => Ok(self.game.current_frame()),
        }
    }

    #[inline(always)]
    pub(super) fn close_frame(&mut self, frame: usize, span: Range<usize>) {
        if self.game.current_frame() == frame && frame < FRAMES - 1 {
            self.short_frame = Some(span);
        }
    }

    #[cold]
    pub(super) fn error(&self, fault: Fault, span: Range<usize>) -> NotationError {
        NotationError { fault, span, frame: self.game.current_frame() + 1 }
    }

    /// The error for a token that runs past the end of `frame`.
    #[cold]
    pub(super) fn overflow(frame: usize, token: Token) -> NotationError {
        let fault = Fault::FrameTooLong { text: token.text.to_owned() };
        NotationError { fault, span: token.span(), frame: frame + 1 }
    }

    /// Allows one empty cell: `||` before the fill balls or, among balls, any after a strike.
    #[inline(always)]
    fn allow_gap(&self, Token { gap, .. }: Token, among_balls: bool) -> Outcome {
        if gap.cells == 0 { Ok(()) } else { self.check_gap(gap, among_balls) }
    }

    fn check_gap(&self, gap: Gap, among_balls: bool) -> Outcome {
        let rolled = &self.game.boxes[..self.game.cursor.at];
        let is_fresh = self.game.cursor.rack.is_fresh();
        let after_strike = matches!(rolled, [.., Some(_), None])
            || self.game.frames()[FRAMES - 1].marks().last() == Some(Mark::Strike);
        let tenth: u8 = rolled.iter().skip(TENTH).flatten().map(|ball| ball.count()).sum();
        let allowed = (among_balls && after_strike) || (gap.piped && is_fresh && tenth == PINS);
        if (gap.cells == 1 && allowed) || self.game.is_complete() {
            Ok(())
        } else {
            Err(self.error(Fault::EmptyCell, gap.at..gap.at + 1))
        }
    }

    #[inline(always)]
    fn roll_single(&mut self, token: Token) -> Outcome {
        let Some(ball) = marks::single(token.text) else {
            let text = token.text.to_owned();
            let fault = match marks::first(token.text.as_bytes()) {
                Some(_) => Fault::NotOneBall { text },
                None => Fault::UnknownMark { text },
            };
            return Err(self.error(fault, token.span()));
        };
        self.roll(ball, token.span())
    }

    /// Rolls each ball of a token, none of which may fall after the frame of index `last_frame`.
    #[inline(always)]
    fn roll_marks(&mut self, token: Token, last_frame: usize) -> Outcome {
        let (mut done, end) =
            (0, if last_frame < FRAMES - 1 { 2 * last_frame + 2 } else { usize::MAX });
        while done < token.text.len() {
            let start = token.start + done;
            let Some((ball, length)) = marks::first(&token.text.as_bytes()[done..]) else {
                let text: String = token.text[done..].chars().take(1).collect();
                let span = start..start + text.len();
                return Err(self.error(Fault::UnknownMark { text }, span));
            };
            if self.game.cursor.at >= end {
                return Err(Self::overflow(last_frame, token));
            }
            self.roll(ball, start..start + length)?;
            done += length;
        }
        Ok(())
    }

    #[inline(always)]
    fn roll(&mut self, written: Written, span: Range<usize>) -> Outcome {
        let Some(rack) = self.game.rack() else { return Err(self.error(Fault::GameOver, span)) };
        let rolled = written.at(rack).and_then(|ball| self.game.append(rack, ball));
        rolled.map_err(|fault| self.error(fault, span))
    }
}
