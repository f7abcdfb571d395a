mod follow;
mod play;
mod reports;

use std::time::Duration;

use golpe_app::arena::battles::{BotName, Match};
use golpe_app::arena::damage::Damage;
use golpe_app::arena::{damage, teams, words};
use golpe_app::failure::{Failure, Result};
use golpe_app::packs;
use golpe_app::words::t;
use golpe_battle::{
    Battle, Conditions, Effort, Pack, Rules, Side, Simulation, Solver, Team, TeamOptions,
    TeamWarning,
};
use golpe_odds::Dice;

use super::pack::HowToRead;
use super::{Console, Done, example, session};
use golpe_native::{files, json, system, threads};

const RANDOM_TEAM: usize = 3;
const SAMPLE_TEAM: usize = 6;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play side A against a bot
    #[command(after_help = example("battle play Fuecoco,Mudkip Rowlet --bot search"))]
    Play {
        /// Your team: a paste file, FILE#N for a backup's Nth team, or names separated by commas [default: a team at random]
        #[arg(requires = "b")]
        a: Option<String>,
        /// The bot's team
        b: Option<String>,
        /// Who plays side B
        #[arg(long, ignore_case = true, default_value = "greedy", value_parser = super::values::bot())]
        bot: BotName,
        /// Hide each side's bench, moves, items, abilities and exact HP from the other until they are shown
        #[arg(long)]
        secrets: bool,
        #[command(flatten)]
        effort: EffortArgument,
        #[command(flatten)]
        cast: Cast,
    },
    /// Work out one move's damage, and its chance to knock out
    #[command(after_help = example("battle damage Garchomp Earthquake Heatran --pack gen9"))]
    Damage {
        /// A creature's name, or a paste file
        attacker: String,
        /// The move's name
        #[arg(value_name = "MOVE")]
        used: String,
        /// A creature's name, or a paste file
        defender: String,
        #[command(flatten)]
        conditions: ConditionArguments,
        #[command(flatten)]
        cast: Cast,
    },
    /// Play many battles between two bots, and count the results
    #[command(after_help = example("battle sim Fuecoco Mudkip --bots random,greedy --games 10000"))]
    Sim {
        #[command(flatten)]
        teams: Teams,
        /// How many battles to play
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1 << 50))]
        games: u64,
        /// The bots of A and of B, or one for both: random, greedy, tactician or search
        #[arg(long, value_name = "X,Y", default_value = "greedy", value_parser = bots)]
        bots: [BotName; 2],
        #[command(flatten)]
        effort: EffortArgument,
    },
    /// Bound A's chance to win under best play by both
    #[command(after_help = example("battle solve Fuecoco,Mudkip Rowlet,Fuecoco"))]
    Solve {
        #[command(flatten)]
        teams: Teams,
        /// Stop tightening the bounds after this long
        #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
        seconds: Duration,
        /// Keep to about this many megabytes
        #[arg(long, value_name = "MB", default_value_t = 400, value_parser = clap::value_parser!(u16).range(1..=4000))]
        memory: u16,
        /// Stop once the bounds are this close, from 0 to 1
        #[arg(long, value_name = "T", default_value = "0.000001", value_parser = tolerance)]
        tolerance: f64,
    },
    /// Check battles that another engine recorded, step by step, under the full rules
    #[command(after_help = example("battle follow battles.jsonl --any-move"))]
    Follow(follow::Follow),
}

/// Where creatures come from, and how strictly they are checked.
#[derive(clap::Args)]
pub(super) struct Cast {
    /// classic, gen9, or the path of a folder or a file
    #[arg(long, value_name = "P", default_value = "classic")]
    pack: String,
    #[command(flatten)]
    reading: HowToRead,
    /// Let creatures know moves that they cannot learn, and have any ability
    #[arg(long)]
    any_move: bool,
    /// Drop moves that are not simulated or are of an earlier generation, instead of refusing the team
    #[arg(long)]
    drop_unsupported: bool,
}

#[derive(clap::Args)]
pub(super) struct Teams {
    /// Side A's team: a paste file, FILE#N for a backup's Nth team, or names separated by commas
    a: String,
    /// Side B's team
    b: String,
    #[command(flatten)]
    cast: Cast,
}

#[derive(clap::Args)]
pub(super) struct EffortArgument {
    /// The turns that `search` simulates for each choice [default: about 100 ms' worth]
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(u32).range(1..=1 << 30))]
    effort: Option<u32>,
}

#[derive(clap::Args)]
pub(super) struct ConditionArguments {
    /// Make it a critical hit
    #[arg(long)]
    crit: bool,
    /// Have the attacker burned
    #[arg(long)]
    burned: bool,
    /// The stage of the attacking stat, from -6 to 6
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    attacker_stage: i8,
    /// The stage of the defending stat, from -6 to 6
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    defender_stage: i8,
    /// The weather, such as rain, sun, sand or snow, in place of an ability's (needs --full)
    #[arg(long, value_name = "NAME")]
    weather: Option<String>,
    /// The terrain, such as electric, grassy, misty or psychic, in place of an ability's (needs --full)
    #[arg(long, value_name = "NAME")]
    terrain: Option<String>,
    /// A screen on the defender's side, such as reflect or "light screen"; may be repeated (needs --full)
    #[arg(long, value_name = "NAME")]
    screen: Vec<String>,
    /// Who has used Tera (needs --full)
    #[arg(long, value_name = "WHO", ignore_case = true)]
    tera: Option<TeraUser>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TeraUser {
    Attacker,
    Defender,
    Both,
}

fn bots(text: &str) -> Result<[BotName; 2], String> {
    let (a, b) = text.split_once(',').unwrap_or((text, text));
    let named = |name: &str| {
        golpe_app::codes::of_code(name.trim())
            .ok_or_else(|| "the bots are random, greedy, tactician and search".to_owned())
    };
    Ok([named(a)?, named(b)?])
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time =
        golpe_text::numbers::decimal(text).and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.ok_or_else(|| "give a number of seconds, 0 or more".to_owned())
}

fn tolerance(text: &str) -> Result<f64, String> {
    let gap = golpe_text::numbers::decimal(text).filter(|gap| (0.0..=1.0).contains(gap));
    gap.ok_or_else(|| "give a number from 0 to 1, such as 0.01".to_owned())
}

impl EffortArgument {
    fn get(&self) -> Effort {
        self.effort.map_or_else(Effort::default, Effort::turns)
    }
}

impl Cast {
    fn open(&self, console: &Console) -> Result<Pack> {
        self.reading.open(&self.pack, console)
    }

    /// Two teams, once their warnings have been told.
    fn teams(&self, [a, b]: [&str; 2], has_secrets: bool, console: &Console) -> Result<[Team; 2]> {
        let pack = self.open(console)?;
        let mut options = TeamOptions::default();
        options.any_move = self.any_move;
        options.drop_unsupported = self.drop_unsupported;
        let team = |given| {
            files::teams::given(&pack, given, &options, |remark| console.tell(remark))
                .map_err(|it| self.suggest(it, &pack))
        };
        let teams = [team(a)?, team(b)?];
        warn(&pack, &teams, has_secrets, console);
        Ok(teams)
    }

    /// Two sample teams if the pack has them, and otherwise creatures drawn by name.
    fn random_teams(
        &self,
        dice: &mut Dice,
        has_secrets: bool,
        console: &Console,
    ) -> Result<[Team; 2]> {
        let pack = self.open(console)?;
        let mut draw = || match packs::has_samples(&self.pack, &pack) {
            true => teams::sample(&pack, SAMPLE_TEAM, dice),
            false => teams::random(&pack, RANDOM_TEAM, dice),
        };
        let teams = [draw()?, draw()?];
        if pack.is_full() {
            warn(&pack, &teams, has_secrets, console);
        }
        Ok(teams)
    }

    /// Adds the flags that may get round a failure.
    fn suggest(&self, failure: Failure, pack: &Pack) -> Failure {
        let mut failure = failure.with_advice_by(|code| match code {
            "cannot_learn" | "cannot_have" | "not_learnt" => Some("try-any-move"),
            "move_unsupported" | "past_move" => Some("try-drop"),
            "conditions_need_full" if pack.rules() == Rules::Classic => Some("try-gen9-full"),
            "conditions_need_full" => Some("try-full-flag"),
            "several_teams" => Some("try-team-number"),
            "unknown_creature" | "unknown_move" if self.pack == "classic" => Some("try-gen9"),
            _ => None,
        });
        let is_unsupported =
            |fault: &Failure| matches!(fault.message.code, "move_unsupported" | "not_supported");
        if packs::has_core_rules(pack) && failure.all().any(is_unsupported) {
            failure.footnote = Some("try-full");
        }
        failure
    }
}

impl Teams {
    fn battle(&self, console: &Console) -> Result<Battle> {
        let [a, b] = self.cast.teams([&self.a, &self.b], false, console)?;
        Ok(Battle::new(&a, &b, 0)?)
    }
}

fn warn(pack: &Pack, teams: &[Team; 2], has_secrets: bool, console: &Console) {
    for text in words::battle::opening_warnings(console.words, teams, has_secrets) {
        console.warn(&text);
    }
    let mut warnings = teams.iter().flat_map(Team::warnings);
    if packs::has_core_rules(pack) && warnings.any(is_for_lack_of_full_rules) {
        console.mention_full();
    }
}

fn is_for_lack_of_full_rules(warning: &TeamWarning) -> bool {
    match warning {
        TeamWarning::NotSimulated { what, .. } => {
            ["Ability", "Item", "Tera Type", "Gender"].contains(what)
        }
        TeamWarning::Dropped { .. } | TeamWarning::OnlyStruggle { .. } => true,
        _ => false,
    }
}

impl Command {
    pub(super) fn run(self, console: &mut Console) -> Result<Done> {
        let answered = match self {
            Self::Follow(follow) => return follow.run(console),
            Self::Play { a, b, bot, secrets, effort, cast } => {
                let dice = &mut Dice::new(console.seed()?);
                let teams = match a.zip(b) {
                    Some((a, b)) => cast.teams([&a, &b], secrets, console)?,
                    None => cast.random_teams(dice, secrets, console)?,
                };
                session::play(
                    &mut Match::start(&teams, bot.strategy(effort.get()), secrets, dice)?,
                    console,
                )
            }
            Self::Damage { attacker, used, defender, conditions, cast } => {
                let pack = cast.open(console)?;
                let damage =
                    work_out(&pack, [&attacker, &defender], &used, &conditions, &cast, console)
                        .map_err(|it| cast.suggest(it, &pack))?;
                console.answer(
                    || json::battle::damage(&damage),
                    |words| reports::damage(words, &damage),
                )
            }
            Self::Sim { teams, games, bots, effort } => {
                let (battle, [a, b]) =
                    (teams.battle(console)?, bots.map(|bot| bot.strategy(effort.get())));
                let simulation = Simulation::new(&battle, a, b, console.seed()?);
                let progress = console.progress(games);
                let tally = threads::tally(
                    games,
                    |games| Ok(simulation.play(games)),
                    |count| progress.inc(count),
                )?;
                drop(progress);
                console.answer(
                    || json::battle::tally(&tally),
                    |words| reports::tally(words, bots, &tally),
                )
            }
            Self::Solve { teams, seconds, memory, tolerance } => {
                let battle = teams.battle(console)?;
                let view = battle.view(Side::A);
                let solver =
                    Solver::new().with_memory(usize::from(memory) << 20).with_tolerance(tolerance);
                let solution = solver.solve(&view, system::after(seconds));
                console.answer(
                    || json::battle::solution(&view, &solution),
                    |words| reports::solution(words, &view, &solution),
                )
            }
        };
        answered.map(|()| Done::Wholly)
    }
}

fn work_out(
    pack: &Pack,
    [attacker, defender]: [&str; 2],
    used: &str,
    given: &ConditionArguments,
    cast: &Cast,
    console: &Console,
) -> Result<Damage> {
    let mut conditions = Conditions::default();
    (conditions.critical, conditions.burned) = (given.crit, given.burned);
    (conditions.attacker_stage, conditions.defender_stage) =
        (given.attacker_stage, given.defender_stage);
    if pack.rules() == Rules::Classic && conditions != Conditions::default() {
        console.warn(&t!(console.words, "classic-conditions"));
    }
    conditions.weather.clone_from(&given.weather);
    conditions.terrain.clone_from(&given.terrain);
    conditions.screens.clone_from(&given.screen);
    conditions.attacker_tera = matches!(given.tera, Some(TeraUser::Attacker | TeraUser::Both));
    conditions.defender_tera = matches!(given.tera, Some(TeraUser::Defender | TeraUser::Both));
    let team =
        |given| files::teams::given(pack, given, &damage::lenient(), |remark| console.tell(remark));
    let damage = Damage::work_out(
        pack,
        [team(attacker)?, team(defender)?],
        used,
        cast.any_move,
        &conditions,
    )?;
    let left_out = words::damage::abilities_left_out(console.words, &damage);
    for text in left_out.iter().chain(&words::battle::warnings(console.words, &damage.warnings)) {
        console.warn(text);
    }
    let lacks_full_rules =
        left_out.is_some() || damage.warnings.iter().any(is_for_lack_of_full_rules);
    if packs::has_core_rules(pack) && lacks_full_rules {
        console.mention_full();
    }
    Ok(damage)
}
