use std::sync::Arc;

use crate::action::Action;
use crate::effect::{Effect, Recoil};
use crate::pack::Multiplier;
use crate::stats::Training;
use crate::{
    Ability, Category, Gender, Immunity, Item, Move, Name, Pack, PackError, Rules, Species, Stat,
};

/// An accuracy that no stage brings below 100.
const SURE: u32 = 300;

/// A member of a team: everything about it that a battle does not change.
#[derive(Debug, Clone)]
pub struct Creature {
    pub(super) name: Name,
    species: Arc<Species>,
    moves: Vec<Move>,
    pub(super) ability: Option<Ability>,
    pub(super) item: Option<Item>,
    pub(super) tera_type: Option<String>,
    pub(super) gender: Gender,
    pub(crate) training: Training,
    pub(crate) nature: usize,
    pub(crate) max_hp: u16,
    /// Indexed by [`Stat`]. All but HP are 1 under classic rules, which have no use for them.
    pub(crate) stats: [u32; 8],
    /// One for each of `moves`, and last Struggle.
    pub(crate) attacks: Vec<Attack>,
    /// Indexed by [`Action`].
    pub(crate) priorities: [i8; Action::COUNT],
    /// The combined multiplier of each attacking type, and last that of having none.
    pub(crate) taken: Vec<Multiplier>,
    immunities: u8,
}

/// A move as one creature uses it, with its names looked up.
#[derive(Debug, Clone)]
pub(crate) struct Attack {
    pub effect: Effect,
    pub power: u32,
    pub max_pp: u16,
    pub type_index: usize,
    pub category: Category,
    pub attack_stat: Stat,
    pub defense_stat: Stat,
    /// In percent; [`SURE`] for a move that never misses.
    pub accuracy: u32,
    pub stab: bool,
    /// Whether it needs no target.
    pub is_on_user: bool,
}

impl Attack {
    pub(crate) fn new(pack: &Pack, user: &Species, used: &Move) -> Result<Self, PackError> {
        let type_index = pack.type_index(used.type_name())?;
        let (category, stab) = (used.category(), user.shares_type(used));
        let mut effect = used.effect.clone();
        effect.thaws_target |= category != Category::Status && pack.types()[type_index].thaws();
        let (attack_stat, defense_stat) = match category {
            Category::Special => (Stat::SpAttack, Stat::SpDefense),
            _ => (Stat::Attack, Stat::Defense),
        };
        Ok(Self {
            power: used.power(),
            max_pp: (if pack.has_boosted_pp() { used.pp() * 8 / 5 } else { used.pp() }) as u16,
            type_index,
            category,
            attack_stat: effect.attack_stat.unwrap_or(attack_stat),
            defense_stat: effect.defense_stat.unwrap_or(defense_stat),
            accuracy: used.accuracy().filter(|_| !(stab && effect.sure_with_stab)).unwrap_or(SURE),
            stab,
            is_on_user: category == Category::Status
                && effect.riders.iter().all(|rider| rider.deed.is_on_user()),
            effect,
        })
    }

    fn struggle(pack: &Pack) -> Self {
        Self {
            effect: Effect { recoil: Some(Recoil::OfMaxHp(25)), ..Effect::default() },
            power: 50,
            max_pp: 0,
            type_index: pack.types().len(),
            category: Category::Physical,
            attack_stat: Stat::Attack,
            defense_stat: Stat::Defense,
            accuracy: SURE,
            stab: false,
            is_on_user: false,
        }
    }
}

impl Creature {
    /// A creature that knows no move yet.
    pub(super) fn new(
        pack: &Pack,
        species: &Species,
        training: Training,
        nature: usize,
    ) -> Result<Self, PackError> {
        let mut stats = [1; 8];
        match species.base_stats().filter(|_| pack.rules() == Rules::Standard) {
            Some(base) => stats[..6].copy_from_slice(&training.stats(base, nature)),
            None => stats[0] = species.hp(),
        }
        stats[0] = species.fixed_hp().unwrap_or(stats[0]);

        let mut taken = vec![Multiplier::NEUTRAL; pack.types().len() + 1];
        let mut immunities = 0;
        for name in species.types() {
            let own = pack.type_index(name)?;
            for (attacking, total) in taken[..pack.types().len()].iter_mut().enumerate() {
                *total = total.times(pack.chart_row(attacking)[own]);
            }
            pack.types()[own].immunities().iter().for_each(|&from| immunities |= 1 << from as u8);
        }
        Ok(Self {
            name: species.name().clone(),
            species: Arc::new(species.clone()),
            moves: Vec::new(),
            ability: None,
            item: None,
            tera_type: None,
            gender: Gender::Genderless,
            training,
            nature,
            max_hp: stats[0] as u16,
            stats,
            attacks: vec![Attack::struggle(pack)],
            priorities: std::array::from_fn(|action| Action::at(action).base_priority()),
            taken,
            immunities,
        })
    }

    /// This creature as `pack` has its species, knowing no move.
    pub(crate) fn in_pack(&self, pack: &Pack) -> Result<Self, PackError> {
        let species = pack.find_species(self.species.name().as_str())?;
        Self::new(pack, species, self.training, self.nature)
    }

    pub(crate) fn learn(&mut self, pack: &Pack, known: &Move) -> Result<(), PackError> {
        let slot = self.moves.len();
        self.attacks.insert(slot, Attack::new(pack, &self.species, known)?);
        self.priorities[slot] = known.priority() as i8;
        self.moves.push(known.clone());
        Ok(())
    }

    /// A creature of its level with no type and base stats of 80, to rate moves against.
    pub(super) fn sparring_partner(&self) -> Self {
        let training = Training { level: self.training.level, ..Training::DEFAULT };
        let mut partner = self.clone();
        partner.stats[..6].copy_from_slice(&training.stats([80; 6], 0));
        partner.max_hp = partner.stats[0] as u16;
        partner.taken.fill(Multiplier::NEUTRAL);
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
        self.ability.as_ref()
    }

    /// The item that it starts with. Only the full rules give it one.
    pub fn item(&self) -> Option<&Item> {
        self.item.as_ref()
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
        self.max_hp.into()
    }

    /// A stat before any stage. Under classic rules only HP means anything.
    pub fn stat(&self, stat: Stat) -> u32 {
        self.stats[stat as usize]
    }

    /// The moves that it knows. [`Choice::Move`](crate::Choice::Move) is an index into these.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The PP that the move in a slot starts with; 0 for an empty slot.
    pub fn max_pp(&self, slot: usize) -> u32 {
        self.attacks.get(slot).map_or(0, |attack| attack.max_pp.into())
    }

    /// The attack for a move's slot or for Struggle.
    #[inline]
    pub(crate) fn attack(&self, action: Action) -> &Attack {
        &self.attacks[action.index().min(self.attacks.len() - 1)]
    }

    #[inline]
    pub(crate) fn is_immune(&self, from: Immunity) -> bool {
        self.immunities & 1 << from as u8 != 0
    }
}
