//! A game as text that loses nothing and still reads: `v1 X S8(7-10)/ 7 9-`.
//!
//! After the version, which ends in `n` for no-tap, come the frames. A leave follows its ball in
//! brackets, a no-tap strike is its `9`, and a frame may be short or, as `_`, empty.

use std::fmt::Write;

use golpe_text::save::Unreadable;

use crate::notation::marks;
use crate::rack::{Cursor, FRAMES};
use crate::{Ball, Game, Leave, Variant};

golpe_text::restore_error!();

impl Game {
    /// The game with its variant, fouls, leaves and any frame that awaits a ball. Every later version can restore it.
    pub fn save(&self) -> String {
        let mut text = String::from(if self.variant() == Variant::NoTap { "v1n" } else { "v1" });
        for frame in self.frames() {
            text.push_str(if frame.balls().next().is_some() { " " } else { " _" });
            for (rack, ball) in frame.balls() {
                let _ = if ball.is_no_tap() {
                    write!(text, "9")
                } else {
                    write!(text, "{}", rack.mark(ball))
                };
                let _ = ball.leave().map(|leave| write!(text, "({leave})"));
            }
        }
        text.trim_end_matches(" _").to_owned()
    }

    /// The game that [`Game::save`] wrote.
    pub fn restore(text: &str) -> Result<Self, RestoreError> {
        let damaged = || damaged(text.chars().take(80).collect::<String>());
        let (version, frames) = text.split_once(' ').unwrap_or((text, ""));
        let mut game = match version {
            "v1" => Self::new(),
            "v1n" => Self::of(Variant::NoTap),
            _ => {
                let number = version
                    .trim_start_matches('v')
                    .trim_end_matches(char::is_alphabetic)
                    .parse()
                    .ok();
                return Err(number
                    .filter(|&it| it > 1)
                    .map_or_else(damaged, |version| refused(Unreadable::Newer(version))));
            }
        };
        game.restore_frames(frames.as_bytes()).ok_or_else(damaged)?;
        game.rewind();
        Ok(game)
    }

    fn restore_frames(&mut self, mut rest: &[u8]) -> Option<()> {
        let mut frame = 0;
        while let Some(&byte) = rest.first() {
            if matches!(byte, b' ' | b'_') {
                frame += usize::from(byte == b' ');
                (frame < FRAMES && self.cursor.at <= 2 * frame).then_some(())?;
                (self.cursor, rest) = (Cursor::at_frame(frame), &rest[1..]);
                continue;
            }
            let (written, length) = marks::first(rest).filter(|_| self.current_frame() == frame)?;
            let mut ball = written.at(self.rack()?).ok()?;
            rest = &rest[length..];
            if let [b'(', after @ ..] = rest {
                let (pins, tail) = after.split_at(after.iter().position(|&it| it == b')')?);
                let leave = Leave::of(
                    str::from_utf8(pins).ok()?.split('-').map(|pin| pin.parse().unwrap_or(0)),
                )?;
                (ball, rest) = (
                    Some(Ball::leaving(leave)).filter(|it| it.count() == ball.count())?,
                    &tail[1..],
                );
            }
            self.roll(ball).ok()?;
        }
        Some(())
    }
}
