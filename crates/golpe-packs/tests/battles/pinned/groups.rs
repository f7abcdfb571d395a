//! The groups of pinned battles, and how a battle is made from its name.

use std::fmt;

use golpe_battle::{
    Battle, Rules, Set, Setup, Side, Stat, Status, Strategy, Team, TeamOptions, Who,
};

use super::generator::Generator;
use super::packs::{self, Pool};

pub(super) const CLASSIC: Group = Group {
    name: "classic",
    size: 300,
    pack: packs::classic,
    members: Members::Mixed,
    records: include_str!("../../data/pinned/classic.txt"),
};
pub(super) const INVENTED_CLASSIC: Group = Group {
    name: "invented-classic",
    size: 400,
    pack: packs::invented_classic,
    members: Members::Mixed,
    records: include_str!("../../data/pinned/invented-classic.txt"),
};
pub(super) const GEN9_NAMED: Group = Group {
    name: "gen9-named",
    size: 500,
    pack: packs::gen9,
    members: Members::Named,
    records: include_str!("../../data/pinned/gen9-named.txt"),
};
pub(super) const GEN9_TRAINED: Group = Group {
    name: "gen9-trained",
    size: 800,
    pack: packs::gen9,
    members: Members::Trained,
    records: include_str!("../../data/pinned/gen9-trained.txt"),
};
pub(super) const FORMAT_1: Group = Group {
    name: "format-1",
    size: 100,
    pack: packs::format_1,
    members: Members::Mixed,
    records: include_str!("../../data/pinned/format-1.txt"),
};
pub(super) const INVENTED_STANDARD: Group = Group {
    name: "invented-standard",
    size: 1200,
    pack: packs::invented_standard,
    members: Members::Mixed,
    records: include_str!("../../data/pinned/invented-standard.txt"),
};
pub(super) const CLASSIC_STALEMATE: Group = Group {
    name: "classic-stalemate",
    size: 4,
    pack: packs::classic_stalemate,
    members: Members::Named,
    records: include_str!("../../data/pinned/classic-stalemate.txt"),
};
pub(super) const STANDARD_STALEMATE: Group = Group {
    name: "standard-stalemate",
    size: 4,
    pack: packs::standard_stalemate,
    members: Members::Named,
    records: include_str!("../../data/pinned/standard-stalemate.txt"),
};
pub(super) const ALL: &[Group] = &[
    CLASSIC,
    INVENTED_CLASSIC,
    GEN9_NAMED,
    GEN9_TRAINED,
    FORMAT_1,
    INVENTED_STANDARD,
    CLASSIC_STALEMATE,
    STANDARD_STALEMATE,
];

const PAIRINGS: [[Strategy; 2]; 4] = [
    [Strategy::Random, Strategy::Random],
    [Strategy::Random, Strategy::Greedy],
    [Strategy::Greedy, Strategy::Random],
    [Strategy::Greedy, Strategy::Greedy],
];
const STATUSES: &[Status] = &[
    Status::Burn,
    Status::Freeze,
    Status::Paralysis,
    Status::Poison,
    Status::Toxic,
    Status::Sleep,
];
const NATURES: &[&str] = &["Hardy", "Adamant", "Bold", "Timid", "Modest", "Calm", "Brave", "Naive"];

/// Battles of one pack.
pub(super) struct Group {
    pub name: &'static str,
    pub size: usize,
    pub pack: fn() -> Pool,
    members: Members,
    /// A line for each battle, as release 0.1.0 played it.
    pub records: &'static str,
}

/// How a group's creatures are given.
enum Members {
    /// By name alone, which leaves them their default moves.
    Named,
    /// With moves, level, IVs, EVs and nature.
    Trained,
    Mixed,
}

/// A battle that is ready to play.
pub(super) struct Case {
    pub name: String,
    pub number: usize,
    pub teams: [Team; 2],
    pub seed: u64,
    /// Each side's strategy, and the seed of its bot.
    pub players: [(Strategy, u64); 2],
    pub start: Battle,
    /// What its [`Setup`] changed, for a failure to print.
    wear: Vec<String>,
}

impl Group {
    pub(super) fn case(&self, pool: &Pool, number: usize) -> Case {
        let name = format!("{}/{number}", self.name);
        let generator = &mut Generator::new(&name);
        let a = self.team(generator, pool);
        let is_mirror = generator.one_in(8);
        let b = if is_mirror { a.clone() } else { self.team(generator, pool) };
        let teams = [a, b];

        let mut setup = Setup::new(&teams[0], &teams[1]).unwrap();
        let mut wear = Vec::new();
        if generator.one_in(3) {
            for (side, team) in Side::BOTH.into_iter().zip(&teams) {
                setup = wear_out(generator, setup, side, team, &mut wear);
            }
        }
        let seed = generator.seed();
        let players =
            PAIRINGS[number % PAIRINGS.len()].map(|strategy| (strategy, generator.seed()));
        Case { name, number, teams, seed, players, start: setup.start(seed).unwrap(), wear }
    }

    fn team(&self, generator: &mut Generator, pool: &Pool) -> Team {
        let size = *generator.pick(&[1, 1, 2, 2, 3, 3, 4, 5, 6]);
        let sets: Vec<_> = (0..size).map(|_| self.set(generator, pool)).collect();
        let mut options = TeamOptions::default();
        options.any_move = true;
        Team::new(&pool.pack, &sets, &options).unwrap()
    }

    fn set(&self, generator: &mut Generator, pool: &Pool) -> Set {
        let set = Set::new(generator.pick(&pool.species));
        let is_named = match self.members {
            Members::Named => true,
            Members::Trained => false,
            Members::Mixed => generator.one_in(4),
        };
        if is_named {
            return set;
        }
        let counts = match pool.pack.rules() {
            _ if generator.one_in(10) => 0..=1,
            Rules::Classic => 1..=12,
            _ => 3..=4,
        };
        let moves: Vec<_> = pool.moves.iter().map(String::as_str).collect();
        let set = set.with_moves(generator.pick_several(&moves, counts));
        // Untrained creatures often tie in speed.
        if generator.one_in(2) {
            return set;
        }
        let levels = if generator.one_in(8) { 1..=100 } else { 80..=100 };
        set.with_level(generator.within(levels))
            .with_ivs([0; 6].map(|_| generator.within(0..=31)))
            .with_evs([0; 6].map(|_| generator.within(0..=255)))
            .with_nature(*generator.pick(NATURES))
    }
}

/// Takes HP and PP from a side and gives it statuses, and lists each change in `wear`.
fn wear_out(
    generator: &mut Generator,
    mut setup: Setup,
    side: Side,
    team: &Team,
    wear: &mut Vec<String>,
) -> Setup {
    for (member, creature) in team.members().iter().enumerate() {
        let who = Who::new(side, member);
        let is_last = member + 1 == team.members().len();
        if !is_last && generator.one_in(8) {
            setup = setup.with_hp(who, 0).unwrap();
            wear.push(format!("{side:?}{member} has fainted"));
            continue;
        }
        if generator.one_in(2) {
            let hp = generator.within(1..=creature.max_hp());
            setup = setup.with_hp(who, hp).unwrap();
            wear.push(format!("{side:?}{member} has {hp} HP"));
        }
        if generator.one_in(2) {
            for slot in 0..creature.moves().len() {
                let pp = generator.within(0..=2).min(creature.max_pp(slot));
                setup = setup.with_pp(who, slot, pp).unwrap();
                wear.push(format!("{side:?}{member} has {pp} PP in slot {slot}"));
            }
        }
        let status = *generator.pick(STATUSES);
        // Classic rules and some types refuse a status. That is pinned with the rest.
        if generator.one_in(2)
            && let Ok(ailing) = setup.clone().with_status(who, status)
        {
            setup = ailing;
            wear.push(format!("{side:?}{member} has {status:?}"));
        }
    }
    setup
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "Battle {}, seed {}, bots {:?}", self.name, self.seed, self.players)?;
        for (side, team) in Side::BOTH.into_iter().zip(&self.teams) {
            for (member, creature) in team.members().iter().enumerate() {
                writeln!(
                    out,
                    "{side:?}{member} {} {:?}, level {}, stats {:?}",
                    creature.name().as_str(),
                    creature.species().types(),
                    creature.level(),
                    Stat::SIX.map(|stat| creature.stat(stat)),
                )?;
                for (slot, known) in creature.moves().iter().enumerate() {
                    writeln!(
                        out,
                        "    {slot}: {} ({}, {:?}, power {}, PP {}, accuracy {:?}, priority {}) {}",
                        known.name().as_str(),
                        known.type_name(),
                        known.category(),
                        known.power(),
                        creature.max_pp(slot),
                        known.accuracy(),
                        known.priority(),
                        known.effect(),
                    )?;
                }
            }
        }
        self.wear.iter().try_for_each(|change| writeln!(out, "{change}"))
    }
}
