//! What one device is looking at on a sheet. It is all in the address, so each device has its own.

use std::fmt::Write;

use golpe_app::failure::Result;
use golpe_scorebook::series::{Line, Series, up};

use crate::bowling::address;
use crate::page::form::Fields;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Focus {
    /// 0 stands for the last.
    pub game: u16,
    /// The team whose turns the keys follow. Without one, they follow everyone's.
    pub team: Option<u8>,
    pub pick: Option<(i64, Pick)>,
}

/// Why the keys are with a line whether or not it is its turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pick {
    /// Until this frame is over.
    Frame(usize),
    /// Until the game is over.
    Game,
    /// To correct a ball of a frame.
    Correction([usize; 2]),
}

impl Focus {
    pub(super) fn of(query: &Fields) -> Result<Self> {
        let pick = match (query.optional_number("frame")?, query.optional_number("ball")?) {
            (Some(frame), Some(ball)) => Pick::Correction([frame, ball]),
            (Some(frame), None) => Pick::Frame(frame),
            (None, _) => Pick::Game,
        };
        Ok(Self {
            game: query.number("game", 0)?,
            team: query.optional_number("team")?,
            pick: query.optional_number("line")?.map(|line| (line, pick)),
        })
    }

    pub(super) fn address(self, series: i64) -> String {
        let mut address = format!("{}?game={}", address(series), self.game);
        let mut add = |name: &str, value: &dyn std::fmt::Display| {
            let _ = write!(address, "&{name}={value}");
        };
        if let Some(team) = self.team {
            add("team", &team);
        }
        if let Some((line, pick)) = self.pick {
            add("line", &line);
            if let Pick::Frame(frame) | Pick::Correction([frame, _]) = pick {
                add("frame", &frame);
            }
            if let Pick::Correction([_, ball]) = pick {
                add("ball", &ball);
            }
        }
        address
    }

    /// The same, on a game that the series has, and without a pick that no longer holds.
    pub(super) fn within(self, series: &Series) -> Self {
        let lines = Some(series.game(self.game)).filter(|lines| !lines.is_empty());
        let is_deleted =
            series.deleted.iter().any(|row| row.number == self.game && row.has_begun());
        let last = series.lines.last().map_or(series.heading.number, |line| line.row.number);
        let game = if lines.is_some() || is_deleted { self.game } else { last };
        let holds = |&(id, pick): &(i64, Pick)| {
            let line = series.game(game).iter().find(|line| line.row.id == id);
            line.and_then(|line| line.game.as_ref()).is_some_and(|game| match pick {
                Pick::Frame(frame) => !game.is_complete() && game.current_frame() == frame,
                Pick::Game => !game.is_complete(),
                Pick::Correction([frame, ball]) => game.rack_of(frame, ball).is_some(),
            })
        };
        let team = self.team.filter(|&team| series.rows().any(|row| row.team == Some(team)));
        Self { game, team, pick: self.pick.filter(holds) }
    }

    /// The line that the keys are for.
    pub(super) fn line(self, lines: &[Line]) -> Option<&Line> {
        let picked = self.pick.and_then(|(id, _)| lines.iter().find(|line| line.row.id == id));
        picked.or_else(|| up(lines, self.team))
    }

    pub(super) fn correction(self) -> Option<[usize; 2]> {
        match self.pick {
            Some((_, Pick::Correction(at))) => Some(at),
            _ => None,
        }
    }

    pub(super) fn picking(self, pick: Option<(i64, Pick)>) -> Self {
        Self { pick, ..self }
    }

    /// With the keys at a line's present frame, and then with its team.
    pub(super) fn at(self, line: &Line) -> Self {
        let pick = line.unfinished().map(|game| (line.row.id, Pick::Frame(game.current_frame())));
        Self { game: line.row.number, team: line.row.team, pick }
    }
}
