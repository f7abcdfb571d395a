//! How a species enters a roster, and what of it the simulation leaves out.

use golpe_battle::{
    Category, Creature, Move, Pack, PackError, Set, Species, Stat, Team, TeamError, TeamOptions,
};

/// Abilities that decide how their bearer fights, so that results without them say little.
#[rustfmt::skip]
const DEFINING: [&str; 22] = [
    "Truant", "Slow Start", "Defeatist", "Huge Power", "Pure Power", "Wonder Guard", "Imposter", "Disguise",
    "Schooling", "Stance Change", "Zero to Hero", "Shields Down", "Power Construct", "Fur Coat", "Ice Scales",
    "Water Bubble", "Gorilla Tactics", "Speed Boost", "Ice Face", "Tera Shift", "Multitype", "RKS System",
];
/// An attack that is not simulated counts as a creature's best if it is this much stronger than any that is.
const MUCH_STRONGER: f64 = 1.4;
/// A stronger attack nearly always has a price, such as its user's life, so it never plays as a plain hit.
const MOST_PLAIN_POWER: u32 = 90;
const MOVESET: usize = 4;

/// A species in a roster.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub(crate) team: Team,
    caveats: Vec<Caveat>,
    novelty: Novelty,
    pub(crate) in_focus: bool,
}

/// Why a creature's results may owe more to what is left out than to its design.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each `name` is that of the move or the ability")]
pub enum Caveat {
    /// This move is its only attack of one of its types, and plays as a plain hit.
    #[non_exhaustive]
    Approximate { name: String },
    /// This move is its best attack, and is not simulated.
    #[non_exhaustive]
    LostAttack { name: String },
    /// This ability defines it.
    #[non_exhaustive]
    Ability { name: String },
}

/// How a creature differs from the base pack, the most novel first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Novelty {
    /// It is the game's own: the base lacks it, and either one of its types too, or the stock pack lacks it.
    Own,
    /// The base lacks it.
    New,
    /// It has other types or stats.
    Changed,
    /// It fights with other moves.
    OtherMoves,
    /// It is the same, or there is no base.
    Same,
}

/// The pack with every unsupported attack of fixed power made a plain hit.
pub(crate) fn approximated(pack: &Pack) -> Result<Pack, PackError> {
    let mut plain = pack.to_builder();
    for lost in pack.moves().iter().filter(|it| !it.is_supported() && can_be_plain(it)) {
        plain.replace_move(lost.clone().with_effect("")?)?;
    }
    Ok(plain.build())
}

fn can_be_plain(attack: &Move) -> bool {
    (1..=MOST_PLAIN_POWER).contains(&attack.power())
}

fn strength(attack: &Move) -> f64 {
    f64::from(attack.power()) * f64::from(attack.accuracy().unwrap_or(100))
}

fn strongest<'p>(attacks: impl Iterator<Item = &'p Move>) -> Option<&'p Move> {
    attacks.max_by(|a, b| strength(a).total_cmp(&strength(b)))
}

impl Entrant {
    /// `plain` is the pack [`approximated`], which is the one played.
    pub(crate) fn new(
        pack: &Pack,
        plain: &Pack,
        species: &Species,
        level: u32,
    ) -> Result<Self, TeamError> {
        let (set, mut options) =
            (Set::new(species.name().as_str()).with_level(level), TeamOptions::default());
        (options.any_move, options.drop_unsupported) = (true, true);
        let usual = Team::new(pack, std::slice::from_ref(&set), &options)?;
        let mut moves: Vec<_> =
            usual.members()[0].moves().iter().map(|it| it.name().to_string()).collect();

        let listed =
            species.moveset().chain(species.learnset().filter(|_| species.moveset().len() == 0));
        let attacks = || {
            listed
                .clone()
                .filter_map(|name| pack.get_move(name))
                .filter(|it| it.category() != Category::Status)
        };
        let mut caveats = Vec::new();
        for own in species.types() {
            let best = |supported| {
                strongest(
                    attacks().filter(|it| it.type_name() == own && it.is_supported() == supported),
                )
            };
            match (best(true), best(false)) {
                (None, Some(only)) if can_be_plain(only) => {
                    moves.insert(0, only.name().to_string());
                    moves.truncate(MOVESET.max(usual.members()[0].moves().len()));
                    caveats.push(Caveat::Approximate { name: only.name().to_string() });
                }
                (None, Some(only)) => {
                    caveats.push(Caveat::LostAttack { name: only.name().to_string() })
                }
                _ => {}
            }
        }
        let best = |supported| {
            strongest(
                attacks().filter(|it| species.stab(it) > 1.0 && it.is_supported() == supported),
            )
        };
        let lost = match (best(true), best(false)) {
            (Some(kept), Some(lost)) => {
                Some(lost).filter(|lost| strength(lost) > MUCH_STRONGER * strength(kept))
            }
            _ => strongest(attacks()).filter(|_| moves.is_empty() && caveats.is_empty()),
        };
        caveats.extend(lost.map(|lost| Caveat::LostAttack { name: lost.name().to_string() }));
        let has = |ability: &&str| {
            species.abilities().iter().any(|it| golpe_text::key(it) == golpe_text::key(ability))
        };
        caveats.extend(
            DEFINING
                .into_iter()
                .filter(has)
                .map(|ability| Caveat::Ability { name: ability.to_owned() }),
        );

        let team = Team::new(plain, &[set.with_moves(moves)], &options)?;
        Ok(Self { team, caveats, novelty: Novelty::Same, in_focus: true })
    }

    /// Sets its novelty, given how the base pack fields its species, if it has it.
    pub(crate) fn compare(&mut self, base: &Pack, stock: Option<&Pack>, before: Option<&Self>) {
        let species = self.creature().species();
        self.novelty = match before {
            None if species.types().iter().any(|name| base.get_type(name).is_none()) => {
                Novelty::Own
            }
            None if stock.is_some_and(|stock| stock.get_species(self.name()).is_none()) => {
                Novelty::Own
            }
            None => Novelty::New,
            Some(before) if !self.has_body_of(before) => Novelty::Changed,
            Some(before) if !self.has_moves_of(before) => Novelty::OtherMoves,
            Some(_) => Novelty::Same,
        };
    }

    pub(crate) fn has_body_of(&self, other: &Self) -> bool {
        let body = |it: &'_ Creature| {
            (
                it.species().types().to_vec(),
                it.level(),
                it.max_hp(),
                Stat::SIX.map(|stat| it.stat(stat)),
            )
        };
        body(self.creature()) == body(other.creature())
    }

    pub(crate) fn has_moves_of(&self, other: &Self) -> bool {
        let (mine, theirs) = (self.creature(), other.creature());
        mine.moves() == theirs.moves()
            && (0..mine.moves().len()).all(|slot| mine.max_pp(slot) == theirs.max_pp(slot))
    }

    /// The creature as it fights.
    pub fn creature(&self) -> &Creature {
        &self.team.members()[0]
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.creature().name().as_str()
    }

    /// The sum of its base stats, or its HP if it has no others.
    pub fn stat_total(&self) -> u32 {
        stat_total(self.creature().species())
    }

    /// Whether outclassing `other` is news: the same types, no caveat, and a stat total at most a quarter higher.
    pub(crate) fn is_peer_of(&self, other: &Self) -> bool {
        self.creature().species().types() == other.creature().species().types()
            && self.caveats().is_empty()
            && f64::from(self.stat_total()) <= 1.25 * f64::from(other.stat_total())
    }

    /// What keeps it out of the findings.
    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    /// How it differs from the base pack.
    pub fn novelty(&self) -> Novelty {
        self.novelty
    }

    /// Whether it can learn an attack of one of its own types, simulated or not.
    pub fn has_own_attack(&self) -> bool {
        let species = self.creature().species();
        let learnt = species
            .learnset()
            .chain(species.moveset())
            .flat_map(|name| self.team.pack().find_move(name));
        learnt.into_iter().any(|it| it.category() != Category::Status && species.stab(it) > 1.0)
    }
}

pub(crate) fn stat_total(species: &Species) -> u32 {
    species.base_stats().map_or(species.hp(), |stats| stats.iter().sum())
}
