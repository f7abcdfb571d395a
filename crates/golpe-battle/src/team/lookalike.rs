//! Creatures that look like others, and have only what they are given.

use std::sync::Arc;

use super::{Creature, MAX_MOVES, Team, check, moveset};
use crate::Pack;
use crate::RowKind;
use crate::rulebook::{AbilityId, ItemId, MoveId, TypeId};
use crate::stats::Training;

/// Nothing shows how a creature was trained, so it is taken to be evenly.
const EVEN_EVS: [u32; 6] = [85; 6];
const NEUTRAL_NATURE: usize = 0;

/// The rows that a creature brings to a battle. Any of them may be none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Outfit {
    pub moves: [MoveId; MAX_MOVES],
    pub ability: AbilityId,
    pub item: ItemId,
    pub tera_type: TypeId,
}

impl Creature {
    /// A creature with this one's species, level and gender, and nothing else of it. `pack` is its own.
    pub(crate) fn lookalike(&self, pack: &Pack, outfit: &Outfit) -> Self {
        const IN_PACK: &str = "a creature's rows are in its own pack";
        let training = Training { level: self.level(), evs: EVEN_EVS, ..Training::DEFAULT };
        let mut lookalike =
            Self::of_shared(pack, Arc::clone(&self.species), training, NEUTRAL_NATURE)
                .expect(IN_PACK);
        lookalike.gender = self.gender;
        let ability = outfit.ability.row().map(|row| pack.abilities()[row].clone());
        let item = outfit.item.row().map(|row| pack.items()[row].clone());
        let tera_type = outfit.tera_type.row().map(|row| pack.types()[row].name().to_string());
        lookalike.equip(pack, ability, item, tera_type).expect(IN_PACK);
        for row in outfit.moves.into_iter().map_while(MoveId::row) {
            lookalike.know(pack, &pack.moves()[row], MoveId::of_row(row));
        }
        lookalike
    }

    /// A copy of a lookalike, without the number that told it from the others of its team.
    pub(crate) fn unnumbered(&self) -> Self {
        let mut copy = self.clone();
        copy.name = self.species().name().clone();
        copy
    }

    pub(crate) fn with_max_hp(mut self, max_hp: u16) -> Self {
        (self.fresh.hp, self.fresh.max_hp) = (max_hp, max_hp);
        self.body.stats[crate::Stat::Hp as usize] = max_hp;
        self
    }

    /// The moves that it would have if it were given by name alone.
    pub(crate) fn usual_moves(&self, pack: &Pack) -> Vec<MoveId> {
        let mut moves: Vec<_> =
            self.species().moveset().filter_map(|name| pack.get_move(name)).collect();
        if moves.is_empty() {
            moves = moveset::default(pack, self, &mut Vec::new()).unwrap_or_default();
        }
        let playable = moves.into_iter().filter(|known| known.is_supported());
        playable
            .filter_map(|known| pack.position(RowKind::Move, known.name().as_str()))
            .map(MoveId::of_row)
            .collect()
    }
}

impl Team {
    /// One to six creatures of `pack`, which are not checked.
    pub(crate) fn of_creatures(pack: &Pack, mut members: Vec<Creature>) -> Self {
        check::tell_apart(&mut members);
        Self { pack: pack.clone(), members: members.into(), warnings: [].into() }
    }
}
