mod score;
mod sheet;

use std::ffi::OsString;
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use golpe_bowling::{Game, Notation, NotationError};

use super::console::aside;
use super::{Console, Done, example};
use crate::app::{Failure, Place, Result, Trouble};
use crate::json;
use crate::words::t;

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
}

impl Command {
    pub(super) fn run(self, console: &mut Console) -> Result<Done> {
        let notation = Notation::new();
        match self {
            Self::Score { game, file } if game.is_empty() => {
                score::file(notation, file.as_deref(), console)
            }
            Self::Score { game, .. } => with_game(notation, &game, console, |game, console| {
                let total = game.score().ok_or_else(|| incomplete(game))?;
                console.answer(|| total.into(), |_| total.to_string())
            }),
            Self::Sheet { game } => with_game(notation, &game, console, |game, console| {
                console.answer(|| json::bowling::sheet(game), |words| sheet::draw(words, game))
            }),
        }
    }
}

fn incomplete(game: &Game) -> Failure {
    Failure::from(Trouble::Incomplete).at(Place::Frame(game.current_frame() + 1))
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
    let (span, words) = (error.span(), console.words);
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
    let (mut in_bowl, mut in_game, mut is_value) = (false, false, false);
    let shield = |argument: OsString| {
        let word = argument.to_str().unwrap_or_default();
        let letters: String =
            word.trim_start_matches('-').chars().take_while(char::is_ascii_lowercase).collect();
        let is_flag = word.starts_with('-') && letters.contains(|letter| !"xfgs".contains(letter));
        let is_miss = in_game && word.starts_with('-') && !is_flag && !is_value;
        is_value = word == "--file";
        in_game |= in_bowl && matches!(word, "score" | "sheet" | "odds");
        in_bowl |= word == "bowl";
        if is_miss { format!(" {word}").into() } else { argument }
    };
    arguments.map(shield).collect()
}
