//! The saved teams, with the part of the pack that they use.

use serde::{Deserialize, Serialize};

use crate::rulebook::Origin;
use crate::save::{RestoreError, SpareRows, damaged};
use crate::stats::NATURES;
use crate::{
    Category, Creature, Immunity, Move, Name, Pack, PackError, Rules, Set, Species, Team,
    TeamOptions, Type,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Cast {
    pack: String,
    rules: Rules,
    boosted_pp: bool,
    types: Vec<SavedType>,
    teams: [Vec<SavedCreature>; 2],
    /// Moves that nobody knows. Only a save within format 3 has any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spare_moves: Vec<SavedMove>,
}

#[derive(Serialize, Deserialize)]
struct SavedName {
    text: String,
    translations: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
struct SavedType {
    name: SavedName,
    immunities: Vec<Immunity>,
    thaws: bool,
    /// Its multiplier against each saved type.
    against: Vec<f64>,
}

#[derive(Serialize, Deserialize)]
struct SavedCreature {
    species: SavedName,
    types: Vec<String>,
    hp: u32,
    base_stats: Option<[u32; 6]>,
    fixed_hp: Option<u32>,
    picture: Option<String>,
    level: u32,
    ivs: [u32; 6],
    evs: [u32; 6],
    nature: String,
    moves: Vec<SavedMove>,
}

#[derive(Serialize, Deserialize)]
struct SavedMove {
    name: SavedName,
    r#type: String,
    power: u32,
    pp: u32,
    category: Category,
    accuracy: Option<u32>,
    priority: i32,
    effect: String,
}

impl Cast {
    pub(super) fn of(teams: &[Team; 2], spare: &SpareRows) -> Self {
        let pack = teams[0].pack();
        let mut spare_moves = Vec::new();
        for (team, rows) in teams.iter().zip(spare) {
            let as_move = |row: &Origin| if let Origin::Move(id) = row { id.row() } else { None };
            spare_moves
                .extend(rows.iter().filter_map(as_move).map(|row| &team.pack().moves()[row]));
        }
        let is_used = |name: &str| {
            spare_moves.iter().any(|spare| spare.type_name() == name)
                || teams.iter().flat_map(Team::members).any(|creature| {
                    creature.species().types().iter().any(|own| own == name)
                        || creature.moves().iter().any(|known| known.type_name() == name)
                })
        };
        let types = pack.types().iter().enumerate();
        let used: Vec<_> = types.filter(|(_, it)| is_used(it.name().as_str())).collect();
        let save_type = |&(row, saved): &(usize, &Type)| SavedType {
            name: SavedName::of(saved.name()),
            immunities: saved.immunities().to_vec(),
            thaws: saved.thaws(),
            against: used.iter().map(|&(column, _)| pack.chart_row(row)[column].value()).collect(),
        };
        Self {
            pack: pack.name().to_owned(),
            rules: pack.rules(),
            boosted_pp: pack.has_boosted_pp(),
            types: used.iter().map(save_type).collect(),
            teams: teams
                .each_ref()
                .map(|team| team.members().iter().map(SavedCreature::of).collect()),
            spare_moves: spare_moves.iter().copied().map(SavedMove::of).collect(),
        }
    }

    /// Each team gets a pack of its own, in which its own entries win if the two differ over a name.
    pub(super) fn restore(&self) -> Result<[Team; 2], RestoreError> {
        let [a, b] = self.teams.each_ref().map(|team| {
            let sets: Vec<_> = team.iter().map(SavedCreature::set).collect();
            let options = TeamOptions { any_move: true, ..TeamOptions::default() };
            Team::new(&self.pack(team).map_err(damaged)?, &sets, &options).map_err(damaged)
        });
        Ok([a?, b?])
    }

    fn pack(&self, team: &[SavedCreature]) -> Result<Pack, PackError> {
        let mut pack = Pack::builder(&self.pack, self.rules);
        pack.set_boosted_pp(self.boosted_pp);
        for saved in &self.types {
            let added = Type::new(saved.name.restore()).with_thawing(saved.thaws);
            pack.add_type(added.with_immunities(saved.immunities.iter().copied()))?;
        }
        for attacking in &self.types {
            for (defending, &multiplier) in self.types.iter().zip(&attacking.against) {
                pack.set_multiplier(&attacking.name.text, &defending.name.text, multiplier)?;
            }
        }
        let allow_repeat = |added| match added {
            Err(PackError::Repeated { .. }) => Ok(()),
            other => other,
        };
        for creature in team.iter().chain(self.teams.iter().flatten()) {
            for known in &creature.moves {
                allow_repeat(pack.add_move(known.restore()?))?;
            }
            allow_repeat(pack.add_species(creature.species()))?;
        }
        for spare in &self.spare_moves {
            allow_repeat(pack.add_move(spare.restore()?))?;
        }
        Ok(pack.build())
    }
}

impl SavedName {
    fn of(name: &Name) -> Self {
        let translations = name.translations().map(|(code, text)| (code.into(), text.into()));
        Self { text: name.to_string(), translations: translations.collect() }
    }

    fn restore(&self) -> Name {
        let translations = self.translations.iter();
        translations
            .fold(Name::new(&self.text), |name, (code, text)| name.with_translation(code, text))
    }
}

impl SavedCreature {
    fn of(creature: &Creature) -> Self {
        let species = creature.species();
        Self {
            species: SavedName::of(species.name()),
            types: species.types().to_vec(),
            hp: species.hp(),
            base_stats: species.base_stats(),
            fixed_hp: species.fixed_hp(),
            picture: species.picture().map(str::to_owned),
            level: creature.training.level,
            ivs: creature.training.ivs,
            evs: creature.training.evs,
            nature: NATURES[creature.nature].to_owned(),
            moves: creature.moves().iter().map(SavedMove::of).collect(),
        }
    }

    fn species(&self) -> Species {
        let mut species =
            Species::new(self.species.restore(), &self.types, self.hp).with_fixed_hp(self.fixed_hp);
        if let Some([_, others @ ..]) = self.base_stats {
            species = species.with_stats(others);
        }
        self.picture.iter().fold(species, Species::with_picture)
    }

    fn set(&self) -> Set {
        let moves = self.moves.iter().map(|known| &known.name.text);
        Set::new(&self.species.text)
            .with_level(self.level)
            .with_ivs(self.ivs)
            .with_evs(self.evs)
            .with_nature(&self.nature)
            .with_moves(moves)
    }
}

impl SavedMove {
    fn of(known: &Move) -> Self {
        Self {
            name: SavedName::of(known.name()),
            r#type: known.type_name().to_owned(),
            power: known.power(),
            pp: known.pp(),
            category: known.category(),
            accuracy: known.accuracy(),
            priority: known.priority(),
            effect: known.effect().to_owned(),
        }
    }

    fn restore(&self) -> Result<Move, PackError> {
        Move::new(self.name.restore(), &self.r#type, self.power, self.pp)
            .with_category(self.category)
            .with_accuracy(self.accuracy)
            .with_priority(self.priority)
            .with_effect(&self.effect)
    }
}
