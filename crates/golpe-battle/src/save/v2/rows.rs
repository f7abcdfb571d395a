//! The rows of the pack that a battle needs.

use std::collections::{BTreeMap, BTreeSet};

use super::excerpt::{Excerpt, ability_at, item_at, move_at, species_at};
use super::sparse;
use crate::{
    Ability, Category, Condition, Gender, Immunity, Item, Move, Name, Pack, PackError, Rules,
    Scope, Species, Target, Type,
};

sparse! {
    pub(super) struct SavedPack {
        name: String,
        boosted_pp: bool,
        /// Those of the whole pack's moves.
        move_flags: BTreeSet<String>,
        types: Vec<SavedType>,
        moves: Vec<SavedMove>,
        abilities: Vec<SavedAbility>,
        items: Vec<SavedItem>,
        conditions: Vec<SavedCondition>,
        species: Vec<SavedSpecies>,
    }
}

sparse! {
    pub(super) struct SavedName {
        text: String,
        /// Each language's code, and the name in it.
        r#in: Vec<(String, String)>,
        aliases: Vec<String>,
    }
}

sparse! {
    struct SavedType {
        name: SavedName,
        immunities: Vec<Immunity>,
        pseudo: bool,
        thaws: bool,
        effect: String,
        /// Its multiplier against each type that is not neutral to it.
        against: BTreeMap<String, f64>,
    }
}

sparse! {
    struct SavedMove {
        name: SavedName,
        r#type: String,
        power: u32,
        pp: u32,
        /// Physical, if there is none.
        category: Option<Category>,
        accuracy: Option<u32>,
        priority: i32,
        target: Option<Target>,
        flags: Vec<String>,
        effect: String,
    }
}

sparse! {
    struct SavedAbility {
        name: SavedName,
        flags: Vec<String>,
        effect: String,
    }
}

sparse! {
    struct SavedItem {
        name: SavedName,
        power: Option<u32>,
        flags: Vec<String>,
        effect: String,
    }
}

sparse! {
    struct SavedCondition {
        name: SavedName,
        /// A creature, if there is none.
        scope: Option<Scope>,
        duration: Option<(u32, u32)>,
        extra_layers: u32,
        group: Option<String>,
        flags: Vec<String>,
        effect: String,
    }
}

sparse! {
    struct SavedSpecies {
        name: SavedName,
        types: Vec<String>,
        base_stats: [u32; 6],
        fixed_hp: Option<u32>,
        form_of: Option<String>,
        form_item: Option<String>,
        evolutions: Vec<String>,
        abilities: Vec<String>,
        tags: Vec<String>,
        picture: Option<String>,
        weight: Option<u32>,
        gender: Option<Gender>,
        effect: String,
    }
}

impl SavedPack {
    pub(super) fn of(pack: &Pack, kept: &Excerpt) -> Self {
        let move_flags: BTreeSet<_> = pack.move_flags().collect();
        Self {
            name: pack.name().to_owned(),
            boosted_pp: pack.has_boosted_pp(),
            move_flags: move_flags.into_iter().cloned().collect(),
            types: (0..pack.types().len()).map(|row| SavedType::of(pack, row)).collect(),
            moves: kept.among(pack.moves(), move_at).map(SavedMove::of).collect(),
            abilities: kept.among(pack.abilities(), ability_at).map(SavedAbility::of).collect(),
            items: kept.among(pack.items(), item_at).map(SavedItem::of).collect(),
            conditions: pack.conditions().iter().map(SavedCondition::of).collect(),
            species: kept.among(pack.species(), species_at).map(SavedSpecies::of).collect(),
        }
    }

    pub(super) fn restore(&self) -> Result<Pack, PackError> {
        let mut pack = Pack::builder(&self.name, Rules::Standard);
        pack.set_full(true);
        pack.set_boosted_pp(self.boosted_pp);
        pack.set_excerpt(self.move_flags.iter().cloned().collect());
        self.types.iter().try_for_each(|saved| pack.add_type(saved.restore()?))?;
        for attacking in &self.types {
            for (defending, &multiplier) in &attacking.against {
                pack.set_multiplier(&attacking.name.text, defending, multiplier)?;
            }
        }
        self.moves.iter().try_for_each(|saved| pack.add_move(saved.restore()?))?;
        self.abilities.iter().try_for_each(|saved| pack.add_ability(saved.restore()?))?;
        self.items.iter().try_for_each(|saved| pack.add_item(saved.restore()?))?;
        self.conditions.iter().try_for_each(|saved| pack.add_condition(saved.restore()?))?;
        self.species.iter().try_for_each(|saved| pack.add_species(saved.restore()?))?;
        Ok(pack.build())
    }
}

impl SavedName {
    pub(super) fn of(name: &Name) -> Self {
        Self {
            text: name.to_string(),
            r#in: name.translations().map(|(code, text)| (code.into(), text.into())).collect(),
            aliases: name.aliases().map(str::to_owned).collect(),
        }
    }

    pub(super) fn restore(&self) -> Name {
        let translate =
            |name: Name, (code, text): &(String, String)| name.with_translation(code, text);
        let translated = self.r#in.iter().fold(Name::new(&self.text), translate);
        self.aliases.iter().fold(translated, Name::with_alias)
    }
}

impl SavedType {
    fn of(pack: &Pack, row: usize) -> Self {
        let saved = &pack.types()[row];
        let cells = pack.types().iter().zip(pack.chart_row(row));
        let cells = cells.map(|(defending, cell)| (defending.name().to_string(), cell.value()));
        Self {
            name: SavedName::of(saved.name()),
            immunities: saved.immunities().to_vec(),
            pseudo: saved.is_pseudo(),
            thaws: saved.thaws(),
            effect: saved.effect().to_owned(),
            against: cells.filter(|(_, multiplier)| *multiplier != 1.0).collect(),
        }
    }

    fn restore(&self) -> Result<Type, PackError> {
        Type::new(self.name.restore())
            .with_immunities(self.immunities.iter().copied())
            .with_pseudo(self.pseudo)
            .with_thawing(self.thaws)
            .with_effect(&self.effect)
    }
}

impl SavedMove {
    fn of(saved: &Move) -> Self {
        Self {
            name: SavedName::of(saved.name()),
            r#type: saved.type_name().to_owned(),
            power: saved.power(),
            pp: saved.pp(),
            category: Some(saved.category()).filter(|&category| category != Category::Physical),
            accuracy: saved.accuracy(),
            priority: saved.priority(),
            target: saved.target(),
            flags: saved.flags().to_vec(),
            effect: saved.effect().to_owned(),
        }
    }

    fn restore(&self) -> Result<Move, PackError> {
        Move::new(self.name.restore(), &self.r#type, self.power, self.pp)
            .with_category(self.category.unwrap_or(Category::Physical))
            .with_accuracy(self.accuracy)
            .with_priority(self.priority)
            .with_target(self.target)
            .with_flags(&self.flags)
            .with_effect(&self.effect)
    }
}

impl SavedAbility {
    fn of(saved: &Ability) -> Self {
        Self {
            name: SavedName::of(saved.name()),
            flags: saved.flags().to_vec(),
            effect: saved.effect().to_owned(),
        }
    }

    fn restore(&self) -> Result<Ability, PackError> {
        Ability::new(self.name.restore()).with_flags(&self.flags).with_effect(&self.effect)
    }
}

impl SavedItem {
    fn of(saved: &Item) -> Self {
        Self {
            name: SavedName::of(saved.name()),
            power: saved.power(),
            flags: saved.flags().to_vec(),
            effect: saved.effect().to_owned(),
        }
    }

    fn restore(&self) -> Result<Item, PackError> {
        Item::new(self.name.restore())
            .with_power(self.power)
            .with_flags(&self.flags)
            .with_effect(&self.effect)
    }
}

impl SavedCondition {
    fn of(saved: &Condition) -> Self {
        Self {
            name: SavedName::of(saved.name()),
            scope: Some(saved.scope()).filter(|&scope| scope != Scope::Creature),
            duration: saved.duration().map(|turns| turns.into_inner()),
            extra_layers: saved.layers() - 1,
            group: saved.group().map(str::to_owned),
            flags: saved.flags().to_vec(),
            effect: saved.effect().to_owned(),
        }
    }

    fn restore(&self) -> Result<Condition, PackError> {
        let condition = Condition::new(self.name.restore(), self.scope.unwrap_or(Scope::Creature))
            .with_duration(self.duration.map(|(least, most)| least..=most))
            .with_layers(self.extra_layers.saturating_add(1))
            .with_flags(&self.flags);
        self.group.iter().fold(condition, Condition::with_group).with_effect(&self.effect)
    }
}

impl SavedSpecies {
    fn of(saved: &Species) -> Self {
        Self {
            name: SavedName::of(saved.name()),
            types: saved.types().to_vec(),
            base_stats: saved.base_stats().unwrap_or_default(),
            fixed_hp: saved.fixed_hp(),
            form_of: saved.form_of().map(str::to_owned),
            form_item: saved.form_item().map(str::to_owned),
            evolutions: saved.evolutions().to_vec(),
            abilities: saved.abilities().to_vec(),
            tags: saved.tags().to_vec(),
            picture: saved.picture().map(str::to_owned),
            weight: saved.weight(),
            gender: saved.gender(),
            effect: saved.effect().to_owned(),
        }
    }

    fn restore(&self) -> Result<Species, PackError> {
        let [hp, other_stats @ ..] = self.base_stats;
        let mut species = Species::new(self.name.restore(), &self.types, hp)
            .with_stats(other_stats)
            .with_fixed_hp(self.fixed_hp)
            .with_evolutions(&self.evolutions)
            .with_abilities(&self.abilities)
            .with_tags(&self.tags)
            .with_weight(self.weight)
            .with_gender(self.gender);
        species = self.form_of.iter().fold(species, Species::with_form_of);
        species = self.form_item.iter().fold(species, Species::with_form_item);
        species = self.picture.iter().fold(species, Species::with_picture);
        species.with_effect(&self.effect)
    }
}
