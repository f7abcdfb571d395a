use super::{Creature, MAX_MOVES, TeamError, TeamFault, TeamOptions, TeamWarning, moveset};
use crate::stats::{NATURES, Training};
use crate::{Move, Pack, PackError, Rules, Species};

/// A wish for one creature: its species, moves and training. A [`Team`](crate::Team) checks it.
///
/// Classic rules use only the species and the moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Set {
    pub(super) species: String,
    /// Each move's name and its line in a paste; `None` leaves them to the species.
    pub(super) moves: Option<Vec<(String, Option<usize>)>>,
    pub(super) training: Training,
    pub(super) nature: String,
    pub(super) line: Option<usize>,
}

impl Set {
    /// A creature at level 100 with IVs of 31, no EVs, a neutral nature and its default moves.
    ///
    /// Unless its species has a [moveset](Species::moveset), those are all that it can learn under
    /// classic rules. Under standard rules they are four attacks: the best of each of its own types,
    /// then the best of other types, by damage per turn against an average target.
    pub fn new(species: impl Into<String>) -> Self {
        Self {
            species: species.into(),
            moves: None,
            training: Training::DEFAULT,
            nature: NATURES[0].to_owned(),
            line: None,
        }
    }

    /// Sets its moves.
    #[must_use]
    pub fn with_moves(self, moves: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { moves: Some(moves.into_iter().map(|name| (name.into(), None)).collect()), ..self }
    }

    /// Sets its level, from 1 to 100.
    #[must_use]
    pub fn with_level(self, level: u32) -> Self {
        Self { training: Training { level, ..self.training }, ..self }
    }

    /// Sets its IVs, each from 0 to 31, in the order of [`Stat::SIX`](crate::Stat::SIX).
    #[must_use]
    pub fn with_ivs(self, ivs: [u32; 6]) -> Self {
        Self { training: Training { ivs, ..self.training }, ..self }
    }

    /// Sets its EVs, each from 0 to 255, in the order of [`Stat::SIX`](crate::Stat::SIX).
    #[must_use]
    pub fn with_evs(self, evs: [u32; 6]) -> Self {
        Self { training: Training { evs, ..self.training }, ..self }
    }

    /// Sets its nature by name, such as `Jolly`.
    #[must_use]
    pub fn with_nature(self, nature: impl Into<String>) -> Self {
        Self { nature: nature.into(), ..self }
    }

    /// Checks the training, and gives the nature's index.
    pub(super) fn check_training(&self) -> Result<usize, TeamFault> {
        let Training { level, ivs, evs } = self.training;
        let ranges =
            [("Level", &[level][..], 1..=100), ("IVs", &ivs, 0..=31), ("EVs", &evs, 0..=255)];
        for (what, values, range) in ranges {
            for &value in values {
                PackError::check_range(what, value, range.clone()).map_err(TeamFault::of_pack)?;
            }
        }
        let name = &self.nature;
        NATURES.iter().position(|nature| nature.eq_ignore_ascii_case(name)).ok_or_else(|| {
            TeamFault::UnknownNature {
                name: name.clone(),
                nearest: golpe_text::nearest(name, NATURES),
            }
        })
    }

    pub(super) fn raise(
        &self,
        pack: &Pack,
        options: &TeamOptions,
        warnings: &mut Vec<TeamWarning>,
    ) -> Result<Creature, TeamError> {
        let refuse = |error| TeamFault::of_pack(error).at(self.line);
        let species = pack.find_species(&self.species).map_err(refuse)?;
        let nature = self.check_training().map_err(|fault| fault.at(self.line))?;
        let mut creature = Creature::new(pack, species, self.training, nature).map_err(refuse)?;
        let fixed: Vec<_> = species.moveset().map(|name| (name.to_owned(), self.line)).collect();
        let moves = match &self.moves {
            Some(names) => check_moves(pack, species, names, options, warnings)?,
            None if fixed.is_empty() => {
                moveset::default(pack, &creature, warnings).map_err(refuse)?
            }
            None => check_moves(pack, species, &fixed, options, warnings)?,
        };
        if moves.is_empty() {
            let creature = species.name().to_string();
            warnings.push(match pack.rules() {
                Rules::Classic => TeamWarning::OnlyPass { creature },
                Rules::Standard => TeamWarning::OnlyStruggle { creature },
            });
        }
        moves.into_iter().try_for_each(|known| creature.learn(pack, known)).map_err(refuse)?;
        Ok(creature)
    }
}

fn check_moves<'p>(
    pack: &'p Pack,
    species: &Species,
    names: &[(String, Option<usize>)],
    options: &TeamOptions,
    warnings: &mut Vec<TeamWarning>,
) -> Result<Vec<&'p Move>, TeamError> {
    let most = if pack.rules() == Rules::Classic { MAX_MOVES } else { moveset::STANDARD_SIZE };
    let mut moves = Vec::new();
    for (name, line) in names {
        let found = pack.find_move(name).map_err(|error| TeamFault::of_pack(error).at(*line))?;
        let (creature, name) = (species.name().to_string(), found.name().to_string());
        let fault = if !found.is_supported() && options.drop_unsupported {
            warnings.push(TeamWarning::Dropped { creature, name });
            continue;
        } else if !found.is_supported() {
            let all = names
                .iter()
                .filter_map(|(name, _)| pack.get_move(name))
                .filter(|it| !it.is_supported());
            TeamFault::Unsupported {
                creature,
                names: all.map(|it| it.name().as_str()).collect::<Vec<_>>().join(", "),
            }
        } else if !options.any_move && !species.can_learn(found) {
            TeamFault::CannotLearn { creature, name }
        } else if moves.contains(&found) {
            TeamFault::RepeatedMove { creature, name }
        } else if moves.len() == most {
            TeamFault::TooManyMoves { creature, most }
        } else {
            moves.push(found);
            continue;
        };
        return Err(fault.at(*line));
    }
    Ok(moves)
}
