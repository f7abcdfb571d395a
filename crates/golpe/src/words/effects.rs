//! A move's effect, whose words are English in every pack, as a page shows it.

use golpe_battle::{Ability, Condition, Item, Move, Pack};

use super::Words;

/// A row of a pack that has an effect.
pub(crate) trait Row {
    fn cell(&self) -> &str;
}

macro_rules! rows {
    ($($row:ty),+) => {$(
        impl Row for $row {
            fn cell(&self) -> &str {
                self.effect()
            }
        }
    )+};
}

rows!(Move, Ability, Item, Condition);

/// The longer phrases come first, so that they are found before their parts.
#[rustfmt::skip]
const SPANISH: &[(&str, &str)] = &[
    ("user faints on hit", "se debilita si acierta"), ("user faints", "se debilita"),
    ("attacks with target", "ataca con, del objetivo,"), ("attacks with", "ataca con"),
    ("ignores stages", "ignora los niveles"), ("ignores protect", "ignora la protección"),
    ("breaks protect", "rompe la protección"), ("thaws user", "se descongela"),
    ("thaws target", "descongela"), ("respects immunity", "respeta inmunidades"),
    ("sure with stab", "no falla con STAB"), ("always crit", "siempre crítico"),
    ("of max hp", "de sus PS"), ("rounded down", "a la baja"), ("switch out", "se cambia"),
    ("burn", "quema"), ("freeze", "congela"), ("paralyze", "paraliza"), ("poison", "envenena"),
    ("toxic", "envenena gravemente"), ("sleep", "duerme"), ("confuse", "confunde"),
    ("flinch", "amedrenta"), ("target", "objetivo:"), ("user", "propio:"), ("afterwards", "después,"),
    ("heal", "cura"), ("drain", "drena"), ("recoil", "retroceso"), ("hits", "golpes:"),
    ("crit", "crítico"), ("damage", "daño"), ("level", "igual al nivel"), ("against", "contra"),
    ("charge", "carga"), ("recharge", "recarga"), ("protect", "protege"), ("powder", "polvo"),
    ("attack", "Ataque"), ("defense", "Defensa"), ("sp_attack", "At. Esp."), ("sp_defense", "Def. Esp."),
    ("speed", "Velocidad"), ("accuracy", "Precisión"), ("evasion", "Evasión"),
];

impl Words {
    /// What a move, an ability, an item or a condition of `pack` does, in whole sentences. It is
    /// empty if there is nothing to say.
    pub(crate) fn effect(self, _pack: &Pack, row: &impl Row) -> String {
        let effect = row.cell();
        if self == Self::En {
            return effect.replace("sp_attack", "Sp. Atk").replace("sp_defense", "Sp. Def");
        }
        let translate = |clause: &str| {
            let replace = |text: String, (english, spanish): &(&str, &str)| {
                text.replace(&format!(" {english} "), &format!(" {spanish} "))
            };
            SPANISH.iter().fold(format!(" {} ", clause.to_lowercase()), replace).trim().to_owned()
        };
        effect.split(';').map(translate).collect::<Vec<_>>().join("; ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_english_is_left_in_a_bundled_effect() {
        for known in golpe_packs::gen9().moves().iter().filter(|it| it.is_supported()) {
            let spanish = Words::Es.effect(&golpe_packs::gen9(), known);
            let is_english = |word: &str| {
                word.starts_with(char::is_alphabetic)
                    && known.effect().split([' ', ';']).any(|it| it == word)
            };
            assert!(!spanish.split([' ', ';']).any(is_english), "{spanish}");
        }
    }
}
