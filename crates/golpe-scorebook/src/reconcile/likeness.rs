//! When a file's game and a stored one are the same.

use golpe_bowling::Game;
use golpe_text::{fingerprint, key};

use crate::import::Incoming;
use crate::{Bowled, Role};

/// A stored game, deleted or not, and each state that it has had.
pub struct Stored {
    pub game: Bowled,
    pub pasts: Vec<Bowled>,
}

/// A fingerprint of a game's bowler, date, place and score.
///
/// It is stored as `origin`, so it can never change.
pub(crate) fn origin(game: &Bowled) -> i64 {
    // The frames without their format's version. A name's key has no hyphens, so a miss is a 0.
    let frames = game.save.as_deref().and_then(|save| save.split_once(' ')).unwrap_or_default().1;
    let marks = frames.replace('-', "0");
    let total = game.total.map_or(String::new(), |total| total.to_string());
    let date = game.date.as_deref().unwrap_or_default();
    let variant = if game.no_tap { "n" } else { "" };
    fingerprint(&[&game.bowler, date, &game.place, &marks, &total, variant].join("|")).cast_signed()
}

/// Whether a game has a date or a week.
pub(super) fn is_dated(game: &Bowled) -> bool {
    game.date.is_some() || game.week.is_some()
}

/// The ways to look a game's night up: by its date, and by its week.
pub(super) fn days(game: &Bowled) -> impl Iterator<Item = String> {
    game.date.clone().into_iter().chain(game.week.map(|week| format!("week {week}")))
}

/// Whether two labels can mean one thing. One that is missing can mean any.
pub(super) fn agree(first: &str, second: &str) -> bool {
    first.is_empty() || second.is_empty() || is_same(first, second)
}

pub(super) fn is_same(first: &str, second: &str) -> bool {
    first == second || key(first) == key(second)
}

/// Whether nothing tells two games' nights apart.
pub(super) fn may_share_a_night(first: &Bowled, second: &Bowled) -> bool {
    first.no_tap == second.no_tap
        && first.date.as_ref().zip(second.date.as_ref()).is_none_or(|(a, b)| a == b)
        && first.week.zip(second.week).is_none_or(|(a, b)| a == b)
        && agree(&first.league, &second.league)
        && agree(&first.place, &second.place)
}

/// Whether two games have one total and, if both have their balls, the same pins from each.
pub(super) fn is_same_score(first: &Bowled, second: &Bowled) -> bool {
    let counts = |save: &str| {
        let frames = Game::restore(save).map(|game| game.frames());
        frames
            .map(|frames| {
                frames.map(|frame| Vec::from_iter(frame.balls().map(|(_, ball)| ball.count())))
            })
            .ok()
    };
    let saves = first.save.as_deref().zip(second.save.as_deref());
    (first.role, first.total) == (second.role, second.total)
        && saves.is_none_or(|(a, b)| a == b || counts(a) == counts(b))
}

impl Stored {
    pub(super) fn states(&self) -> impl Iterator<Item = &Bowled> {
        std::iter::once(&self.game).chain(&self.pasts)
    }

    /// Whether a file's game, which has this one's bowler, is this one.
    ///
    /// An export may hold any score that it has had. Another file may hold the one that it has, or the one
    /// that a file last gave it: any other is news.
    pub(super) fn is(&self, incoming: &Incoming) -> bool {
        let game = &incoming.game;
        let is_as_given = self.game.origin == game.origin;
        let is_its_score = |state: &Bowled| {
            let is_allowed = incoming.is_exported || is_same_score(&self.game, game);
            (is_as_given && state.role == game.role) || (is_allowed && is_same_score(state, game))
        };
        self.states().any(|state| {
            may_share_a_night(state, game)
                && (!incoming.is_numbered || state.number == game.number)
                && (game.role == Role::Bowler
                    || agree(&state.team_name, &game.team_name)
                    || is_as_given && !game.bowler.is_empty())
                && is_its_score(state)
        })
    }

    /// The game with all that a file adds to it or changes in it, but for its score.
    ///
    /// A value that the game once had is not brought back, since someone has corrected it.
    pub(super) fn completed_by(&self, new: &Bowled) -> Bowled {
        let mut game = self.game.clone();
        let is_new = |is_in: &dyn Fn(&Bowled) -> bool| !self.states().any(is_in);
        if game.league.is_empty() && is_new(&|state| state.league == new.league) {
            game.league.clone_from(&new.league);
        }
        game.week = game.week.or(new.week.filter(|_| is_new(&|state| state.week == new.week)));
        game.date =
            game.date.or(new.date.clone().filter(|_| is_new(&|state| state.date == new.date)));
        if game.team_name.is_empty() && is_new(&|state| state.team_name == new.team_name) {
            game.team_name.clone_from(&new.team_name);
            game.team = game.team.or(new.team);
        }
        if game.opponent.is_empty() && is_new(&|state| state.opponent == new.opponent) {
            game.opponent.clone_from(&new.opponent);
        }
        if new.handicap.is_some() && is_new(&|state| state.handicap == new.handicap) {
            game.handicap = new.handicap;
            game.terms = new.terms;
            game.average = new.average.or(game.average);
        }
        if game.save.is_none() && game.total == new.total && is_new(&|state| state.save == new.save)
        {
            game.save.clone_from(&new.save);
        }
        game
    }
}
