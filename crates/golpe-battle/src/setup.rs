use golpe_odds::Dice;

use crate::matchup::Matchup;
use crate::rulebook::{ConditionId, Memory};
use crate::secrets::{Knowledge, Secrets};
use crate::state::{SideState, State};
use crate::{Battle, Creature, Rules, Status, Team, Who};

golpe_text::coded! {
    /// Why a battle cannot start so.
    pub enum SetupError {
        DifferentPacks = "different_packs": "the two teams play by different rules or charts",
        NoSuchMember { member: usize } = "no_such_member": "the team has no member at index {member}",
        NoSuchSlot { slot: usize } = "no_such_slot": "the creature has no move at index {slot}",
        OverMaximum { value: u32, most: u32 } = "over_maximum":
            "{value} is more than the maximum of {most}",
        ImpossibleStatus = "impossible_status": "the rules or the creature's type forbid this status",
        FaultyRules { name: String, reason: String } = "faulty_rules":
            "the teams need rules that cannot be read; the pack's first fault is in {name}: {reason}",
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
    has_secrets: bool,
}

impl Setup {
    /// Two teams of one pack, unhurt.
    pub fn new(a: &Team, b: &Team) -> Result<Self, SetupError> {
        if !a.pack().plays_like(b.pack()) {
            return Err(SetupError::DifferentPacks);
        }
        let is_faulty = |creature: &Creature| creature.memory.contains(Memory::FAULT);
        if let Some(fault) = a.pack().rulebook().faults.first()
            && a.members().iter().chain(b.members()).any(is_faulty)
        {
            let (name, reason) = (fault.name().to_owned(), fault.error().to_string());
            return Err(SetupError::FaultyRules { name, reason });
        }
        let sides = [a, b].map(|team| SideState::fresh(team.members()));
        Ok(Self { teams: [a.clone(), b.clone()], sides, has_secrets: false })
    }

    /// Keeps each side's bench, moves, items, abilities, training and exact HP from the other's
    /// [view](crate::View::has_secrets) until they are shown. The same seed and choices still give the
    /// same battle.
    #[must_use]
    pub fn with_secrets(self, has_secrets: bool) -> Self {
        Self { has_secrets, ..self }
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
        self.sides[who.side as usize].members[who.member].set_pp(slot, pp);
        Ok(self)
    }

    /// Gives a creature a status, as if it had just gained it.
    pub fn with_status(mut self, who: Who, status: Status) -> Result<Self, SetupError> {
        let is_classic = self.teams[0].pack().rules() == Rules::Classic;
        if self.creature(who)?.ready.as_built().is_immune(status.prevented_by()) || is_classic {
            return Err(SetupError::ImpossibleStatus);
        }
        self.sides[who.side as usize].members[who.member]
            .set_status(ConditionId::of_status(status));
        Ok(self)
    }

    /// Starts the battle. Under the full rules the leads' abilities and items act as they enter.
    pub fn start(self, seed: u64) -> Result<Battle, SetupError> {
        let mut battle = self.unopened(seed)?;
        battle.play_on(None);
        Ok(battle)
    }

    /// The battle before its leads have entered.
    pub(crate) fn unopened(self, seed: u64) -> Result<Battle, SetupError> {
        if self.sides.iter().any(|side| side.standing == 0) {
            return Err(SetupError::NobodyStanding);
        }
        let state = State::opening(&Matchup::of(&self.teams), self.sides)
            .drawn_if_idle(self.teams[0].pack().rules());
        let secrets =
            || Secrets::new(Knowledge::of_leads(&state), Default::default(), Default::default());
        let secrets = self.has_secrets.then(secrets).map(Box::new);
        Ok(Battle { secrets, ..Battle::starting(self.teams, state, Dice::new(seed)) })
    }

    fn creature(&self, Who { side, member }: Who) -> Result<&Creature, SetupError> {
        self.teams[side as usize].members().get(member).ok_or(SetupError::NoSuchMember { member })
    }
}

fn at_most(value: u32, most: u32) -> Result<u16, SetupError> {
    if value <= most { Ok(value as u16) } else { Err(SetupError::OverMaximum { value, most }) }
}
