//! The vocabulary of effects: clauses separated by semicolons, such as `burn 10%; recoil 33%`.

use std::ops::RangeInclusive;

use super::{Damage, Deed, Effect, Hits, Recoil, Rider, Sacrifice};
use crate::stats::{Stages, Stat};
use crate::{PackError, Status};

const MAX_CLAUSES: usize = 12;

/// One of each clause, to suggest for one that is not understood.
#[rustfmt::skip]
const EXAMPLES: &[&str] = &[
    "burn 10%", "freeze 10%", "paralyze 30%", "poison 30%", "toxic", "sleep", "confuse 20%",
    "flinch 30%", "target defense -1 20%", "user attack +2", "afterwards user speed +1", "heal 50%",
    "heal 50% rounded down", "drain 50%", "recoil 33%", "recoil 25% of max hp", "hits 2", "hits 2-5",
    "crit +1", "always crit", "damage 40", "damage level", "damage 50%", "attacks with defense",
    "attacks with target attack", "against defense", "ignores stages", "charge",
    "charge user sp_attack +1", "recharge", "switch out", "user faints", "user faints on hit",
    "protect", "ignores protect", "breaks protect", "thaws user", "thaws target", "powder",
    "respects immunity", "sure with stab", "unsupported",
];

impl Effect {
    pub(crate) fn read(text: &str) -> Result<Self, PackError> {
        let mut effect = Self::default();
        let clauses = text.split(';').map(str::trim).filter(|clause| !clause.is_empty());
        for (index, clause) in clauses.enumerate() {
            if index == MAX_CLAUSES {
                return Err(PackError::TooMany { what: "effect", most: MAX_CLAUSES });
            }
            let lowered = clause.to_lowercase().replace(" %", "%").replace(['−', '–'], "-");
            let words: Vec<_> = lowered.split_whitespace().collect();
            effect.add(&words).ok_or_else(|| PackError::UnknownEffect {
                text: clause.to_owned(),
                nearest: golpe_text::nearest(clause, EXAMPLES.iter().copied()),
            })?;
        }
        Ok(effect)
    }

    fn add(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["drain", share] => self.drain = percent(share)?,
            ["recoil", share] => self.recoil = Some(Recoil::OfDamage(percent(share)?)),
            ["recoil", share, "of", "max", "hp"] => {
                self.recoil = Some(Recoil::OfMaxHp(percent(share)?));
            }
            ["hits", "2-5"] => self.hits = Hits::TwoToFive,
            ["hits", count] => self.hits = Hits::Exactly(number(count, 1..=10)?),
            ["crit", steps] => self.crit_steps = number(steps, 1..=3)?,
            ["always", "crit"] => self.crit_steps = 3,
            ["damage", "level"] => self.damage = Damage::Level,
            ["damage", share] if share.ends_with('%') => {
                self.damage = Damage::Share(percent(share)?)
            }
            ["damage", hp] => self.damage = Damage::Fixed(number(hp, 1..=u16::MAX)?),
            ["attacks", "with", stat] => self.attack_stat = Some(battle_stat(stat)?),
            ["attacks", "with", "target", stat] => {
                (self.attack_stat, self.uses_target_attack) = (Some(battle_stat(stat)?), true);
            }
            ["against", stat] => self.defense_stat = Some(battle_stat(stat)?),
            ["ignores", "stages"] => self.ignores_stages = true,
            ["afterwards", "user", ref changes @ ..] => self.afterwards = Some(stages(changes)?),
            ["charge"] => self.charge = Some(Stages::default()),
            ["charge", "user", ref changes @ ..] => self.charge = Some(stages(changes)?),
            ["recharge"] => self.recharge = true,
            ["switch", "out"] => self.switches_out = true,
            ["user", "faints"] => self.user_faints = Some(Sacrifice::Always),
            ["user", "faints", "on", "hit"] => self.user_faints = Some(Sacrifice::OnHit),
            ["protect"] => self.protects = true,
            ["ignores", "protect"] => self.ignores_protect = true,
            ["breaks", "protect"] => (self.ignores_protect, self.breaks_protect) = (true, true),
            ["thaws", "user"] => self.thaws_user = true,
            ["thaws", "target"] => self.thaws_target = true,
            ["powder"] => self.powder = true,
            ["respects", "immunity"] => self.respects_immunity = true,
            ["sure", "with", "stab"] => self.sure_with_stab = true,
            // Whatever follows is a note for the reader.
            ["unsupported" | "unsupported:", ..] => self.unsupported = true,
            _ => self.riders.push(rider(words)?),
        }
        Some(())
    }
}

fn rider(words: &[&str]) -> Option<Rider> {
    let sure = |deed| Some(Rider { percent: 100, deed });
    match *words {
        ["heal", share] => sure(Deed::Heal { percent: percent(share)?, rounds_down: false }),
        ["heal", share, "rounded", "down"] => {
            sure(Deed::Heal { percent: percent(share)?, rounds_down: true })
        }
        [ref rest @ .., chance] if chance.ends_with('%') => {
            Some(Rider { percent: percent(chance)?, deed: deed(rest)? })
        }
        _ => sure(deed(words)?),
    }
}

fn deed(words: &[&str]) -> Option<Deed> {
    Some(match *words {
        ["burn"] => Deed::Inflict(Status::Burn),
        ["freeze"] => Deed::Inflict(Status::Freeze),
        ["paralyze" | "paralyse" | "paralysis"] => Deed::Inflict(Status::Paralysis),
        ["poison"] => Deed::Inflict(Status::Poison),
        ["toxic"] => Deed::Inflict(Status::Toxic),
        ["sleep"] => Deed::Inflict(Status::Sleep),
        ["confuse" | "confusion"] => Deed::Confuse,
        ["flinch"] => Deed::Flinch,
        ["target", ref changes @ ..] => Deed::TargetStages(stages(changes)?),
        ["user", ref changes @ ..] => Deed::UserStages(stages(changes)?),
        _ => return None,
    })
}

/// Pairs of a stat and a signed change, such as `attack +1 speed -2`.
fn stages(words: &[&str]) -> Option<Stages> {
    let (pairs @ [_, ..], []) = words.as_chunks() else { return None };
    let mut stages = Stages::default();
    for [stat, change] in pairs {
        let stat = Stat::named(stat).filter(|&stat| stat != Stat::Hp)?;
        stages.0[stat as usize] = number(change.trim_end_matches(','), -12..=12)?;
    }
    Some(stages)
}

fn battle_stat(word: &str) -> Option<Stat> {
    Stat::named(word).filter(|stat| Stat::SIX[1..].contains(stat))
}

fn percent(word: &str) -> Option<u8> {
    number(word.strip_suffix('%')?, 1..=100)
}

fn number<T: std::str::FromStr + PartialOrd>(word: &str, range: RangeInclusive<T>) -> Option<T> {
    word.parse().ok().filter(|number| range.contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_suggestion_is_understood_and_means_something_of_its_own() {
        let effects: std::collections::HashSet<_> =
            EXAMPLES.iter().chain(&[""]).map(|text| Effect::read(text).unwrap()).collect();
        assert_eq!(effects.len(), EXAMPLES.len() + 1);
    }

    #[test]
    fn case_and_spacing_do_not_matter() {
        assert_eq!(Effect::read(" Burn  10 % ;RECOIL 33%;"), Effect::read("burn 10%; recoil 33%"));
    }

    #[test]
    fn a_slip_is_refused_with_the_likely_clause() {
        let error = Effect::read("drain 50%; brun 10%").unwrap_err();
        assert!(error.to_string().contains("`brun 10%`; try burn 10%"), "{error}");
        for text in
            ["burn 0%", "burn 101%", "burn 10", "hits 0", "user attack", "user hp +1", "user"]
        {
            assert!(Effect::read(text).is_err(), "{text}");
        }
    }
}
