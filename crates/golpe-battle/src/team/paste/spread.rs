//! The value of an `EVs:` or `IVs:` line.

use crate::Stat;

/// Pokémon Champions gives a creature this many stat points in all, and at most this many in a stat.
const STAT_POINTS: u32 = 66;
const STAT_POINTS_IN_ONE: u32 = 32;

/// `252 Atk / 4 SpD`, or in the newer export `252+ Atk / - SpA / 4 SpD (Adamant)`.
#[derive(Default)]
pub(super) struct Spread<'t> {
    pub amounts: [Option<u32>; 6],
    pub raised: Option<Stat>,
    pub lowered: Option<Stat>,
    /// What follows in brackets.
    pub remark: Option<&'t str>,
}

impl<'t> Spread<'t> {
    /// `None` if any part cannot be read, or if a stat or a sign comes twice.
    pub(super) fn read(text: &'t str) -> Option<Self> {
        let mut spread = Self::default();
        let mut list = text;
        if let Some((before, remark)) = text.split_once('(') {
            spread.remark = Some(remark.strip_suffix(')')?.trim());
            list = before;
        }
        // As in Showdown, `SpD` is Sp. Def and the older `Spd` is Speed.
        let spd_is_speed = !list.contains("Spe") && !list.contains("Vel");
        for part in list.split(['/', ',']).map(str::trim).filter(|part| !part.is_empty()) {
            spread.read_part(part, spd_is_speed)?;
        }
        Some(spread)
    }

    /// Reads an amount and a stat, in either order. A sign follows the amount, or stands for a 0.
    fn read_part(&mut self, part: &str, spd_is_speed: bool) -> Option<()> {
        let is_sign = |letter: char| matches!(letter, '+' | '-' | '−' | '–');
        let is_amount = |letter: char| letter.is_ascii_digit() || is_sign(letter);
        let (amount, name) = if part.starts_with(is_amount) {
            part.split_at(part.find(|letter| !is_amount(letter))?)
        } else {
            let (name, amount) = part.split_at(part.find(is_amount)?);
            (amount, name)
        };
        let stat = match name.trim() {
            "Spd" if spd_is_speed => Stat::Speed,
            name => stat_named(name)?,
        };
        let digits = amount.strip_suffix(is_sign).unwrap_or(amount);
        if digits.len() < amount.len() {
            let marked = if amount.ends_with('+') { &mut self.raised } else { &mut self.lowered };
            if marked.replace(stat).is_some() {
                return None;
            }
        }
        let amount = if digits.is_empty() { 0 } else { digits.parse().ok()? };
        match self.amounts.get_mut(stat as usize)?.replace(amount) {
            Some(_) => None,
            None => Some(()),
        }
    }

    pub(super) fn has_signs(&self) -> bool {
        self.raised.is_some() || self.lowered.is_some()
    }

    /// Writes the amounts that were given over `values`.
    pub(super) fn apply(&self, values: &mut [u32; 6]) {
        for (value, amount) in values.iter_mut().zip(self.amounts) {
            *value = amount.unwrap_or(*value);
        }
    }
}

fn stat_named(name: &str) -> Option<Stat> {
    Some(match golpe_text::key(name).as_str() {
        "ps" => Stat::Hp,
        "at" | "ata" | "atq" | "ataque" => Stat::Attack,
        "defensa" => Stat::Defense,
        "specialattack" | "spc" | "ate" | "atesp" | "ataesp" | "atqesp" | "atkesp"
        | "ataqueesp" | "ataqueespecial" => Stat::SpAttack,
        "specialdefense" | "spd" | "dfe" | "defesp" | "defensaesp" | "defensaespecial" => {
            Stat::SpDefense
        }
        "vel" | "velocidad" => Stat::Speed,
        _ => return Stat::named(name),
    })
}

/// Whether EVs would make a spread of stat points. A few stray EVs, as in `4 HP`, would not.
pub(super) fn look_like_stat_points(evs: [u32; 6]) -> bool {
    evs.iter().all(|&amount| amount <= STAT_POINTS_IN_ONE)
        && (STAT_POINTS_IN_ONE..=STAT_POINTS).contains(&evs.iter().sum())
}
