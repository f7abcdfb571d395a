//! The columns of a table of games, with their spellings.

use golpe_text::table::Column;

pub(crate) const BOWLER: Column =
    Column("bowler player name bowlername playername jugador jugadora nombre bolichero");
pub(crate) const DATE: Column =
    Column("date fecha day dia played dateplayed datebowled datetime timestamp");
pub(crate) const PLACE: Column =
    Column("place location center centre alley house venue bowlingcenter lugar bolera");
pub(crate) const LEAGUE: Column = Column("league liga leaguename season temporada");
pub(crate) const NUMBER: Column = Column("game_number gamenum gameno game# gamenº numerodepartida");
pub(crate) const TOTAL: Column =
    Column("score total totalscore finalscore pins puntuacion puntos puntaje");
/// Pins without handicap. Beside it, a total may include the handicap.
pub(crate) const SCRATCH: Column =
    Column("scratch scratchscore scratchtotal scratchseries scr sinhandicap");
pub(crate) const HANDICAP: Column = Column("handicap hdcp hcp hdc hndcp");
pub(crate) const BLIND: Column = Column("blind isblind absent ciego ausente");
pub(crate) const TEAM: Column = Column("team teamname equipo");
pub(crate) const OPPONENT: Column =
    Column("opponent opponents opposingteam versus vs against rival oponente contrario");
pub(crate) const WEEK: Column = Column("week wk weeknumber weekno week# semana jornada");
/// The words for a vacancy, which may stand in a bowler's place.
pub(crate) const VACANT: Column = Column("vacant vacancy vacante");
pub(crate) const AVERAGE: Column = Column("enteringaverage average avg promedio");
pub(crate) const VARIANT: Column = Column("variant variante");
pub(crate) const SERIES: Column = Column("series serie seriestotal");
/// It holds either a game's number or its balls.
pub(crate) const GAME: Column = Column("game partida juego linea");
pub(crate) const MARKS: Column =
    Column("frames rolls balls throws marks line notation scoresheet tiradas");
pub(crate) const FRAME: Column = Column("frame framenumber frameno framenum frame# cuadro entrada");
/// Lets a header that has only numbered columns be found.
const FIRST: Column = Column(
    "f1 frame1 game1 g1 g1score game1score score1 ball1 roll1 f1t1 f1b1 cuadro1 partida1 juego1",
);

/// What only an export has: a game as it is saved, and its place in its series.
pub(crate) const SAVED: [Column; 6] =
    [SAVED_SHEET, SAVED_SERIES, SAVED_SEAT, SAVED_TEAM, SAVED_AVERAGE, SAVED_HANDICAP];
pub(crate) const SAVED_SHEET: Column = Column("golpe_sheet");
pub(crate) const SAVED_SERIES: Column = Column("golpe_series");
pub(crate) const SAVED_SEAT: Column = Column("golpe_seat");
pub(crate) const SAVED_TEAM: Column = Column("golpe_team");
pub(crate) const SAVED_AVERAGE: Column = Column("golpe_average");
pub(crate) const SAVED_HANDICAP: Column = Column("golpe_handicap");

/// What an export has after its game's team and week.
pub(crate) const SAVED_LEAGUE: [Column; 4] = [SAVED_BASIS, SAVED_PERCENT, SAVED_GAMES, SAVED_TERMS];
pub(crate) const SAVED_BASIS: Column = Column("golpe_basis");
pub(crate) const SAVED_PERCENT: Column = Column("golpe_percent");
pub(crate) const SAVED_GAMES: Column = Column("golpe_games");
pub(crate) const SAVED_TERMS: Column = Column("golpe_terms");

/// The columns that are read whatever the layout.
pub(crate) fn general() -> Vec<Column> {
    let of_leagues = [TEAM, OPPONENT, WEEK, HANDICAP, BLIND];
    [
        &[BOWLER, DATE, PLACE, LEAGUE, TOTAL, SCRATCH, VARIANT][..],
        &of_leagues,
        &SAVED,
        &SAVED_LEAGUE,
    ]
    .concat()
}

pub(crate) fn all() -> Vec<Column> {
    [&general()[..], &[NUMBER, AVERAGE, SERIES, GAME, MARKS, FRAME, FIRST]].concat()
}
