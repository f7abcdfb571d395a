//! `bowl odds`: a game's final scores, and who wins among several.

use golpe_app::bowling::history::USUAL_AVERAGE;
use golpe_app::bowling::{find_bowler, history, words as bowling};
use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::words::{Words, t};
use golpe_bowling::{Form, Game, Notation, Odds};
use serde_json::json;

use crate::cli::Console;
use crate::cli::draw::{BOLD, bar, styled, table};
use golpe_native::json;

/// Who is bowling. Each list but `against` is empty, or has an entry for every game in order.
#[derive(clap::Args)]
pub(in crate::cli) struct Field {
    /// Go by this bowler's saved games; once for each game
    #[arg(long, value_name = "NAME")]
    bowler: Vec<String>,
    /// The average to assume where there are few saved games; once for each game [default: 150]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=300))]
    average: Vec<u16>,
    /// A rival's game so far, to get each one's chance to win; once for each rival
    #[arg(long, value_name = "GAME", allow_hyphen_values = true)]
    against: Vec<String>,
    /// Pins of handicap; once for each game
    #[arg(long, value_name = "N", requires = "against")]
    handicap: Vec<u32>,
}

impl Field {
    pub(super) fn run(&self, game: &Game, notation: Notation, console: &mut Console) -> Result<()> {
        let games = self.games(game, notation)?;
        let forms =
            (0..games.len()).map(|at| self.form(at, console)).collect::<Result<Vec<_>>>()?;
        let odds: Vec<_> =
            games.iter().zip(&forms).map(|(game, (form, _))| Odds::of(game, form)).collect();
        let [scratch, handicap] = [&[][..], &self.handicap].map(|handicaps| {
            let handicaps = handicaps.iter().copied().chain(std::iter::repeat(0));
            Odds::to_win(&odds.iter().zip(handicaps).collect::<Vec<_>>())
        });
        let to_win: Vec<[f64; 2]> = scratch.into_iter().zip(handicap).map(Into::into).collect();
        let has_rivals = games.len() > 1;
        console.answer(
            || {
                let mut answer = json::bowling::odds(&odds[0]);
                if has_rivals {
                    answer["to_win"] = to_win.iter().map(|[scratch, handicap]| json!({ "scratch": scratch, "handicap": handicap })).collect();
                }
                answer
            },
            |words| {
                let mut parts = vec![scores(words, &odds[0]), bowling::basis(words, forms[0].1)];
                parts.extend(has_rivals.then(|| self.winners(words, &to_win)));
                parts.join("\n")
            },
        )
    }

    fn games(&self, first: &Game, notation: Notation) -> Result<Vec<Game>> {
        let count = 1 + self.against.len();
        let given = [
            ("--bowler", self.bowler.len()),
            ("--average", self.average.len()),
            ("--handicap", self.handicap.len()),
        ];
        if let Some((flag, _)) = given.into_iter().find(|(_, given)| ![0, count].contains(given)) {
            return Err(AppFault::OneEach { flag: flag.into(), count }.into());
        }
        let rivals = self.against.iter().map(|text| {
            notation
                .read(text)
                .map_err(|error| Failure::from(error).at(Place::Named(format!("--against {text}"))))
        });
        [Ok(first.clone())].into_iter().chain(rivals).collect()
    }

    /// A bowler's form, with the average and the number of saved games behind it.
    fn form(&self, at: usize, console: &mut Console) -> Result<(Form, (u16, u64))> {
        let average = self.average.get(at).copied();
        let Some(name) = self.bowler.get(at) else {
            let average = average.unwrap_or(USUAL_AVERAGE);
            return Ok((Form::of_average(average), (average, 0)));
        };
        let store = console.store_to_read()?;
        let (form, average, games) = history::form(&store, find_bowler(&store, name)?, average)?;
        Ok((form, (average, games)))
    }

    fn winners(&self, words: Words, to_win: &[[f64; 2]]) -> String {
        let header = vec![String::new(), t!(words, "to-win"), t!(words, "to-win-handicap")];
        let rows = to_win.iter().enumerate().map(|(at, &[scratch, handicap])| {
            let name = self.bowler.get(at).map_or_else(
                || (at + 1).to_string(),
                |name| golpe_text::printable(name).into_owned(),
            );
            vec![name, words.percent(scratch, 1), words.percent(handicap, 1)]
        });
        table([header].into_iter().chain(rows))
    }
}

fn scores(words: Words, odds: &Odds) -> String {
    let bands = bowling::bands(odds, 10);
    let most = bands.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    let rows = bands.iter().filter(|(_, chance)| *chance >= 0.001).map(|&(from, chance)| {
        vec![
            format!("{from}-{}", (from + 9).min(300)),
            words.percent(chance, 1),
            bar(chance / most, 30),
        ]
    });
    format!("{}\n{}", styled(BOLD, bowling::expected(words, odds)), table(rows))
}
