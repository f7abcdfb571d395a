//! Essentials names a move's effect by the Ruby class that plays it. This puts into words those that the
//! core rules can play.

use golpe_battle::Target;

use super::moves::Described;

/// Codes, separated by spaces, and their [templates](Described::fill). What a code does only in weather,
/// terrain, doubles or against a flying target never arises.
#[rustfmt::skip]
const CODES: &[(&str, &str)] = &[
    ("None AddMoneyGainedFromBattle IgnoreTargetAbility CannotBeRedirected HitsTargetInSky DamageTargetAlly \
      DoublePowerIfTargetInSky DoublePowerIfTargetUnderground DoublePowerIfTargetUnderwater \
      UsedAfterAllyRoundWithDoublePower DoubleDamageOnDynamaxTargets IncreasePowerInSunWeather", ""),
    ("BurnTarget", "burn?"),
    ("FreezeTarget FreezeTargetAlwaysHitsInHail", "freeze?"),
    ("ParalyzeTarget ParalyzeTargetAlwaysHitsInRainHitsTargetInSky", "paralyze?"),
    ("ParalyzeTargetIfNotTypeImmune", "paralyze?; respects immunity"),
    ("PoisonTarget", "poison?"),
    ("BadPoisonTarget", "toxic?"),
    ("SleepTarget", "sleep?"),
    ("ConfuseTarget ConfuseTargetAlwaysHitsInRainHitsTargetInSky", "confuse?"),
    ("FlinchTarget FlinchTargetDoublePowerIfTargetInSky", "flinch?"),
    ("BurnFlinchTarget", "burn 10%?; flinch 10%?"),
    ("FreezeFlinchTarget", "freeze 10%?; flinch 10%?"),
    ("ParalyzeFlinchTarget", "paralyze 10%?; flinch 10%?"),
    ("PoisonTargetLowerTargetSpeed1", "target speed -1; poison"),
    ("RaiseTargetAttack2ConfuseTarget", "target attack +2; confuse"),
    ("RaiseTargetSpAtk1ConfuseTarget", "target sp_attack +1; confuse"),
    ("LowerTargetDefense1FlinchTarget", "target defense -1 50%; flinch 30%"),
    ("RaiseUserAtkSpAtk1Or2InSun", "user attack +1 sp_attack +1"),
    ("RaiseTargetAtkLowerTargetDef2", "target attack +2 defense -2"),
    ("LowerTargetAttack1BypassSubstitute", "target attack -1?"),
    ("LowerTargetSpeed1WeakerInGrassyTerrain", "target speed -1?"),
    ("AddMoneyGainedFromBattleLowerUserSpAtk1", "user sp_attack -1"),
    ("HealUserHalfOfTotalHP", "heal 50%"),
    ("HealUserAndAlliesQuarterOfTotalHP", "heal 25%"),
    ("HealUserDependingOnWeather HealUserDependingOnSandstorm", "heal 50% rounded down"),
    ("HealUserByHalfOfDamageDone", "drain 50%"),
    ("HealUserByHalfOfDamageDoneBurnTarget", "burn?; drain 50%"),
    ("HealUserByThreeQuartersOfDamageDone", "drain 75%"),
    ("RecoilQuarterOfDamageDealt", "recoil 25%"),
    ("RecoilThirdOfDamageDealt", "recoil 33%"),
    ("RecoilThirdOfDamageDealtBurnTarget", "burn?; recoil 33%"),
    ("RecoilThirdOfDamageDealtParalyzeTarget", "paralyze?; recoil 33%"),
    ("RecoilHalfOfDamageDealt", "recoil 50%"),
    ("RecoilHalfOfTotalHP", "recoil 50% of max hp"),
    ("HitTwoTimes HitTwoTimesTargetThenTargetAlly", "hits 2"),
    ("HitTwoTimesPoisonTarget", "poison?; hits 2"),
    ("HitTwoTimesFlinchTarget", "flinch?; hits 2"),
    ("HitThreeTimes", "hits 3"),
    ("HitThreeTimesAlwaysCriticalHit", "hits 3; always crit"),
    ("HitTwoToFiveTimes HitTwoToFiveTimesOrThreeForAshGreninja", "hits 2-5"),
    ("HitTwoToFiveTimesRaiseUserSpd1LowerUserDef1", "afterwards user defense -1 speed +1; hits 2-5"),
    ("AlwaysCriticalHit", "always crit"),
    ("FixedDamage20", "damage 20"),
    ("FixedDamage40", "damage 40"),
    ("FixedDamageUserLevel", "damage level"),
    ("FixedDamageHalfTargetHP", "damage 50%"),
    ("UseUserDefenseInsteadOfUserAttack UseUserBaseDefenseInsteadOfUserBaseAttack", "attacks with defense"),
    ("UseTargetAttackInsteadOfUserAttack", "attacks with target attack"),
    ("UseTargetDefenseInsteadOfTargetSpDef", "against defense"),
    ("IgnoreTargetDefSpDefEvaStatStages", "ignores stages"),
    ("TwoTurnAttack TwoTurnAttackOneTurnInSun", "charge"),
    ("TwoTurnAttackBurnTarget", "charge; burn?"),
    ("TwoTurnAttackFlinchTarget", "charge; flinch?"),
    ("TwoTurnAttackParalyzeTarget", "charge; paralyze?"),
    ("TwoTurnAttackChargeRaiseUserDefense1", "charge user defense +1"),
    ("TwoTurnAttackChargeRaiseUserSpAtk1", "charge user sp_attack +1"),
    ("TwoTurnAttackRaiseUserSpAtkSpDefSpd2", "charge; user sp_attack +2 sp_defense +2 speed +2"),
    ("AttackAndSkipNextTurn", "recharge"),
    ("SwitchOutUserDamagingMove SwitchOutUserStatusMove", "switch out"),
    ("LowerTargetAtkSpAtk1SwitchOutUser", "target attack -1 sp_attack -1; switch out"),
    ("UserFaintsExplosive UserFaintsPowersUpInMistyTerrainExplosive", "user faints"),
    ("UserFaintsLowerTargetAtkSpAtk2", "target attack -2 sp_attack -2; user faints on hit"),
    ("ProtectUser", "protect"),
    ("RemoveProtections RemoveProtectionsBypassSubstitute", "breaks protect"),
];

/// The words within a regular code. A longer one comes before any that begins it.
#[rustfmt::skip]
const STATS: [(&str, &str); 12] = [
    ("MainStats", "attack defense sp_attack sp_defense speed"), ("SpAtk", "sp_attack"), ("SpDef", "sp_defense"),
    ("Attack", "attack"), ("Atk", "attack"), ("Defense", "defense"), ("Def", "defense"), ("Speed", "speed"),
    ("Spd", "speed"), ("Accuracy", "accuracy"), ("Acc", "accuracy"), ("Evasion", "evasion"),
];

/// The template of a code that the core rules can play.
pub(super) fn template(code: &str) -> Option<String> {
    let listed =
        CODES.iter().find(|(codes, _)| codes.split_whitespace().any(|listed| listed == code));
    listed.map(|(_, words)| (*words).to_owned()).or_else(|| regular(code))
}

/// A move's effect, if the core rules can play it.
pub(super) fn words(described: &Described) -> Option<String> {
    let code = described.current_code();
    // No battle against a trainer can be fled.
    if code == "FleeFromBattle" && described.is_status {
        return Some(String::new());
    }
    let template = described.aimed(&template(code)?);
    let is_fixed = template.starts_with("damage");
    let needs_damage = ["drain", "recoil", "hits", "crit", "damage", "attacks", "against"]
        .iter()
        .any(|word| template.contains(word));
    let is_unplayable = if described.is_status {
        template.is_empty() || needs_damage
    } else {
        (described.power <= 1 && !is_fixed) || template == "protect"
    };
    if is_unplayable || described.target == Some(Target::Ally) {
        return None;
    }
    let aims_at_user = described.is_status
        && ["user", "heal", "protect", "switch", "charge"]
            .iter()
            .any(|word| template.starts_with(word));
    // The core rules have no use for the percentage of a secondary effect that is sure.
    let mut clauses: Vec<_> =
        described.fill(&template).iter().map(|clause| clause.replace(" 100%", "")).collect();
    clauses.extend(described.clauses_of_flags(&template, !aims_at_user).map(str::to_owned));
    if described.id == "THUNDERWAVE" && code == "ParalyzeTarget" {
        clauses.push("respects immunity".into());
    }
    if described.is_toxic() && described.type_id.eq_ignore_ascii_case("POISON") {
        clauses.push("sure with stab".into());
    }
    Some(clauses.join("; "))
}

/// The words of a code such as `RaiseUserAtk1Spd2` or `LowerUserDefSpDef1RaiseUserSpAtk2`.
fn regular(mut code: &str) -> Option<String> {
    let (mut whose, mut sign, mut stats, mut changes) = (None, None, Vec::new(), Vec::new());
    // Lowering the user is the price of a move, and never left to chance.
    let is_price = code.starts_with("LowerUser");
    while !code.is_empty() {
        let mut take = |word: &str| code.strip_prefix(word).map(|rest| code = rest).is_some();
        if let Some((_, new_sign)) =
            [("Raise", '+'), ("Lower", '-')].into_iter().find(|(word, _)| take(word))
        {
            let (_, side) = [("User", "user"), ("Target", "target")]
                .into_iter()
                .find(|(word, _)| take(word))?;
            (stats.is_empty() && *whose.get_or_insert(side) == side).then_some(())?;
            sign = Some(new_sign);
        } else if let Some((_, names)) = STATS.into_iter().find(|(word, _)| take(word)) {
            stats.extend(names.split(' '));
        } else {
            let (by, sign) =
                (["1", "2", "3", "4", "5", "6"].into_iter().find(|digit| take(digit))?, sign?);
            changes.extend(stats.drain(..).map(|stat| format!("{stat} {sign}{by}")));
        }
    }
    (stats.is_empty() && !changes.is_empty()).then_some(())?;
    Some(format!("{} {}{}", whose?, changes.join(" "), if is_price { "" } else { "?" }))
}
