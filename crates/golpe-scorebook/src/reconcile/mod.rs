//! What a file changes in a scorebook: which of its games are there already, which take a stored game's
//! place, which join a stored series, and which begin a new one.

mod homes;
mod likeness;
mod twins;

use golpe_text::key;
pub use likeness::Stored;
pub(crate) use likeness::origin;
use rustc_hash::{FxHashMap, FxHashSet};

use self::homes::{Fate, Homes};
use self::twins::Twins;
use crate::Bowled;
use crate::import::Incoming;

/// What the scorebook holds.
#[derive(Default)]
pub struct Book {
    /// In the order of their entry.
    pub games: Vec<Stored>,
    /// How each bowler is called now, by the key of any name that they have had.
    pub bowlers: FxHashMap<String, String>,
    pub leagues: Vec<String>,
    /// How each renamed team is called now, by its league and the key of a former name.
    pub teams: FxHashMap<(String, String), String>,
    /// The imports of files that had this one's name.
    pub namesakes: Vec<i64>,
}

#[derive(Default)]
pub struct Plan {
    /// Games for new series. Those that share a `series` go into one.
    pub added: Vec<Bowled>,
    /// New games of the stored series that they name.
    pub joined: Vec<Bowled>,
    /// Stored games that get another score, before and after.
    pub replaced: Vec<[Bowled; 2]>,
    /// Stored games that keep their total and gain something else, before and after.
    pub completed: Vec<[Bowled; 2]>,
    /// The file's games that are stored already, completed or not.
    pub duplicates: usize,
    /// The stored games that the file lacks, of the imports that share a game with it.
    pub left_out: usize,
}

impl Book {
    pub fn plan(mut self, mut incoming: Vec<Incoming>) -> Plan {
        self.respell(&mut incoming);
        let fates = Homes::of(Twins::find(&self.games, &incoming, &self.namesakes)).fates();
        let mut plan = Plan { left_out: self.left_out(&fates), ..Plan::default() };
        for (new, fate) in incoming.into_iter().zip(fates) {
            let game = new.game;
            match fate {
                Fate::Repeats(index) => {
                    let known = &self.games[index];
                    let completed = known.completed_by(&game);
                    if completed != known.game && !completed.deleted {
                        plan.completed.push([known.game.clone(), completed]);
                    }
                    plan.duplicates += 1;
                }
                Fate::Replaces(index) => {
                    let known = &self.games[index];
                    let completed = known.completed_by(&game);
                    let Bowled { role, save, total, origin, .. } = game;
                    plan.replaced.push([
                        known.game.clone(),
                        Bowled { role, save, total, origin, ..completed },
                    ]);
                }
                Fate::Joins { series, seat, number, team } => {
                    plan.joined.push(Bowled { series, seat, number, team, ..game })
                }
                Fate::New => plan.added.push(game),
            }
        }
        plan
    }

    fn left_out(&self, fates: &[Fate]) -> usize {
        let mut is_in_file = vec![false; self.games.len()];
        let mut imports = FxHashSet::default();
        for fate in fates {
            if let Fate::Repeats(index) | Fate::Replaces(index) = *fate {
                is_in_file[index] = true;
                imports.extend(self.games[index].game.import);
            }
        }
        let others = self
            .games
            .iter()
            .zip(is_in_file)
            .filter(|(known, is_in_file)| !is_in_file && !known.game.deleted);
        others
            .filter(|(known, _)| known.game.import.is_some_and(|import| imports.contains(&import)))
            .count()
    }

    /// Gives every bowler, team and league its present name.
    fn respell(&mut self, incoming: &mut [Incoming]) {
        let mut leagues: FxHashMap<_, _> =
            self.leagues.iter().map(|name| (key(name), name.clone())).collect();
        for Incoming { game, .. } in incoming.iter_mut() {
            let spelling = leagues.entry(key(&game.league)).or_insert_with(|| game.league.clone());
            game.league.clone_from(spelling);
        }
        let pasts = self.games.iter_mut().flat_map(|known| &mut known.pasts);
        for game in incoming.iter_mut().map(|new| &mut new.game).chain(pasts) {
            if let Some(name) = self.bowlers.get(&key(&game.bowler)) {
                game.bowler.clone_from(name);
            }
            for team in [&mut game.team_name, &mut game.opponent]
                .into_iter()
                .filter(|team| !team.is_empty())
            {
                if let Some(name) = self.teams.get(&(game.league.clone(), key(team))) {
                    team.clone_from(name);
                }
            }
        }
    }
}
