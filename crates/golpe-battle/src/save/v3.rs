//! Format 3, for battles with secrets: a save of another format, and what each side has shown and seen.

use serde::{Deserialize, Serialize};

use super::names::{Named, RowName, required};
use super::{RestoreError, damaged, require, v1, v2};
use crate::rulebook::{AbilityId, ConditionId, ItemId, MoveId, Origin, TypeId};
use crate::secrets::{
    Disguise, FULL_HEALTH, Health, Knowledge, MOST_PROLONGED, Secrets, Seen, Usual, UsualSets,
};
use crate::state::Slot;
use crate::team::{MAX_MEMBERS, most_moves};
use crate::{Battle, Event, Pack, Side, Status, Team};

pub(super) const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    version: u32,
    battle: Inner,
    sides: [SavedSide; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Inner {
    Format1(Box<v1::Save>),
    Format2(Box<v2::Save>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSide {
    /// The events that it has seen. All else is what its foe knows of it.
    events: Vec<Event>,
    order: Vec<u8>,
    members: Vec<SavedMember>,
    /// A list of one, since a creature can be given no ability at all.
    given_ability: Option<[RowName; 1]>,
    disguise: Option<SavedDisguise>,
    prolonged: Vec<(RowName, i16)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMember {
    seen: SavedSeen,
    usual_moves: Vec<RowName>,
    usual_ability: RowName,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSeen {
    /// Each with the PP that it has spent.
    moves: Vec<(RowName, u16)>,
    ability: RowName,
    item: RowName,
    last_look: Option<SavedHealth>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHealth {
    percent: u16,
    status: Option<Status>,
    invented_status: RowName,
    status_turns: u8,
    wakes_on: u8,
    tera_type: RowName,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDisguise {
    like: u8,
    of_model: SavedSeen,
    of_wearer: SavedSeen,
}

impl Save {
    pub(super) fn of(battle: &Battle, secrets: &Secrets) -> Self {
        let spare = Side::BOTH.map(|side| {
            let team = &battle.teams[side as usize];
            let sets = (0..team.members().len())
                .map(|member| secrets.usual[side as usize].of(team, member));
            let rows = |usual: &Usual| {
                let moves = usual.moves.iter().copied().map(Origin::Move);
                moves.chain([Origin::Ability(usual.ability)]).collect::<Vec<_>>()
            };
            sets.flat_map(rows).collect()
        });
        let inner = if battle.teams[0].pack().is_full() {
            Inner::Format2(Box::new(v2::Save::of(battle, &spare)))
        } else {
            Inner::Format1(Box::new(v1::Save::of(battle, &spare)))
        };
        let sides =
            Side::BOTH.map(|side| SavedSide::of(&battle.teams[side as usize], secrets, side));
        Self { version: VERSION, battle: inner, sides }
    }

    pub(super) fn restore(self) -> Result<Battle, RestoreError> {
        let battle = match self.battle {
            Inner::Format1(save) => save.restore()?,
            Inner::Format2(save) => save.restore()?,
        };
        let [a, b] = self.sides;
        let knowledge = [a.knowledge(&battle, Side::A)?, b.knowledge(&battle, Side::B)?];
        let usual = [a.usual(battle.teams[0].pack())?, b.usual(battle.teams[1].pack())?];
        let secrets = Secrets::new(knowledge, [a.events, b.events], usual);
        Ok(Battle { secrets: Some(Box::new(secrets)), ..battle })
    }
}

impl SavedSide {
    fn of(team: &Team, secrets: &Secrets, side: Side) -> Self {
        let pack = team.pack();
        let Knowledge { order, count, seen, given_ability, disguise, prolonged, is_newcomer: _ } =
            &secrets.knowledge[side as usize];
        let member = |index: usize| {
            let Usual { moves, ability } = secrets.usual[side as usize].of(team, index);
            SavedMember {
                seen: SavedSeen::of(&seen[index], pack),
                usual_moves: moves.iter().map(|id| id.name(pack)).collect(),
                usual_ability: ability.name(pack),
            }
        };
        let saved_disguise = |Disguise { like, of_model, of_wearer }: &Disguise| SavedDisguise {
            like: *like,
            of_model: SavedSeen::of(of_model, pack),
            of_wearer: SavedSeen::of(of_wearer, pack),
        };
        let prolonged = prolonged.iter().filter(|(id, _)| id.is_some());
        Self {
            events: secrets.events[side as usize].clone(),
            order: order[..usize::from(*count)].to_vec(),
            members: (0..team.members().len()).map(member).collect(),
            given_ability: given_ability.map(|id| [id.name(pack)]),
            disguise: disguise.as_ref().map(saved_disguise),
            prolonged: prolonged.map(|(id, turns)| (id.name(pack), *turns)).collect(),
        }
    }

    fn knowledge(&self, battle: &Battle, side: Side) -> Result<Knowledge, RestoreError> {
        let team = &battle.teams[side as usize];
        let (pack, size) = (team.pack(), team.members().len());
        require(self.members.len() == size, "what was seen is of another team")?;
        let mut knowledge = Knowledge::default();
        for &identity in &self.order {
            let is_new =
                usize::from(identity) < size && knowledge.index_of(identity.into()).is_none();
            require(is_new, "a member was seen that is not in the team")?;
            knowledge.order[usize::from(knowledge.count)] = identity;
            knowledge.count += 1;
        }
        for (seen, saved) in knowledge.seen.iter_mut().zip(&self.members) {
            *seen = saved.seen.restore(pack)?;
        }
        knowledge.given_ability =
            self.given_ability.as_ref().map(|[name]| AbilityId::named(pack, name)).transpose()?;
        if let Some(SavedDisguise { like, of_model, of_wearer }) = &self.disguise {
            let is_another = usize::from(*like) != battle.state[Slot::of(side)].member();
            require(pack.is_full() && is_another, "a creature cannot have this disguise")?;
            knowledge.disguise = Some(Disguise {
                like: *like,
                of_model: of_model.restore(pack)?,
                of_wearer: of_wearer.restore(pack)?,
            });
        }
        let active = knowledge.active_identity(&battle.state, side);
        require(knowledge.index_of(active).is_some(), "a creature on the field has not been seen")?;
        require(self.prolonged.len() <= MOST_PROLONGED, "too many conditions are prolonged")?;
        for (place, (name, turns)) in knowledge.prolonged.iter_mut().zip(&self.prolonged) {
            require(turns.unsigned_abs() <= u8::MAX.into(), "a condition is prolonged too far")?;
            *place = (required(pack, name)?, *turns);
        }
        Ok(knowledge)
    }

    fn usual(&self, pack: &Pack) -> Result<UsualSets, RestoreError> {
        let usual = |saved: &SavedMember| {
            let moves = saved.usual_moves.iter().map(|name| row_of_move(pack, name));
            Ok(Usual {
                moves: moves.collect::<Result<_, _>>()?,
                ability: AbilityId::named(pack, &saved.usual_ability)?,
            })
        };
        self.members.iter().take(MAX_MEMBERS).map(usual).collect()
    }
}

fn row_of_move(pack: &Pack, name: &RowName) -> Result<MoveId, RestoreError> {
    pack.move_index(name.as_deref().unwrap_or_default()).map(MoveId::of_row).map_err(damaged)
}

impl SavedSeen {
    fn of(seen: &Seen, pack: &Pack) -> Self {
        let health = |Health { percent, status, status_turns, wakes_on, tera_type }| SavedHealth {
            percent,
            status: status.status(),
            invented_status: status.name(pack),
            status_turns,
            wakes_on,
            tera_type: tera_type.name(pack),
        };
        Self {
            moves: seen.known_moves().map(|id| id.name(pack)).zip(seen.spent_pp).collect(),
            ability: seen.ability.name(pack),
            item: seen.item.name(pack),
            last_look: seen.last_look.map(health),
        }
    }

    fn restore(&self, pack: &Pack) -> Result<Seen, RestoreError> {
        require(
            self.moves.len() <= most_moves(pack.rules()),
            "a creature has shown too many moves",
        )?;
        let mut seen = Seen {
            ability: AbilityId::named(pack, &self.ability)?,
            item: ItemId::named(pack, &self.item)?,
            last_look: self.last_look.as_ref().map(|health| health.restore(pack)).transpose()?,
            ..Seen::default()
        };
        for (place, (name, spent)) in self.moves.iter().enumerate() {
            (seen.moves[place], seen.spent_pp[place]) = (row_of_move(pack, name)?, *spent);
        }
        Ok(seen)
    }
}

impl SavedHealth {
    fn restore(&self, pack: &Pack) -> Result<Health, RestoreError> {
        require(self.percent <= FULL_HEALTH, "a creature has more than all its HP")?;
        let invented = ConditionId::named(pack, &self.invented_status)?;
        Ok(Health {
            percent: self.percent,
            status: self.status.map_or(invented, ConditionId::of_status),
            status_turns: self.status_turns,
            wakes_on: self.wakes_on,
            tera_type: TypeId::named(pack, &self.tera_type)?,
        })
    }
}
