//! What one move, ability, item or type adds to the creatures that have it.

use golpe_battle::{Ability, Pack, PackError, Set, Species, Strategy, Team, Type};
use golpe_odds::Dice;
use golpe_text::highest_first;
use serde::{Deserialize, Serialize};

use crate::crew::{self, Task};
use crate::evidence::{Sample, Z_95, threshold};
use crate::field::{field, sample};
use crate::sets::{Chooser, move_pool, team_of};
use crate::standings::far;
use crate::teams::{Lineup, check_size};
use crate::{Caveat, Crew, RosterError, RosterOptions, caveats};

/// The most creatures that are tried with and without it, and the most that they play with and against.
const HOLDERS: usize = 32;
const OTHERS: usize = 96;
/// The battles of each size that are played both ways, unless the options say.
const USUAL_BATTLES: u32 = 12_000;
/// The name of the type and the ability that stand for having none.
const NOTHING: &str = "(nothing)";

/// What is weighed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weighed {
    /// Against the best set without it.
    Move,
    /// Against having no ability.
    Ability,
    /// Against holding nothing.
    Item,
    /// Against lacking that type. A creature that is given it has it as its second.
    Type,
}

/// Win rates with something and without it, on the same dice.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gain {
    /// The rate with it.
    pub with: f64,
    /// The rate without it.
    pub without: f64,
    /// Half the width of the 95% interval of their difference.
    pub margin: f64,
}

/// What the evidence shows of a [`Worth`], in teams.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It adds much, and lifts those that have it well above the field.
    TooGood,
    /// It adds much, to creatures that need it.
    Needed,
    /// It adds something.
    Useful,
    /// No difference was shown.
    Unproven,
    /// Its holders do better without it.
    Harmful,
}

/// A creature that was tried both ways.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Holder {
    /// Its name.
    pub name: String,
    /// The rates of its teams.
    pub teams: Gain,
    /// Its abilities and best attacks that are not simulated.
    pub unsimulated: Vec<String>,
}

/// What one move, ability, item or type is worth.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Worth {
    /// What it is.
    pub kind: Weighed,
    /// Its name.
    pub name: String,
    /// Whether some of the field have it. If not, it was lent to some that could.
    pub is_held: bool,
    /// The rates of random teams that have one of its holders.
    pub teams: Gain,
    /// The holders' rates one on one.
    pub one_on_one: Gain,
    /// What those of teams show.
    pub verdict: Verdict,
    /// The holders that were tried, from the one that gains most.
    pub creatures: Vec<Holder>,
}

/// The results of some battles with it and without it, and their differences.
#[derive(Clone, Copy, Default)]
struct Pairs {
    with: Sample,
    differences: Sample,
}

struct Subject<'p> {
    pack: &'p Pack,
    kind: Weighed,
    name: &'p str,
}

impl Worth {
    /// Refuses a name that cannot be weighed, without the work of weighing it.
    #[doc(hidden)]
    pub fn check(pack: &Pack, kind: Weighed, name: &str) -> Result<(), RosterError> {
        Subject::find(pack, kind, name).map(drop)
    }

    /// Weighs a row of a full pack among a sample of the field that the options give.
    pub fn of(
        pack: &Pack,
        options: &RosterOptions,
        kind: Weighed,
        name: &str,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        options.check()?;
        let subject = Subject::find(pack, kind, name)?;
        let field = field(pack, options)?;
        check_size(options.team_size, field.len())?;
        let options = &RosterOptions { teams: true, ..options.clone() };
        let chooser = Chooser::new(pack, &field, options, |_| None, crew)?;
        let (is_held, holders) = subject.holders(&field, &chooser, options);
        let holders = sample(&holders, HOLDERS);
        let strangers: Vec<_> =
            field.iter().filter(|species| !holders.contains(species)).copied().collect();
        // Where nearly all have it, the holders also meet each other as they are.
        let others = sample(if strangers.len() < OTHERS { &field } else { &strangers }, OTHERS);

        let everyone = [&holders[..], &others].concat();
        let places: Vec<_> = (0..everyone.len()).collect();
        let sets = crew::map(crew, Task::Sets, &places, 1, |&place| match kind {
            Weighed::Ability if place < holders.len() => {
                chooser.choose_among(everyone[place], &[Some(subject.name)])
            }
            _ => chooser.choose(everyone[place]),
        })?;
        let [with, without] = [true, false]
            .map(|has_it| subject.cast(&chooser, &everyone, &sets, holders.len(), has_it));
        let casts = [with?, without?];

        let size = options.team_size.unwrap_or(others.len() / 2).clamp(1, others.len().min(6));
        let [teams, duels] = [size, 1].map(|size| play(&casts, holders.len(), size, options, crew));
        let (teams, each) = teams?;
        let holder = |(species, pairs): (&&Species, Pairs)| Holder {
            name: species.name().to_string(),
            teams: pairs.gain(),
            unsimulated: caveats::of_species(pack, species, options)
                .iter()
                .map(Caveat::name)
                .collect(),
        };
        let mut creatures: Vec<_> = holders.iter().zip(each).map(holder).collect();
        highest_first(&mut creatures, |holder| holder.teams.difference());
        let verdict = teams.gain().verdict(far(size));
        Ok(Self {
            kind,
            name: subject.name.to_owned(),
            is_held,
            teams: teams.gain(),
            one_on_one: duels?.0.gain(),
            verdict,
            creatures,
        })
    }
}

/// Plays each battle with both casts, whose first entries are the holders. It gives the results of all, and of each.
fn play(
    casts: &[Vec<Vec<Team>>; 2],
    holders: usize,
    size: usize,
    options: &RosterOptions,
    crew: &dyn Crew,
) -> Result<(Pairs, Vec<Pairs>), RosterError> {
    let others = casts[0].len() - holders;
    let numbers: Vec<_> = (0..options.battles.unwrap_or(USUAL_BATTLES) as usize).collect();
    let earned = crew::map(crew, Task::Teams, &numbers, 100, |&number| {
        // The subject of the lineup is an entry past the others, which stands for this battle's holder.
        let lineup = Lineup::draw(others, size, others, Dice::stream(options.seed, number as u64));
        let entry =
            |member: usize| if member == others { number % holders } else { holders + member };
        Ok(casts.each_ref().map(|cast| {
            lineup
                .earned_by(others, lineup.play(Strategy::Tactician, |member| &cast[entry(member)]))
        }))
    })?;
    let mut all = Pairs::default();
    let mut each = vec![all; holders];
    for (number, [with, without]) in earned.into_iter().enumerate() {
        for pairs in [&mut all, &mut each[number % holders]] {
            pairs.with.add(with);
            pairs.differences.add(with - without);
        }
    }
    Ok((all, each))
}

impl Pairs {
    fn gain(&self) -> Gain {
        let with = self.with.mean();
        Gain {
            with,
            without: with - self.differences.mean(),
            margin: Z_95 * self.differences.error(),
        }
    }
}

impl Gain {
    /// The rate with it, less the rate without.
    pub fn difference(&self) -> f64 {
        self.with - self.without
    }

    fn verdict(&self, much: f64) -> Verdict {
        let doubt = threshold(1) * self.margin / Z_95;
        match self.difference() {
            gain if gain - doubt >= much && self.with - doubt >= 0.5 + much => Verdict::TooGood,
            gain if gain - doubt >= much && self.without < 0.5 => Verdict::Needed,
            gain if gain > doubt => Verdict::Useful,
            gain if gain < -doubt => Verdict::Harmful,
            _ => Verdict::Unproven,
        }
    }
}

impl<'p> Subject<'p> {
    fn find(pack: &'p Pack, kind: Weighed, name: &str) -> Result<Self, RosterError> {
        let found = match kind {
            Weighed::Move => pack.find_move(name).map(|row| (row.name(), row.is_supported())),
            Weighed::Ability => pack.find_ability(name).map(|row| (row.name(), row.is_supported())),
            Weighed::Item => pack.find_item(name).map(|row| (row.name(), row.is_supported())),
            Weighed::Type => pack.find_type(name).map(|row| (row.name(), true)),
        };
        match found.map_err(|error| RosterError::of_pack(name, &error))? {
            (name, true) => Ok(Self { pack, kind, name: name.as_str() }),
            (name, false) => Err(RosterError::NotSimulated { name: name.to_string() }),
        }
    }

    /// Whether any of a field has it, and those that have or else could.
    fn holders(
        &self,
        field: &[&'p Species],
        chooser: &Chooser<'p>,
        options: &RosterOptions,
    ) -> (bool, Vec<&'p Species>) {
        let lists = |names: &[String]| names.iter().any(|name| name == self.name);
        let has_it = |species: &&Species| match self.kind {
            Weighed::Move => {
                move_pool(species, options.level, options.moves.is_by_level(options.level))
                    .contains(&self.name)
            }
            Weighed::Ability => lists(species.abilities()),
            Weighed::Item => false,
            Weighed::Type => lists(species.types()),
        };
        let could = |species: &&'p Species| match self.kind {
            Weighed::Move => {
                self.pack.get_move(self.name).is_some_and(|lent| species.stab(lent) > 1.0)
            }
            Weighed::Item => chooser.is_strengthened_by(species, self.name),
            _ => false,
        };
        let having: Vec<_> = field.iter().copied().filter(has_it).collect();
        if !having.is_empty() {
            return (true, having);
        }
        let fitting: Vec<_> = field.iter().copied().filter(could).collect();
        (false, if fitting.is_empty() { field.to_vec() } else { fitting })
    }

    /// Everyone's teams of one, in which the first `holders` all have it or all lack it.
    fn cast(
        &self,
        chooser: &Chooser<'p>,
        everyone: &[&'p Species],
        sets: &[Vec<Set>],
        holders: usize,
        has_it: bool,
    ) -> Result<Vec<Vec<Team>>, RosterError> {
        let pack = self
            .pack_for(&everyone[..holders], has_it)
            .map_err(|error| RosterError::cannot_field(self.name, error))?;
        let team = |index: usize, set: &Set| {
            let set = match self.kind {
                _ if index >= holders => set.clone(),
                Weighed::Move => chooser.best_given(
                    everyone[index],
                    set,
                    self.pack.get_move(self.name).expect("the subject was found in this pack"),
                    has_it,
                )?,
                Weighed::Ability => {
                    set.clone().with_ability(if has_it { self.name } else { NOTHING })
                }
                Weighed::Item => set.clone().with_item(if has_it { self.name } else { NOTHING }),
                Weighed::Type => renamed(set, &variant_name(everyone[index])),
            };
            team_of(&pack, &set)
        };
        sets.iter()
            .enumerate()
            .map(|(index, sets)| sets.iter().map(|set| team(index, set)).collect())
            .collect()
    }

    /// The pack with rows that stand for nothing and, for a type, a variant of each holder.
    fn pack_for(&self, holders: &[&Species], has_it: bool) -> Result<Pack, PackError> {
        let mut pack = self.pack.to_builder();
        match self.kind {
            Weighed::Move => {}
            Weighed::Ability => pack.add_ability(Ability::new(NOTHING))?,
            Weighed::Item => pack.add_item(golpe_battle::Item::new(NOTHING))?,
            Weighed::Type => {
                pack.add_type(Type::new(NOTHING))?;
                for species in holders {
                    pack.add_species(self.variant(species, has_it))?;
                }
            }
        }
        Ok(pack.build())
    }

    fn variant(&self, species: &Species, has_it: bool) -> Species {
        let mut types: Vec<_> = species.types().iter().map(String::as_str).collect();
        if !has_it {
            types.retain(|name| *name != self.name);
        } else if !types.contains(&self.name) {
            types = vec![types[0], self.name];
        }
        species.clone().with_name(variant_name(species)).with_types(if types.is_empty() {
            vec![NOTHING]
        } else {
            types
        })
    }
}

fn variant_name(species: &Species) -> String {
    format!("{:x} {NOTHING}", golpe_text::fingerprint(species.name().as_str()))
}

/// A set that the lab chose, for another species.
fn renamed(set: &Set, species: &str) -> Set {
    let renamed =
        Set::new(species).with_level(set.level()).with_moves(set.moves().unwrap_or_default());
    set.item()
        .into_iter()
        .fold(set.ability().into_iter().fold(renamed, Set::with_ability), Set::with_item)
}
