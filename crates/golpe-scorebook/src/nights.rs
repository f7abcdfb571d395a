//! Which of a file's games make one series.

use golpe_text::key;
use rustc_hash::FxHashMap;

use crate::import::Incoming;
use crate::{Bowled, Role};

/// Undated games that are numbered past this count a season, and not a night.
const LONGEST_NIGHT: u16 = 6;

/// What a row says of its series.
pub(crate) enum Night {
    /// An export's own number for it.
    Saved(String),
    /// The row holds all of one bowler's games in it.
    Whole,
    /// The row holds one game of it.
    Part,
}

#[derive(PartialEq, Eq, Hash)]
enum Shared {
    Saved(String),
    Occasion {
        date: Option<String>,
        week: Option<u16>,
        who: [String; 2],
        place: String,
        league: String,
        no_tap: bool,
    },
}

/// Whether a game says which night it is of.
fn is_placed(game: &Bowled) -> bool {
    game.date.is_some() || game.week.is_some() || !game.opponent.is_empty()
}

/// The keys of a game's team and its opponent, in the same order for both.
pub(crate) fn pair(game: &Bowled) -> [String; 2] {
    let [team, opponent] = [&game.team_name, &game.opponent].map(|name| key(name));
    if opponent.is_empty() || team < opponent { [team, opponent] } else { [opponent, team] }
}

/// Gives each row's games their series, their seat and their number.
pub(crate) fn group(rows: Vec<(Night, Vec<Bowled>)>) -> Vec<Incoming> {
    let parts =
        rows.iter().filter(|(night, _)| matches!(night, Night::Part)).flat_map(|(_, games)| games);
    let numbers_count_nights =
        parts.filter(|game| !is_placed(game)).all(|game| game.number <= LONGEST_NIGHT);
    // For what each series' games share: the series, and its latest game's number.
    let mut open: FxHashMap<Shared, (i64, u16)> = FxHashMap::default();
    let mut grouped = Vec::new();
    for (fresh, (night, games)) in (0..).zip(rows) {
        let Some(first) = games.first() else { continue };
        let is_exported = matches!(night, Night::Saved(_));
        let is_numbered_part =
            matches!(night, Night::Part) && first.number > 0 && numbers_count_nights;
        let series = match night {
            Night::Saved(series) => open.entry(Shared::Saved(series)).or_insert((fresh, 0)).0,
            _ if is_placed(first) => open.entry(occasion(first)).or_insert((fresh, 0)).0,
            _ if is_numbered_part => {
                let (series, latest) = open.entry(occasion(first)).or_insert((fresh, 0));
                if std::mem::replace(latest, first.number) >= first.number {
                    *series = fresh;
                }
                *series
            }
            _ => fresh,
        };
        let incoming = |game: Bowled| Incoming {
            is_numbered: game.number > 0,
            is_exported,
            game: Bowled { series, ..game },
        };
        grouped.extend(games.into_iter().map(incoming));
    }
    drop(open);
    seat(&mut grouped);
    number(&mut grouped);
    grouped
}

fn occasion(game: &Bowled) -> Shared {
    let is_a_teams = !game.team_name.is_empty() && is_placed(game);
    Shared::Occasion {
        date: game.date.clone(),
        week: game.week,
        who: if is_a_teams { pair(game) } else { [String::new(), key(&game.bowler)] },
        place: key(&game.place),
        league: key(&game.league),
        no_tap: game.no_tap,
    }
}

/// Gives each bowler of a team a side and a seat, in the order of the file. A team may have several
/// vacancies, or several blinds under one name.
fn seat(games: &mut [Incoming]) {
    let mut seats = FxHashMap::default();
    let mut taken: FxHashMap<i64, u16> = FxHashMap::default();
    let mut namesakes = FxHashMap::default();
    for Incoming { game, .. } in games
        .iter_mut()
        .filter(|incoming| !incoming.is_exported && !incoming.game.team_name.is_empty())
    {
        let side = if pair(game)[0] == key(&game.team_name) { 1 } else { 2 };
        let holder = (game.series, side, key(&game.bowler));
        let mut namesake = 0;
        if game.role != Role::Bowler && game.number > 0 {
            namesake = *namesakes
                .entry((holder.clone(), game.number))
                .and_modify(|count| *count += 1)
                .or_insert(0);
        }
        let next = taken.entry(game.series).or_default();
        game.seat = *seats
            .entry((holder, namesake))
            .or_insert_with(|| std::mem::replace(next, next.saturating_add(1)));
        game.team = Some(side);
    }
}

/// Numbers the games that have no number. One whose number is taken begins another series.
fn number(games: &mut [Incoming]) {
    let mut last = FxHashMap::default();
    let mut repeats = FxHashMap::default();
    for Incoming { game, .. } in games {
        let last: &mut u16 = last.entry((game.series, game.seat)).or_default();
        game.number = if game.number == 0 { *last % u16::MAX + 1 } else { game.number };
        *last = game.number;
        let repeat: &mut i64 = repeats.entry((game.series, game.seat, game.number)).or_default();
        game.series += *repeat << 32;
        *repeat += 1;
    }
}
