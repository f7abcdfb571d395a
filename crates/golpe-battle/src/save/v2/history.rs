//! What a creature remembers until it leaves the field.

use serde::{Deserialize, Serialize};

use super::conditions::SavedNotes;
use super::{require, sparse};
use crate::rulebook::{MoveId, TypeId};
use crate::save::RestoreError;
use crate::save::names::{Named, RowName};
use crate::state::{History, MoveResult, ThisTurn};
use crate::stats::{MAX_STAGE, Stages};
use crate::team::STANDARD_MOVES;
use crate::{Category, Pack};

sparse! {
    pub(super) struct SavedHistory {
        ability_notes: SavedNotes,
        item_notes: SavedNotes,
        noted_gains: [i8; 8],
        borrowed_pp: [Option<u16>; STANDARD_MOVES],
        choice: RowName,
        last_move: RowName,
        last_move_type: RowName,
        used_moves: u8,
        attempts: u8,
        disguise: Option<u8>,
        is_transformed: bool,
        has_ended_ability: bool,
        last_result: SavedResult,
        wants_tera: bool,
        this_turn: SavedTurn,
    }
}

sparse! {
    struct SavedTurn {
        has_entered: bool,
        haste: i8,
        result: SavedResult,
        was_hurt: bool,
        last_hit: Option<(Category, u16)>,
        stats_rose: bool,
        stats_fell: bool,
        used_item: bool,
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedResult {
    #[default]
    Neither,
    Worked,
    Failed,
}

impl SavedHistory {
    pub(super) fn of(pack: &Pack, history: &History) -> Self {
        let History {
            ability_notes,
            item_notes,
            noted_gains,
            borrowed,
            choice,
            last_move,
            last_move_type,
            used_moves,
            attempts,
            disguise,
            is_transformed,
            has_ended_ability,
            last_result,
            wants_tera,
            this_turn,
        } = *history;
        Self {
            ability_notes: SavedNotes::of(pack, ability_notes),
            item_notes: SavedNotes::of(pack, item_notes),
            noted_gains: noted_gains.0,
            borrowed_pp: borrowed,
            choice: choice.name(pack),
            last_move: last_move.name(pack),
            last_move_type: last_move_type.name(pack),
            used_moves,
            attempts,
            disguise,
            is_transformed,
            has_ended_ability,
            last_result: SavedResult::of(last_result),
            wants_tera,
            this_turn: SavedTurn::of(this_turn),
        }
    }

    /// The history of a creature that knows so many moves, in a team of this size.
    pub(super) fn restore(
        &self,
        pack: &Pack,
        known: usize,
        team_size: usize,
    ) -> Result<History, RestoreError> {
        let is_possible = self.noted_gains.iter().all(|gain| (0..=2 * MAX_STAGE).contains(gain))
            && self.borrowed_pp.iter().skip(known).all(Option::is_none)
            && self.attempts <= 2
            && self.disguise.is_none_or(|member| usize::from(member) < team_size)
            && (-1..=1).contains(&self.this_turn.haste);
        require(is_possible, "a creature remembers what cannot have happened")?;
        Ok(History {
            ability_notes: self.ability_notes.restore(pack)?,
            item_notes: self.item_notes.restore(pack)?,
            noted_gains: Stages(self.noted_gains),
            borrowed: self.borrowed_pp,
            choice: MoveId::named(pack, &self.choice)?,
            last_move: MoveId::named(pack, &self.last_move)?,
            last_move_type: TypeId::named(pack, &self.last_move_type)?,
            used_moves: self.used_moves,
            attempts: self.attempts,
            disguise: self.disguise,
            is_transformed: self.is_transformed,
            has_ended_ability: self.has_ended_ability,
            last_result: self.last_result.restore(),
            wants_tera: self.wants_tera,
            this_turn: self.this_turn.restore(),
        })
    }
}

impl SavedTurn {
    fn of(turn: ThisTurn) -> Self {
        let ThisTurn {
            has_entered,
            haste,
            result,
            was_hurt,
            last_hit,
            stats_rose,
            stats_fell,
            used_item,
        } = turn;
        let result = SavedResult::of(result);
        Self { has_entered, haste, result, was_hurt, last_hit, stats_rose, stats_fell, used_item }
    }

    fn restore(&self) -> ThisTurn {
        let Self {
            has_entered,
            haste,
            result,
            was_hurt,
            last_hit,
            stats_rose,
            stats_fell,
            used_item,
        } = *self;
        let result = result.restore();
        ThisTurn {
            has_entered,
            haste,
            result,
            was_hurt,
            last_hit,
            stats_rose,
            stats_fell,
            used_item,
        }
    }
}

impl SavedResult {
    fn of(result: MoveResult) -> Self {
        match result {
            MoveResult::Neither => Self::Neither,
            MoveResult::Worked => Self::Worked,
            MoveResult::Failed => Self::Failed,
        }
    }

    fn restore(self) -> MoveResult {
        match self {
            Self::Neither => MoveResult::Neither,
            Self::Worked => MoveResult::Worked,
            Self::Failed => MoveResult::Failed,
        }
    }
}
