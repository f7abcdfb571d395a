use crate::ball::PINS;
use crate::{Ball, Fault, Rack};

/// A ball as written. What `X` and `/` mean depends on the rack.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Written {
    ball: Ball,
    is_strike: bool,
    is_spare: bool,
}

impl Written {
    const STRIKE: Self = Self { is_strike: true, ..Self::exact(Ball::pins(PINS)) };
    const SPARE: Self = Self { is_spare: true, ..Self::exact(Ball::pins(0)) };

    const fn exact(ball: Ball) -> Self {
        Self { ball, is_strike: false, is_spare: false }
    }

    #[inline(always)]
    pub(crate) fn at(self, rack: Rack) -> Result<Ball, Fault> {
        if (self.is_strike & !rack.is_fresh()) | (self.is_spare & rack.is_fresh()) {
            return Err(if self.is_strike {
                Fault::StrikeOnSecondBall
            } else {
                Fault::SpareOnFirstBall
            });
        }
        Ok(std::hint::select_unpredictable(self.is_spare, Ball::pins(rack.standing()), self.ball))
    }
}

/// The balls of one byte. A table, because the processor cannot foresee a game's marks.
static PLAIN: [Option<Written>; 256] = {
    let (mut table, mut byte) = ([None; 256], 0_u8);
    while byte < 128 {
        table[byte as usize] = match byte.to_ascii_uppercase() {
            b'0'..=b'9' => Some(Written::exact(Ball::pins(byte - b'0'))),
            b'-' | b'G' => Some(Written::exact(Ball::pins(0))),
            b'F' => Some(Written::exact(Ball::FOUL)),
            b'X' => Some(Written::STRIKE),
            b'/' => Some(Written::SPARE),
            _ => None,
        };
        byte += 1;
    }
    table
};

/// The first ball in some text, and its length in bytes.
#[inline(always)]
pub(crate) fn first(text: &[u8]) -> Option<(Written, usize)> {
    match PLAIN[usize::from(*text.first()?)] {
        Some(ball) if text.get(1) != Some(&b'_') || !ball.is_strike => Some((ball, 1)),
        _ => first_of_several_bytes(text),
    }
}

#[cold]
fn first_of_several_bytes(text: &[u8]) -> Option<(Written, usize)> {
    match *text {
        [b'X' | b'x', b'_', ..] => Some((Written::STRIKE, 2)),
        [b'S' | b's', digit @ b'0'..=b'9', ..] => {
            Some((Written::exact(Ball::split(digit - b'0')), 2))
        }
        [b'(', digit @ b'0'..=b'9', b')', ..] => {
            Some((Written::exact(Ball::split(digit - b'0')), 3))
        }
        _ => {
            let letter = text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()?;
            Some((Written::exact(typographic(letter)?), letter.len_utf8()))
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
#[inline(always)]
pub(super) fn single(text: &str) -> Option<Written> {
    if text == "10" {
        return Some(Written::exact(Ball::pins(PINS)));
    }
    first(text.as_bytes()).filter(|&(_, length)| length == text.len()).map(|(ball, _)| ball)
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
