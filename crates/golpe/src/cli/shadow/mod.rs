mod play;

use clap::ValueEnum;
use clap::error::ErrorKind;
use golpe_app::failure::{AppFault, Result};
use golpe_app::words::{Words, t};
use golpe_shadow::{Advice, Coach, Element, Fight, Mode, Rival, Simulation, View};

use super::{Console, draw, example, session};
use golpe_native::{json, threads};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Fight a hidden opponent
    #[command(after_help = example("shadow play --rival hard"))]
    Play {
        #[command(flatten)]
        opponent: Opponent,
        /// Do not show the suspects
        #[arg(long)]
        no_board: bool,
    },
    /// Play many fights, and count the results
    #[command(after_help = example("shadow sim --player fire --strategy coach --games 10000"))]
    Sim {
        #[command(flatten)]
        opponent: Opponent,
        /// The player's type: water, fire, earth or wind [default: any]
        #[arg(long, value_name = "TYPE", value_parser = element)]
        player: Option<Element>,
        /// The computer's type [default: any]
        #[arg(long, value_name = "TYPE", value_parser = element)]
        computer: Option<Element>,
        /// Play as this rival does, without the card, or as the coach does
        #[arg(long, ignore_case = true, default_value = "normal")]
        strategy: Strategy,
        /// How many fights to play
        #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
    },
    /// Tell who the shadow may be, and what each choice is worth
    #[command(after_help = example("shadow coach --player water --history miss/hit"))]
    Coach {
        #[command(flatten)]
        opponent: Opponent,
        /// The player's type: water, fire, earth or wind
        #[arg(long, value_name = "TYPE", value_parser = element)]
        player: Element,
        /// The fight so far, such as "hit/miss blocked/defend guess:wind:wrong"
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        history: String,
    },
}

#[derive(clap::Args)]
pub(super) struct Opponent {
    /// How often the computer attacks [default: normal]
    #[arg(long, ignore_case = true)]
    rival: Option<RivalName>,
    /// Play other rules, against their own opponent
    #[arg(long, ignore_case = true, conflicts_with = "rival")]
    variant: Option<Variant>,
}

#[derive(Clone, Copy, ValueEnum)]
enum RivalName {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
enum Variant {
    Riposte,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Strategy {
    Easy,
    Normal,
    Hard,
    Coach,
}

fn element(name: &str) -> Result<Element, String> {
    Element::named(name).ok_or_else(|| "the types are water, fire, earth and wind".to_owned())
}

impl Opponent {
    fn mode(&self) -> Mode {
        let rival = self.rival.map_or(Rival::default(), |name| Rival::ALL[name as usize]);
        self.variant.map_or(Mode::Rival(rival), |Variant::Riposte| Mode::Riposte)
    }
}

impl Command {
    pub(super) fn run(self, console: &mut Console) -> Result<()> {
        match self {
            Self::Play { opponent, no_board } => {
                let fight = Fight::deal(opponent.mode(), console.seed()?);
                session::play(&mut play::Duel::new(fight, !no_board), console)
            }
            Self::Sim { opponent, player, computer, strategy, games } => {
                let rival = Rival::ALL.get(strategy as usize).copied();
                if rival.is_none() && opponent.mode() == Mode::Riposte {
                    let conflict = "the coach does not play '--variant riposte'; choose another '--strategy'\n";
                    clap::Error::raw(ErrorKind::ArgumentConflict, conflict).exit();
                }
                simulate(
                    &Simulation::new(opponent.mode(), console.seed()?).with_types(player, computer),
                    rival,
                    games,
                    console,
                )
            }
            Self::Coach { opponent, player, history } => {
                let view = View::from_history(player, opponent.mode(), &history)?;
                if view.result().is_some() {
                    return Err(AppFault::NothingToChoose.into());
                }
                let text = |words| {
                    format!("{}\n\n{}", play::board(words, &view), play::advice(words, &view))
                };
                console.answer(|| json::shadow::coach(&view, Advice::of(&view).as_ref()), text)
            }
        }
    }
}

/// Plays as `rival` does or, with none, as the coach.
fn simulate(
    simulation: &Simulation,
    rival: Option<Rival>,
    games: u64,
    console: &mut Console,
) -> Result<()> {
    let play = |fights| match rival {
        Some(mut rival) => Ok(simulation.play(&mut rival, fights)?),
        None => Ok(simulation.play(&mut Coach::new(), fights)?),
    };
    let progress = console.progress(games);
    let tally = threads::tally(games, play, |count| progress.inc(count))?;
    drop(progress);
    let text = |words: Words| {
        let counts = [("wins", tally.wins), ("draws", tally.draws), ("losses", tally.losses)];
        let value = words.percent((tally.wins as f64 + tally.draws as f64 / 2.0) / games as f64, 1);
        let table = draw::outcomes(words, counts.map(|(key, count)| (t!(words, key), count)));
        format!("{table}\n{}", t!(words, "shadow-sim-value", value = value))
    };
    console.answer(|| json::shadow::tally(&tally), text)
}
