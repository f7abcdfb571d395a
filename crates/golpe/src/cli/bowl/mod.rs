mod book;
mod odds;
mod score;
mod sheet;

use std::ffi::OsString;
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use golpe_app::failure::{Failure, Result};
use golpe_app::words::t;
use golpe_bowling::{Game, Notation, NotationError};
use golpe_scorebook::dates::Order;
use golpe_scorebook::import::Options;
use golpe_scorebook::{complete, variant};

use super::console::aside;
use super::{Console, Done, example};
use golpe_native::json;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a game's total, or that of each game in a file or on standard input
    #[command(after_help = example("bowl score X 7/ 9- X 81 8/ 6- X X X81"))]
    Score {
        /// The game, in one word or several
        game: Vec<String>,
        /// Score each line of this file; - is standard input
        #[arg(long, conflicts_with = "game")]
        file: Option<PathBuf>,
    },
    /// Draw a game's score sheet, complete or not
    #[command(after_help = example("bowl sheet X 7/ 9-"))]
    Sheet {
        /// The game, in one word or several
        #[arg(required = true)]
        game: Vec<String>,
    },
    /// Give the chance of each final score, from a game's next ball on
    #[command(after_help = example("bowl odds X 7/ 9- --average 180"))]
    Odds {
        /// The game so far, in one word or several
        game: Vec<String>,
        #[command(flatten)]
        field: odds::Field,
    },
    /// Add the games of a CSV file or a workbook to the scorebook
    #[command(after_help = example("bowl import season.xlsx --league Winter"))]
    Import {
        file: PathBuf,
        /// How to read a date such as 3/4/2026, if the file does not settle it
        #[arg(long, ignore_case = true, value_parser = super::values::date_order())]
        date_order: Option<Order>,
        /// Whose games they are, where the file does not say
        #[arg(long, value_name = "NAME")]
        bowler: Option<String>,
        /// Their league and season, where the file does not say
        #[arg(long, value_name = "NAME")]
        league: Option<String>,
        /// Say what it would do, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Print a league's teams, the leader first
    #[command(after_help = example("bowl standings Winter"))]
    Standings { league: String },
    /// Print the whole scorebook as CSV
    #[command(after_help = example("bowl export"))]
    Export,
    /// Print a bowler's statistics, or everyone's
    #[command(after_help = example("bowl stats Ana --from 2026-09-01"))]
    Stats {
        bowler: Option<String>,
        /// Only this league's games
        #[arg(long, value_name = "NAME")]
        league: Option<String>,
        /// Only games on or after this day
        #[arg(long, value_name = "DATE")]
        from: Option<String>,
        /// Only games on or before this day
        #[arg(long, value_name = "DATE")]
        to: Option<String>,
    },
}

impl Command {
    pub(super) fn run(self, no_tap: bool, console: &mut Console) -> Result<Done> {
        let notation = Notation::new().with_variant(variant(no_tap));
        match self {
            Self::Odds { game, field } => with_game(notation, &game, console, |game, console| {
                field.run(game, notation, console)
            }),
            Self::Import { file, date_order, bowler, league, dry_run } => {
                let options =
                    Options { order: date_order, bowler, league, no_tap, ..Options::default() };
                book::import(&file, options, dry_run, console)
            }
            Self::Standings { league } => book::standings(&league, console).map(|()| Done::Wholly),
            Self::Export => book::export(console).map(|()| Done::Wholly),
            Self::Stats { bowler, league, from, to } => {
                let filter =
                    [&bowler, &league, &from, &to].map(|it| it.as_deref().unwrap_or_default());
                book::stats(filter, no_tap, console).map(|()| Done::Wholly)
            }
            Self::Score { game, file } if game.is_empty() => {
                score::file(notation, file.as_deref(), console)
            }
            Self::Score { game, .. } => with_game(notation, &game, console, |game, console| {
                let total = complete(game.clone())?.total();
                console.answer(|| total.into(), |_| total.to_string())
            }),
            Self::Sheet { game } => with_game(notation, &game, console, |game, console| {
                console.answer(|| json::bowling::sheet(game), |words| sheet::draw(words, game))
            }),
        }
    }
}

/// Does `work` with the game in these arguments, or points at its fault.
fn with_game(
    notation: Notation,
    arguments: &[String],
    console: &mut Console,
    work: impl FnOnce(&Game, &mut Console) -> Result<()>,
) -> Result<Done> {
    let text = arguments.iter().map(|it| it.trim_start_matches(' ')).collect::<Vec<_>>().join(" ");
    let read = notation.read(&text).or_else(|error| match arguments {
        // Out of habit, `--` may only be meant to end the flags.
        [first, game] if first.trim() == "--" => notation.read(game).or(Err(error)),
        _ => Err(error),
    });
    match read {
        Ok(game) => work(&game, console).map(|()| Done::Wholly),
        Err(error) => {
            point_at(&text, error, console);
            Ok(Done::Partly)
        }
    }
}

fn point_at(text: &str, error: NotationError, console: &Console) {
    let span = error.span();
    let words = console.words;
    let [before, culprit, after] =
        [&text[..span.start], &text[span.clone()], &text[span.end..]].map(golpe_text::printable);
    let shown = AnnotationKind::Primary.span(before.len()..before.len() + culprit.len());
    let snippet = Snippet::source(format!("{before}{culprit}{after}")).annotation(shown);
    let level = Level::ERROR.with_name(t!(words, "level-error"));
    let report = [level.primary_title(Failure::from(error).words(words)).element(snippet)];
    aside(&Renderer::styled().render(&report));
}

/// Puts a space before each word of a game that begins with a miss, so that it is not taken for a flag.
pub(super) fn shield_misses(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut in_bowl = false;
    let mut in_game = false;
    let mut is_value = false;
    let shield = |argument: OsString| {
        let word = argument.to_str().unwrap_or_default();
        let letters: String =
            word.trim_start_matches('-').chars().take_while(char::is_ascii_lowercase).collect();
        let is_flag = word.starts_with('-') && letters.contains(|letter| !"xfgs".contains(letter));
        let is_miss = in_game && word.starts_with('-') && !is_flag && !is_value;
        is_value = matches!(word, "--file" | "--against");
        in_game |= in_bowl && matches!(word, "score" | "sheet" | "odds");
        in_bowl |= word == "bowl";
        if is_miss { format!(" {word}").into() } else { argument }
    };
    arguments.map(shield).collect()
}
