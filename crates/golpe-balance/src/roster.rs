use std::collections::HashMap;

use golpe_battle::{Battle, Pack, Rules, Simulation, Species, Strategy};
use golpe_text::{fingerprint, key};

use crate::entrant::{approximated, stat_total};
use crate::{Entrant, Novelty};

const MOST_ENTRANTS: usize = 3000;
const MOST_GAMES: u32 = 1_000_000;
/// The games played between two looks at the stop condition.
const SLICE: u64 = 500;
/// In a larger field, two creatures that are both out of focus play a tenth of the games.
const SMALL_FIELD: usize = 200;

golpe_text::coded! {
    /// Why a roster cannot be played.
    pub enum RosterError {
        Size { count: usize, most: usize } = "roster_size":
            "a roster needs 2 to {most} creatures, and this one has {count}; change the filters",
        UnknownName { name: String, nearest: String } = "unknown_filter": "nothing is called `{name}`; nearest: {nearest}",
        Games { count: u32, most: u32 } = "roster_games": "a pair plays 1 to {most} games, not {count}",
        Stopped = "cancelled": "it was cancelled",
        Rates = "roster_rates": "a report needs one rate for each pair of its roster",
        NoDifference = "no_difference": "no creature in the field differs from the base",
        CannotField { name: String, reason: String } = "cannot_field": "{name} cannot fight: {reason}",
    }
}

/// Who plays, and how much. Each filter narrows the field; alternative forms play only when in focus.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct RosterOptions {
    /// Everyone's level; 50 by default.
    pub level: u32,
    /// The games of each pair, rounded up to an even number; 100 by default.
    pub games: u32,
    /// Together with a pair's names, settles its dice.
    pub seed: u64,
    /// Only species that evolve no further.
    pub fully_evolved: bool,
    /// Only species of one of these types, if any are given.
    pub types: Vec<String>,
    /// Only species with one of these tags, if any are given.
    pub tags: Vec<String>,
    /// No species with one of these tags.
    pub without_tags: Vec<String>,
    /// Only species with one of these abilities, if any are given.
    pub abilities: Vec<String>,
    /// Only species whose stat total is in this range.
    pub totals: std::ops::RangeInclusive<u32>,
    /// The species to report on, which play whatever the filters say.
    pub focus: Vec<String>,
    /// Also report on whatever differs from this pack.
    pub base: Option<Pack>,
    /// Well-known creatures. One that the base lacks and this has is borrowed, and not the game's own.
    pub stock: Option<Pack>,
}

impl Default for RosterOptions {
    fn default() -> Self {
        let [types, tags, without_tags, abilities, focus] = Default::default();
        Self {
            level: 50,
            games: 100,
            seed: 0,
            fully_evolved: false,
            types,
            tags,
            without_tags,
            abilities,
            totals: 0..=u32::MAX,
            focus,
            base: None,
            stock: None,
        }
    }
}

/// Every creature against every other, one on one, with `greedy` on both sides.
#[derive(Debug, Clone)]
pub struct Roster {
    pub(crate) pack: Pack,
    pub(crate) options: RosterOptions,
    entrants: Vec<Entrant>,
}

/// Two entrants of a roster.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pair(pub(crate) usize, pub(crate) usize);

/// How a [`Pair`]'s games came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rate {
    /// Its pair's place among [`Roster::pairs`].
    pub(crate) index: u32,
    /// The first entrant's: two for a win, and one for a draw.
    pub(crate) half_points: u32,
}

impl Pair {
    /// Its place among [`Roster::pairs`], whichever of the two comes first.
    pub(crate) fn index(self) -> usize {
        let (earlier, later) = (self.0.min(self.1), self.0.max(self.1));
        later * (later - 1) / 2 + earlier
    }
}

pub(crate) fn go_on(stop: &mut impl FnMut() -> bool) -> Result<(), RosterError> {
    if stop() { Err(RosterError::Stopped) } else { Ok(()) }
}

fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> RosterError {
    let known: std::collections::BTreeSet<_> = known.collect();
    RosterError::UnknownName { name: name.to_owned(), nearest: golpe_text::nearest(name, known) }
}

/// A test of whether a species lists one of some labels, each of which some species must.
fn labelled<'a>(
    pack: &Pack,
    wanted: &[String],
    labels: fn(&Species) -> &[String],
) -> Result<impl Fn(&Species) -> bool + use<'a>, RosterError> {
    let all = || pack.species().iter().flat_map(labels).map(String::as_str);
    if let Some(missing) = wanted.iter().find(|name| all().all(|label| key(label) != key(name))) {
        return Err(unknown(missing, all()));
    }
    let wanted: Vec<_> = wanted.iter().map(|name| key(name)).collect();
    Ok(move |species: &Species| {
        !wanted.is_empty() && labels(species).iter().any(|label| wanted.contains(&key(label)))
    })
}

fn field<'p>(
    pack: &'p Pack,
    options: &RosterOptions,
    focus: &[&Species],
) -> Result<Vec<&'p Species>, RosterError> {
    let respell =
        |name: &String| pack.find_type(name).map_or(name.clone(), |it| it.name().to_string());
    let of_type =
        labelled(pack, &Vec::from_iter(options.types.iter().map(respell)), Species::types)?;
    let (tagged, barred) = (
        labelled(pack, &options.tags, Species::tags)?,
        labelled(pack, &options.without_tags, Species::tags)?,
    );
    let able = labelled(pack, &options.abilities, Species::abilities)?;
    let passes = |it: &Species| {
        it.form_of().is_none()
            && (!options.fully_evolved || it.evolutions().is_empty())
            && (options.types.is_empty() || of_type(it))
            && (options.tags.is_empty() || tagged(it))
            && (options.abilities.is_empty() || able(it))
            && !barred(it)
            && options.totals.contains(&stat_total(it))
    };
    Ok(pack
        .species()
        .iter()
        .filter(|it| passes(it) || focus.iter().any(|named| named.name() == it.name()))
        .collect())
}

fn enter(pack: &Pack, field: &[&Species], level: u32) -> Result<Vec<Entrant>, RosterError> {
    let refuse =
        |name: &str, reason: String| RosterError::CannotField { name: name.to_owned(), reason };
    let plain = approximated(pack).map_err(|error| refuse(pack.name(), error.to_string()))?;
    let enter = |it: &&Species| {
        Entrant::new(pack, &plain, it, level)
            .map_err(|error| refuse(it.name().as_str(), error.to_string()))
    };
    field.iter().map(enter).collect()
}

impl Roster {
    /// Chooses the field and its moves.
    pub fn new(pack: &Pack, options: &RosterOptions) -> Result<Self, RosterError> {
        if !(1..=MOST_GAMES).contains(&options.games) {
            return Err(RosterError::Games { count: options.games, most: MOST_GAMES });
        }
        let find = |name: &String| {
            pack.find_species(name)
                .map_err(|_| unknown(name, pack.species().iter().map(|it| it.name().as_str())))
        };
        let focus = options.focus.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let field = field(pack, options, &focus)?;
        if !(2..=MOST_ENTRANTS).contains(&field.len()) {
            return Err(RosterError::Size { count: field.len(), most: MOST_ENTRANTS });
        }
        let mut entrants = enter(pack, &field, options.level)?;
        if let Some(base) = &options.base {
            let in_base = |entrant: &Entrant| base.get_species(entrant.name());
            let shared: Vec<_> = entrants.iter().filter_map(in_base).collect();
            let before = enter(base, &shared, options.level)?;
            let before: HashMap<_, _> = before.iter().map(|it| (key(it.name()), it)).collect();
            for entrant in &mut entrants {
                entrant.compare(
                    base,
                    options.stock.as_ref(),
                    before.get(&key(entrant.name())).copied(),
                );
            }
        }
        for entrant in entrants.iter_mut().filter(|_| !focus.is_empty() || options.base.is_some()) {
            entrant.in_focus = entrant.novelty() != Novelty::Same
                || focus.iter().any(|it| it.name().as_str() == entrant.name());
        }
        if !entrants.iter().any(|entrant| entrant.in_focus) {
            return Err(RosterError::NoDifference);
        }
        Ok(Self { pack: pack.clone(), options: options.clone(), entrants })
    }

    /// The pack that they come from.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The options that it was made with.
    pub fn options(&self) -> &RosterOptions {
        &self.options
    }

    /// The field, in the pack's order.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Every pair, once.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + use<> {
        (0..self.entrants.len())
            .flat_map(|later| (0..later).map(move |earlier| Pair(earlier, later)))
    }

    /// Plays a pair's games, with sides swapped evenly. Pairs are independent, so any thread may play any.
    ///
    /// The dice depend on the two names and not on their places, so two versions of a pack line up.
    ///
    /// # Errors
    /// `stop` is asked every few milliseconds, and ends the work by saying yes.
    ///
    /// # Panics
    /// If the pair is of another, larger roster.
    pub fn play(&self, pair: Pair, mut stop: impl FnMut() -> bool) -> Result<Rate, RosterError> {
        let [first, second] = [pair.0, pair.1].map(|index| &self.entrants[index]);
        let half = u64::from(self.games(pair) / 2);
        let mut half_points = |a: &Entrant, b: &Entrant| {
            let seed =
                self.options.seed ^ fingerprint(a.name()) ^ fingerprint(b.name()).rotate_left(31);
            let battle =
                Battle::new(&a.team, &b.team, 0).expect("entrants are unhurt, and of one pack");
            let simulation = Simulation::new(&battle, Strategy::Greedy, Strategy::Greedy, seed);
            let play = |start: u64| {
                go_on(&mut stop)?;
                let tally = simulation.play(start..half.min(start + SLICE));
                Ok(2 * tally.a_wins + tally.draws)
            };
            (0..half).step_by(SLICE as usize).map(play).sum::<Result<u64, _>>()
        };
        let half_points = half_points(first, second)? + 2 * half - half_points(second, first)?;
        Ok(Rate { index: pair.index() as u32, half_points: half_points as u32 })
    }

    /// Whether results owe nothing to chance.
    pub(crate) fn is_certain(&self) -> bool {
        self.pack.rules() == Rules::Classic
    }

    pub(crate) fn games(&self, Pair(first, second): Pair) -> u32 {
        let is_background = self.entrants.len() > SMALL_FIELD
            && !self.entrants[first].in_focus
            && !self.entrants[second].in_focus;
        let games = if self.is_certain() {
            2
        } else {
            self.options.games / if is_background { 10 } else { 1 }
        };
        games.max(2).next_multiple_of(2)
    }
}
