use golpe_odds::Dice;

use crate::state::{Member, SideState, State, Step};
use crate::{Battle, Creature, Outcome, Rules, Side, Status, Team, Who};

golpe_text::coded! {
    /// Why a battle cannot start so.
    pub enum SetupError {
        DifferentPacks = "different_packs": "the two teams play by different rules or charts",
        NoSuchMember { member: usize } = "no_such_member": "the team has no member at index {member}",
        NoSuchSlot { slot: usize } = "no_such_slot": "the creature has no move at index {slot}",
        OverMaximum { value: u32, most: u32 } = "over_maximum":
            "{value} is more than the maximum of {most}",
        ImpossibleStatus = "impossible_status": "the rules or the creature's type forbid this status",
        NobodyStanding = "nobody_standing": "each side needs a creature with HP",
    }
}

/// A battle about to start, whose creatures may be hurt, tired or ailing from an earlier one.
///
/// Each side leads with its first creature that has HP.
#[derive(Debug, Clone)]
pub struct Setup {
    pub(crate) teams: [Team; 2],
    pub(crate) sides: [SideState; 2],
}

impl Setup {
    /// Two teams of one pack, unhurt.
    pub fn new(a: &Team, b: &Team) -> Result<Self, SetupError> {
        if !a.pack().plays_like(b.pack()) {
            return Err(SetupError::DifferentPacks);
        }
        let sides = [a, b].map(|team| SideState::fresh(team.members()));
        Ok(Self { teams: [a.clone(), b.clone()], sides })
    }

    /// Sets a creature's HP; 0 has it fainted.
    pub fn with_hp(mut self, who: Who, hp: u32) -> Result<Self, SetupError> {
        let hp = at_most(hp, self.creature(who)?.max_hp())?;
        self.sides[who.side as usize].set_hp(who.member, hp);
        Ok(self)
    }

    /// Sets the PP left in one of a creature's moves.
    pub fn with_pp(mut self, who: Who, slot: usize, pp: u32) -> Result<Self, SetupError> {
        let creature = self.creature(who)?;
        creature.moves().get(slot).ok_or(SetupError::NoSuchSlot { slot })?;
        let pp = at_most(pp, creature.max_pp(slot))?;
        self.sides[who.side as usize].set_pp(who.member, slot, pp);
        Ok(self)
    }

    /// Gives a creature a status, as if it had just gained it.
    pub fn with_status(mut self, who: Who, status: Status) -> Result<Self, SetupError> {
        let is_classic = self.teams[0].pack().rules() == Rules::Classic;
        if self.creature(who)?.is_immune(status.prevented_by()) || is_classic {
            return Err(SetupError::ImpossibleStatus);
        }
        self.sides[who.side as usize].status[who.member] = Some(status);
        Ok(self)
    }

    /// Starts the battle.
    pub fn start(self, seed: u64) -> Result<Battle, SetupError> {
        let mut state = State { step: Step::Choose, turn: 0, sides: self.sides };
        for side in Side::BOTH {
            let leader = state[side].hp.iter().position(|&hp| hp > 0);
            state[side].active = Member::at(leader.ok_or(SetupError::NobodyStanding)?);
        }
        if state.is_drawn(self.teams[0].pack().rules()) {
            state.step = Step::Over(Outcome::Draw);
        }
        Ok(Battle::starting(self.teams, state, Dice::new(seed)))
    }

    fn creature(&self, Who { side, member }: Who) -> Result<&Creature, SetupError> {
        self.teams[side as usize].members().get(member).ok_or(SetupError::NoSuchMember { member })
    }
}

fn at_most(value: u32, most: u32) -> Result<u16, SetupError> {
    if value <= most { Ok(value as u16) } else { Err(SetupError::OverMaximum { value, most }) }
}
