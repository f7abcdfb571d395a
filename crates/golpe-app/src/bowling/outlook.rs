//! The live odds of a game on the sheet.

use golpe_bowling::Odds;
use golpe_scorebook::series::{Line, up};

use super::{find_bowler, history};
use crate::failure::Result;
use crate::store::Store;

/// A bowler's outlook in a game.
pub struct Outlook {
    pub odds: Odds,
    /// The average that the prior fits, and the games of history behind the rest.
    pub basis: (u16, u64),
    /// Scratch, and with handicap.
    pub to_win: [f64; 2],
}

/// Each line's outlook, or nothing if the game is over or has a line without its balls.
pub fn outlooks(store: &Store, lines: &[Line]) -> Result<Vec<Outlook>> {
    let games: Option<Vec<_>> = lines.iter().map(|line| line.game.as_ref()).collect();
    let mut outlooks = Vec::new();
    for (line, game) in lines.iter().zip(games.filter(|_| up(lines).is_some()).unwrap_or_default())
    {
        let (form, average, count) =
            history::form(store, find_bowler(store, &line.row.bowler)?, line.row.average)?;
        outlooks.push(Outlook {
            odds: Odds::of(game, &form),
            basis: (average, count),
            to_win: [0.0; 2],
        });
    }
    let to_win = [0, 1].map(|share| {
        Odds::to_win(&Vec::from_iter(
            outlooks
                .iter()
                .zip(lines)
                .map(|(outlook, line)| (&outlook.odds, share * line.row.handicap.unwrap_or(0))),
        ))
    });
    outlooks
        .iter_mut()
        .enumerate()
        .for_each(|(index, outlook)| outlook.to_win = [to_win[0][index], to_win[1][index]]);
    Ok(outlooks)
}
