//! Stats, natures and stages.

use serde::{Deserialize, Serialize};

/// A stat. HP has no stage; accuracy and evasion have only a stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stat {
    /// Hit points.
    Hp,
    /// Powers physical moves.
    Attack,
    /// Resists physical moves.
    Defense,
    /// Powers special moves.
    SpAttack,
    /// Resists special moves.
    SpDefense,
    /// Settles who moves first.
    Speed,
    /// Helps moves to land.
    Accuracy,
    /// Helps the foe's moves to miss.
    Evasion,
}

impl Stat {
    /// The six stats that a species has, in the order of every `[_; 6]` in this crate.
    pub const SIX: [Self; 6] =
        [Self::Hp, Self::Attack, Self::Defense, Self::SpAttack, Self::SpDefense, Self::Speed];

    const ALL: [Self; 8] = [
        Self::Hp,
        Self::Attack,
        Self::Defense,
        Self::SpAttack,
        Self::SpDefense,
        Self::Speed,
        Self::Accuracy,
        Self::Evasion,
    ];

    /// The stats that have stages.
    pub const STAGED: &'static [Self] = Self::ALL.split_at(1).1;

    /// Its name in effects and in JSON, such as `sp_attack`.
    pub fn code(self) -> &'static str {
        ["hp", "attack", "defense", "sp_attack", "sp_defense", "speed", "accuracy", "evasion"]
            [self as usize]
    }

    /// The stat with this name or abbreviation, as effects and pastes write it.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match golpe_text::key(name).as_str() {
            "hp" => Self::Hp,
            "attack" | "atk" => Self::Attack,
            "defense" | "defence" | "def" => Self::Defense,
            "spattack" | "spa" | "spatk" | "satk" => Self::SpAttack,
            "spdefense" | "spdefence" | "spdef" | "sdef" => Self::SpDefense,
            "speed" | "spe" => Self::Speed,
            "accuracy" => Self::Accuracy,
            "evasion" => Self::Evasion,
            _ => return None,
        })
    }
}

pub(crate) const MAX_STAGE: i8 = 6;

/// A stage, or a change of stage, for each [`Stat`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stages(pub [i8; 8]);

impl Stages {
    #[inline]
    pub(crate) fn of(&self, stat: Stat) -> i8 {
        self.0[stat as usize]
    }

    /// A change of one stat alone.
    pub(crate) fn only(stat: Stat, change: i8) -> Self {
        let mut stages = Self::default();
        stages.0[stat as usize] = change;
        stages
    }

    /// Each stat whose figure is not 0, in order, with that figure.
    #[inline(always)]
    pub(crate) fn changes(self) -> impl Iterator<Item = (Stat, i8)> {
        let mut bytes = u64::from_le_bytes(self.0.map(i8::cast_unsigned));
        std::iter::from_fn(move || {
            let index = (bytes != 0).then(|| bytes.trailing_zeros() as usize / 8)?;
            let change = (bytes >> (8 * index)) as i8;
            bytes &= !(0xff << (8 * index));
            Some((Stat::ALL[index], change))
        })
    }

    #[inline]
    pub(crate) fn changed(self, by: Self) -> Self {
        Self(std::array::from_fn(|i| (self.0[i] + by.0[i]).clamp(-MAX_STAGE, MAX_STAGE)))
    }
}

/// `value` at a stage, where each stage is worth one part in `PARTS`, rounded down.
///
/// It multiplies by the fraction in fixed point, rounded up, which is exact for any stat and spares a
/// division.
#[inline]
pub(crate) fn staged<const PARTS: u64>(value: u32, stage: i8) -> u32 {
    let fractions = &const {
        let (mut fractions, mut stage) = ([0; 16], 0);
        while stage <= MAX_STAGE as usize {
            fractions[stage] = ((PARTS + stage as u64) << 32).div_ceil(PARTS);
            fractions[(16 - stage) % 16] = (PARTS << 32).div_ceil(PARTS + stage as u64);
            stage += 1;
        }
        fractions
    };
    ((u64::from(value) * fractions[stage.cast_unsigned() as usize % 16]) >> 32) as u32
}

/// Nature `5 * up + down` raises and lowers those two of [`NATURE_STATS`].
pub(crate) const NATURES: [&str; 25] = [
    "Hardy", "Lonely", "Brave", "Adamant", "Naughty", "Bold", "Docile", "Relaxed", "Impish", "Lax",
    "Timid", "Hasty", "Serious", "Jolly", "Naive", "Modest", "Mild", "Quiet", "Bashful", "Rash",
    "Calm", "Gentle", "Sassy", "Careful", "Quirky",
];
pub(crate) const NATURE_STATS: [Stat; 5] =
    [Stat::Attack, Stat::Defense, Stat::Speed, Stat::SpAttack, Stat::SpDefense];

pub(crate) fn nature_lowers(nature: usize, stat: Stat) -> bool {
    nature / 5 != nature % 5 && NATURE_STATS[nature % 5] == stat
}

/// What makes one creature's stats differ from another's of its species.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Training {
    pub level: u32,
    pub ivs: [u32; 6],
    pub evs: [u32; 6],
}

impl Training {
    pub(crate) const DEFAULT: Self = Self { level: 100, ivs: [31; 6], evs: [0; 6] };

    /// The six stats, given an index into [`NATURES`].
    pub(crate) fn stats(&self, base: [u32; 6], nature: usize) -> [u32; 6] {
        let (up, down) = (NATURE_STATS[nature / 5], NATURE_STATS[nature % 5]);
        Stat::SIX.map(|stat| {
            let i = stat as usize;
            let core = (2 * base[i] + self.ivs[i] + self.evs[i] / 4) * self.level / 100;
            let percent = 100 + 10 * u32::from(stat == up) - 10 * u32::from(stat == down);
            if stat == Stat::Hp { core + self.level + 10 } else { (core + 5) * percent / 100 }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fixed_point_stages_equal_the_division_for_every_stat() {
        for (value, stage) in
            (0..10_000).flat_map(|value| (-6..=6).map(move |stage| (value, stage)))
        {
            let by = u32::from(i8::unsigned_abs(stage));
            let divided = |parts: u32| {
                if stage < 0 { value * parts / (parts + by) } else { value * (parts + by) / parts }
            };
            assert_eq!(
                [staged::<2>(value, stage), staged::<3>(value, stage)],
                [divided(2), divided(3)]
            );
        }
    }
}
