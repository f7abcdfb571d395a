//! The names of an observation's features, in order. They are a promise: see [`Batch::VERSION`](super::Batch::VERSION).

use crate::team::{MAX_MEMBERS, MAX_MOVES};

pub(super) const BATTLE: [&str; 4] = ["turn", "is_asked", "must_switch", "is_reviving"];
pub(super) const MOVE: [&str; 9] = [
    "pp",
    "power",
    "accuracy",
    "priority",
    "is_physical",
    "is_special",
    "has_stab",
    "effectiveness",
    "type_id",
];
pub(super) const SIDE: [&str; 2] = ["standing", "has_used_tera"];
#[rustfmt::skip]
pub(super) const ACTIVE: [&str; 25] = [
    "hp", "level",
    "is_burned", "is_frozen", "is_paralysed", "is_poisoned", "is_badly_poisoned", "is_asleep", "is_confused",
    "attack_stage", "defense_stage", "sp_attack_stage", "sp_defense_stage", "speed_stage", "accuracy_stage", "evasion_stage",
    "base_hp", "base_attack", "base_defense", "base_sp_attack", "base_sp_defense", "base_speed",
    "type_id.0", "type_id.1", "type_id.2",
];
#[rustfmt::skip]
pub(super) const MEMBER: [&str; 15] = [
    "is_known", "is_active", "hp", "level", "has_status", "is_terastallized", "weakness",
    "species_id", "ability_id", "item_id", "tera_type_id", "move_id.0", "move_id.1", "move_id.2", "move_id.3",
];
pub(super) const CONDITION: [&str; 3] = ["id", "layers", "turns_left"];
/// The conditions that are told of a creature and of the field. The oldest come first.
pub(super) const CONDITIONS: usize = 4;
/// Those of a side and its position, where hazards and screens add up.
pub(super) const SIDE_CONDITIONS: usize = 8;

const WHOLE_SIDE: usize = SIDE.len()
    + ACTIVE.len()
    + (CONDITIONS + SIDE_CONDITIONS) * CONDITION.len()
    + MAX_MEMBERS * MEMBER.len();
pub(super) const FEATURES: usize =
    BATTLE.len() + MAX_MOVES * MOVE.len() + CONDITIONS * CONDITION.len() + 2 * WHOLE_SIDE;

pub(super) fn feature_names() -> Vec<String> {
    let block = |prefix: &str, names: &[&str]| -> Vec<_> {
        names.iter().map(|name| format!("{prefix}{name}")).collect()
    };
    let list = |prefix: &str, count: usize, names: &[&str]| -> Vec<_> {
        (0..count).flat_map(|index| block(&format!("{prefix}.{index}."), names)).collect()
    };
    let side = |side: &str| {
        [
            block(&format!("{side}."), &SIDE),
            block(&format!("{side}.active."), &ACTIVE),
            list(&format!("{side}.active.condition"), CONDITIONS, &CONDITION),
            list(&format!("{side}.condition"), SIDE_CONDITIONS, &CONDITION),
            list(&format!("{side}.member"), MAX_MEMBERS, &MEMBER),
        ]
        .concat()
    };
    [
        block("", &BATTLE),
        list("move", MAX_MOVES, &MOVE),
        list("field.condition", CONDITIONS, &CONDITION),
        side("own"),
        side("foe"),
    ]
    .concat()
}
