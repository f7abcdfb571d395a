//! Games as JSON: a list of balls, of frames of balls, or of frame strings.

use serde_json::value::RawValue;

use super::scribe::{Layout, Scribe};
use super::tokens::{Gap, Token};
use crate::{Fault, Game, NotationError, Variant};

/// Reads the list that opens at byte `start` of `line`.
pub(super) fn read(variant: Variant, line: &str, start: usize) -> Result<Game, NotationError> {
    let list = Token { text: line[start..].trim_end(), start, gap: Gap::default() };
    let items = items(list)?;
    if items.iter().any(|item| item.text.starts_with('[')) {
        read_frames(variant, &items)
    } else if items.iter().all(|item| item.text.starts_with('"')) {
        super::read_tokens(variant, items.into_iter().map(unquoted))
    } else {
        Scribe::read(variant, items.into_iter().map(unquoted), Layout::Balls)
    }
}

fn read_frames(variant: Variant, frames: &[Token]) -> Result<Game, NotationError> {
    let mut scribe = Scribe::new(variant);
    for &list in frames {
        let frame = scribe.open_frame()?;
        for ball in items(list).map_err(|error| scribe.error(error.fault, error.span))? {
            if scribe.game.current_frame() > frame {
                return Err(Scribe::overflow(frame, list));
            }
            scribe.ball(unquoted(ball))?;
        }
        scribe.close_frame(frame, list.span());
    }
    Ok(scribe.game)
}

/// The items of a JSON list as they are written, each with its place in the line.
fn items(list: Token<'_>) -> Result<Vec<Token<'_>>, NotationError> {
    let broken = |_| NotationError { fault: Fault::BrokenJson, span: list.span(), frame: 1 };
    let items: Vec<&RawValue> = serde_json::from_str(list.text).map_err(broken)?;
    let place = |text: &str| list.start + (text.as_ptr().addr() - list.text.as_ptr().addr());
    let token = |text| Token { text, start: place(text), gap: Gap::default() };
    Ok(items.into_iter().map(RawValue::get).map(token).collect())
}

fn unquoted(item: Token<'_>) -> Token<'_> {
    match item.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(text) => Token {
            text: text.trim(),
            start: item.start + 1 + text.len() - text.trim_start().len(),
            ..item
        },
        None => item,
    }
}
