use std::sync::Arc;

use crate::action::Action;
use crate::rulebook::{
    AbilityId, Form, ItemId, Memory, MoveId, Origin, Rulebook, SpeciesId, TypeId,
};
use crate::state::{Body, Member, Ready};
use crate::stats::Training;
use crate::{Ability, Gender, Item, Move, Name, Pack, PackError, Rules, Species, Stat};

/// A member of a team: everything about it that a battle does not change.
#[derive(Debug, Clone)]
pub struct Creature {
    pub(super) name: Name,
    pub(super) species: Arc<Species>,
    // Its rows are shared, so that a creature can join one team after another at little cost.
    moves: Arc<Vec<Move>>,
    ability: Option<Arc<Ability>>,
    item: Option<Arc<Item>>,
    pub(super) tera_type: Option<String>,
    pub(super) gender: Gender,
    /// The ability that its set gave, as written, if the rules do not play it.
    pub(crate) unused_ability: Option<String>,
    pub(crate) training: Training,
    pub(crate) nature: usize,
    /// What the engine starts it from: as a member of its team, and each time that it enters.
    pub(crate) fresh: Member,
    pub(crate) body: Body,
    pub(crate) ready: Ready,
    /// What its rows need a battle to remember.
    pub(crate) memory: Memory,
}

impl Creature {
    /// A creature that knows no move yet, and has no ability or item.
    pub(super) fn new(
        pack: &Pack,
        species: &Species,
        training: Training,
        nature: usize,
    ) -> Result<Self, PackError> {
        Self::of_shared(pack, Arc::new(species.clone()), training, nature)
    }

    pub(super) fn of_shared(
        pack: &Pack,
        species: Arc<Species>,
        training: Training,
        nature: usize,
    ) -> Result<Self, PackError> {
        let (book, form) = (pack.rulebook(), Form::outline(pack, &species)?);
        let stats = match pack.rules() {
            Rules::Standard => trained_stats(&form, &training, nature),
            Rules::Classic => [form.fixed_hp.unwrap_or(species.hp()) as u16, 1, 1, 1, 1, 1, 1, 1],
        };
        let id = SpeciesId::of_row(pack.species_index(species.name().as_str())?);
        let types = [form.types[0], form.types[1], TypeId::NONE];
        let mut moves = [MoveId::NONE; _];
        moves[Action::STRUGGLE.index()] = book.last_resort;
        let hp = stats[Stat::Hp as usize];
        let mut creature = Self {
            name: species.name().clone(),
            species,
            moves: Arc::default(),
            ability: None,
            item: None,
            tera_type: None,
            gender: Gender::Genderless,
            unused_ability: None,
            training,
            nature,
            fresh: Member { hp, max_hp: hp, form: id, ..Member::default() },
            body: Body {
                stats,
                moves,
                types,
                form: id,
                ability: AbilityId::NONE,
                tera_type: TypeId::NONE,
                level: training.level as u8,
                has_fussy_move: false,
            },
            ready: Ready::default(),
            memory: book.script(Origin::Species(id)).memory,
        };
        creature.derive(book);
        Ok(creature)
    }

    /// Brings what is derived up to date, after a change to its rows.
    pub(crate) fn derive(&mut self, book: &Rulebook) {
        self.ready = Ready::new(book, &self.body, self.fresh.item);
    }

    /// Gives it what only the full rules play.
    pub(super) fn equip(
        &mut self,
        pack: &Pack,
        ability: Option<Ability>,
        item: Option<Item>,
        tera_type: Option<String>,
    ) -> Result<(), PackError> {
        if let Some(ability) = &ability {
            self.body.ability = AbilityId::of_row(pack.ability_index(ability.name().as_str())?);
            self.fresh.ability = self.body.ability;
        }
        if let Some(item) = &item {
            self.fresh.item = ItemId::of_row(pack.item_index(item.name().as_str())?);
        }
        if let Some(name) = &tera_type {
            self.body.tera_type = TypeId::of_row(pack.type_index(name)?);
        }
        let rows = [
            Origin::Ability(self.body.ability),
            Origin::Item(self.fresh.item),
            Origin::Type(self.body.tera_type),
        ];
        for row in rows {
            self.memory |= pack.rulebook().script(row).memory;
        }
        self.derive(pack.rulebook());
        self.ability = ability.map(Arc::new);
        self.item = item.map(Arc::new);
        self.tera_type = tera_type;
        Ok(())
    }

    /// This creature as `pack` has its species, its ability and its item, knowing no move.
    pub(crate) fn in_pack(&self, pack: &Pack) -> Result<Self, PackError> {
        let species = pack.find_species(self.species.name().as_str())?;
        let mut creature = Self::new(pack, species, self.training, self.nature)?;
        creature.unused_ability.clone_from(&self.unused_ability);
        if pack.is_full() {
            let ability =
                self.ability.as_ref().map(|own| pack.find_ability(own.name().as_str()).cloned());
            let item = self.item.as_ref().map(|own| pack.find_item(own.name().as_str()).cloned());
            creature.equip(
                pack,
                ability.transpose()?,
                item.transpose()?,
                self.tera_type.clone(),
            )?;
            creature.gender = self.gender;
        }
        Ok(creature)
    }

    /// Teaches it a move of `pack`, or the one that its species knows in that one's place.
    pub(crate) fn learn(&mut self, pack: &Pack, known: &Move) -> Result<(), PackError> {
        let book = pack.rulebook();
        let listed = MoveId::of_row(pack.move_index(known.name().as_str())?);
        let instead = &book.script(Origin::Species(self.body.form)).declared.knows_instead;
        let id =
            instead.iter().find(|(_, replaced)| *replaced == listed).map_or(listed, |(id, _)| *id);
        self.know(pack, id.row().map_or(known, |row| &pack.moves()[row]), id);
        Ok(())
    }

    /// Gives it the move of `pack` that has this id, whatever its species.
    pub(super) fn know(&mut self, pack: &Pack, known: &Move, id: MoveId) {
        let (place, data) = (self.moves.len(), &pack.rulebook().moves[id.index()]);
        self.body.moves[place] = id;
        self.body.has_fussy_move |= data.is_fussy();
        self.fresh.set_pp(place, data.max_pp);
        self.memory |= data.script.memory;
        Arc::make_mut(&mut self.moves).push(known.clone());
    }

    /// The stats that it has in a form.
    pub(crate) fn stats_as(&self, form: &Form) -> [u16; 8] {
        trained_stats(form, &self.training, self.nature)
    }

    /// A creature of its level with no type and base stats of 80, to rate moves against.
    pub(super) fn sparring_partner(&self, book: &Rulebook) -> Self {
        let training = Training { level: self.training.level, ..Training::DEFAULT };
        let mut partner = self.clone();
        partner.body.stats =
            trained_stats(&Form { base_stats: [80; 6], ..Form::default() }, &training, 0);
        partner.body.types = [TypeId::NONE; _];
        partner.body.ability = AbilityId::NONE;
        let hp = partner.body.stats[Stat::Hp as usize];
        partner.fresh = Member { hp, max_hp: hp, form: self.body.form, ..Member::default() };
        partner.derive(book);
        partner
    }

    /// Its species' name, numbered if the team has an earlier one of the kind: `Rowlet (2)`.
    ///
    /// Under the full rules it is the name that its set gave, which may be that of a cosmetic form, or of
    /// the species that its item turned into a form.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Its species.
    pub fn species(&self) -> &Species {
        &self.species
    }

    /// The ability that it starts with. Only the full rules give it one.
    pub fn ability(&self) -> Option<&Ability> {
        self.ability.as_deref()
    }

    /// The item that it starts with. Only the full rules give it one.
    pub fn item(&self) -> Option<&Item> {
        self.item.as_deref()
    }

    /// The name of its Tera type. Only the full rules give it one.
    pub fn tera_type(&self) -> Option<&str> {
        self.tera_type.as_deref()
    }

    /// Its gender. Without the full rules every creature is genderless.
    pub fn gender(&self) -> Gender {
        self.gender
    }

    /// Its level, which means nothing under classic rules.
    pub fn level(&self) -> u32 {
        self.training.level
    }

    /// Its HP when unhurt.
    pub fn max_hp(&self) -> u32 {
        self.fresh.max_hp.into()
    }

    /// A stat before any stage. Under classic rules only HP means anything.
    pub fn stat(&self, stat: Stat) -> u32 {
        self.body.stats[stat as usize].into()
    }

    /// The moves that it knows. [`Choice::Move`](crate::Choice::Move) is an index into these.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The PP that the move in a slot starts with; 0 for an empty slot.
    pub fn max_pp(&self, slot: usize) -> u32 {
        self.fresh.pp.get(slot).map_or(0, |&pp| pp.into())
    }
}

/// Indexed by [`Stat`].
fn trained_stats(form: &Form, training: &Training, nature: usize) -> [u16; 8] {
    let [hp, attack, defense, sp_attack, sp_defense, speed] =
        training.stats(form.base_stats, nature);
    [form.fixed_hp.unwrap_or(hp), attack, defense, sp_attack, sp_defense, speed, 1, 1]
        .map(|stat| stat as u16)
}
