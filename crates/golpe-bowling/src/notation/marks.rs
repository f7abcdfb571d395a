use crate::ball::PINS;
use crate::{Ball, Fault, Rack};

/// A ball as written. What `X` and `/` mean depends on the rack.
#[derive(Debug, Clone, Copy)]
pub(super) enum Written {
    Strike,
    Spare,
    Exact(Ball),
}

impl Written {
    #[inline]
    pub(super) fn at(self, rack: Rack) -> Result<Ball, Fault> {
        match self {
            Self::Exact(ball) => Ok(ball),
            Self::Strike if !rack.is_fresh() => Err(Fault::StrikeOnSecondBall),
            Self::Spare if rack.is_fresh() => Err(Fault::SpareOnFirstBall),
            Self::Strike | Self::Spare => Ok(Ball::pins(rack.standing())),
        }
    }
}

/// The first ball in `text`, and its length in bytes.
#[inline]
pub(super) fn first(text: &str) -> Option<(Written, usize)> {
    let exact = |ball, length| Some((Written::Exact(ball), length));
    match *text.as_bytes() {
        [digit @ b'0'..=b'9', ..] => exact(Ball::pins(digit - b'0'), 1),
        [b'X' | b'x', b'_', ..] => Some((Written::Strike, 2)),
        [b'X' | b'x', ..] => Some((Written::Strike, 1)),
        [b'/', ..] => Some((Written::Spare, 1)),
        [b'-' | b'G' | b'g', ..] => exact(Ball::pins(0), 1),
        [b'F' | b'f', ..] => exact(Ball::FOUL, 1),
        [b'S' | b's', digit @ b'0'..=b'9', ..] => exact(Ball::split(digit - b'0'), 2),
        _ => {
            let letter = text.chars().next()?;
            exact(typographic(letter)?, letter.len_utf8())
        }
    }
}

fn typographic(letter: char) -> Option<Ball> {
    if matches!(letter, '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－') {
        return Some(Ball::pins(0));
    }
    ['①', '❶', '➀', '➊'].into_iter().find_map(|one| {
        let pins = u8::try_from(u32::from(letter).checked_sub(u32::from(one) - 1)?).ok()?;
        (1..=PINS).contains(&pins).then_some(Ball::split(pins))
    })
}

/// The ball that is the whole of `text`, where `10` is ten pins.
#[inline]
pub(super) fn single(text: &str) -> Option<Written> {
    if text == "10" {
        return Some(Written::Exact(Ball::pins(PINS)));
    }
    first(text).filter(|&(_, length)| length == text.len()).map(|(ball, _)| ball)
}

/// Whether `text` is what a spreadsheet makes of a frame such as `8-1`.
pub(super) fn is_date(text: &str) -> bool {
    const MONTHS: [&str; 16] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "ene",
        "abr", "ago", "dic",
    ];
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()).then_some(part.len());
    let is_month = |part: &str| MONTHS.iter().any(|month| part.to_lowercase().starts_with(month));
    match text.split(['-', '/']).collect::<Vec<_>>()[..] {
        [a, b] | [a, b, _] if is_month(a) || is_month(b) => digits(a).or(digits(b)).is_some(),
        [a, b, c] => matches!(
            [a, b, c].map(digits),
            [Some(4), Some(2), Some(2)] | [Some(1 | 2), Some(1 | 2), Some(4)]
        ),
        _ => false,
    }
}
