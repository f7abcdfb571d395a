//! What a move does besides plain damage. [`words`] reads it from a pack's text.

mod words;

use crate::Status;
use crate::stats::{Stages, Stat};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Effect {
    /// What each hit, or a status move, brings about, in order.
    pub riders: Vec<Rider>,
    pub damage: Damage,
    pub hits: Hits,
    /// Steps above the ordinary chance of a critical hit; three make it certain.
    pub crit_steps: u8,
    /// The stat that powers the move, when it is not the one of its category.
    pub attack_stat: Option<Stat>,
    pub uses_target_attack: bool,
    pub defense_stat: Option<Stat>,
    pub ignores_stages: bool,
    /// Percent of the damage dealt.
    pub drain: u8,
    pub recoil: Option<Recoil>,
    /// The user's stage changes after the last hit.
    pub afterwards: Option<Stages>,
    /// The user's stage changes on the turn that it spends charging.
    pub charge: Option<Stages>,
    pub recharge: bool,
    pub switches_out: bool,
    pub user_faints: Option<Sacrifice>,
    pub protects: bool,
    pub ignores_protect: bool,
    pub breaks_protect: bool,
    pub thaws_user: bool,
    pub thaws_target: bool,
    pub powder: bool,
    pub respects_immunity: bool,
    pub sure_with_stab: bool,
    pub unsupported: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rider {
    pub percent: u8,
    pub deed: Deed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Deed {
    Inflict(Status),
    Confuse,
    Flinch,
    TargetStages(Stages),
    UserStages(Stages),
    Heal { percent: u8, rounds_down: bool },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Damage {
    #[default]
    Power,
    Fixed(u16),
    Level,
    /// Percent of the HP that the target has left.
    Share(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Hits {
    Exactly(u8),
    TwoToFive,
}

impl Default for Hits {
    fn default() -> Self {
        Self::Exactly(1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Recoil {
    OfDamage(u8),
    OfMaxHp(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Sacrifice {
    Always,
    OnHit,
}

impl Hits {
    /// The hits of a 2-5 move for each of twenty equal chances.
    pub(crate) const TWO_TO_FIVE: [u8; 20] =
        [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5];

    /// The mean of some figure over the numbers of hits.
    #[inline(always)]
    pub(crate) fn mean(self, figure: impl Fn(f32) -> f32) -> f32 {
        match self {
            Self::Exactly(hits) => figure(hits.into()),
            Self::TwoToFive => {
                let runs = Self::TWO_TO_FIVE.chunk_by(|a, b| a == b);
                runs.map(|run| run.len() as f32 * figure(run[0].into())).sum::<f32>() / 20.0
            }
        }
    }
}

impl Deed {
    #[inline]
    pub(crate) fn is_on_user(self) -> bool {
        matches!(self, Self::UserStages(_) | Self::Heal { .. })
    }
}

impl Effect {
    /// One chance in this many is a critical hit.
    #[inline]
    pub(crate) fn crit_odds(&self) -> u32 {
        [24, 8, 2, 1][usize::from(self.crit_steps.min(3))]
    }

    /// The turns that one use takes.
    #[inline]
    pub(crate) fn turns(&self) -> u8 {
        1 + u8::from(self.charge.is_some()) + u8::from(self.recharge)
    }

    /// Whether the user pays with HP or with its own stats.
    pub(crate) fn has_drawback(&self) -> bool {
        let lowers_user = |rider: &Rider| matches!(rider.deed, Deed::UserStages(by) if by.0.iter().any(|&change| change < 0));
        self.recoil.is_some() || self.riders.iter().any(lowers_user)
    }

    /// Whether any part means something only to a move that deals damage.
    pub(crate) fn needs_damage(&self) -> bool {
        self.damage != Damage::Power
            || self.hits != Hits::default()
            || self.crit_steps > 0
            || self.drain > 0
            || self.thaws_target
            || matches!(self.recoil, Some(Recoil::OfDamage(_)))
            || self.attack_stat.or(self.defense_stat).is_some()
    }
}
