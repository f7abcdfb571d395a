//! Changing a ball that is already on the sheet.

use crate::rack::{BOXES, Cursor, FRAMES};
use crate::{Ball, Fault, Game, Rack};

impl Game {
    /// The rack that ball number `ball` of a frame faced, if it has been rolled. Both count from 0.
    pub fn rack_of(&self, frame: usize, ball: usize) -> Option<Rack> {
        self.frames().get(frame)?.balls().nth(ball).map(|(rack, _)| rack)
    }

    /// Replaces a ball that has been rolled. No other frame changes.
    ///
    /// The frame's later balls stay while they keep their marks. If that leaves the frame short, it takes
    /// the next ball, and the totals wait for it.
    ///
    /// # Errors
    /// A ball that was not rolled, or an impossible one, is refused and changes nothing.
    pub fn correct(&mut self, frame: usize, ball: usize, with: Ball) -> Result<(), Fault> {
        self.rack_of(frame, ball).ok_or(Fault::NotRolled)?;
        let old: Vec<_> = self.frames()[frame].balls().collect();
        let mut game = self.clone();
        game.boxes[2 * frame..if frame == FRAMES - 1 { BOXES } else { 2 * frame + 2 }].fill(None);
        game.cursor = Cursor::at_frame(frame);
        old[..ball].iter().map(|&(_, kept)| kept).chain([with]).try_for_each(|it| game.roll(it))?;
        for &(rack, later) in &old[ball + 1..] {
            let is_alike = |now: Rack| {
                now.is_fresh() == rack.is_fresh() && now.mark(later) == rack.mark(later)
            };
            if game.current_frame() != frame
                || !game.rack().is_some_and(is_alike)
                || game.roll(later).is_err()
            {
                break;
            }
        }
        game.rewind();
        *self = game;
        Ok(())
    }

    /// Puts the cursor at the first box that waits for a ball.
    pub(crate) fn rewind(&mut self) {
        self.cursor = Cursor::at_frame(0);
        self.pass_filled_boxes();
    }
}
