//! What the tactician takes things to be worth. The unit is all of one creature's HP.
//!
//! The figures were tuned together by self-play on Random Battle teams, by simultaneous perturbation
//! stochastic approximation (SPSA).

pub(super) struct Weights {
    /// Staying alive, besides the HP that it has.
    pub life: f32,
    /// The race against this foe, which either may leave. Losing one costs less, since one can switch.
    pub race_won: f32,
    pub race_lost: f32,
    /// The HP that the winner of a race loses, and that the loser takes.
    pub race_cost: f32,
    pub race_toll: f32,
    /// The most that the foe's best attack is counted on to land.
    pub aggression: f32,
    /// A stage of the stat that it attacks with, of a defense, and of accuracy or evasion.
    pub offense_stage: f32,
    pub defense_stage: f32,
    pub aim_stage: f32,
    /// Outspeeding the whole of the foe's bench by its stages.
    pub speed_stage: f32,
    /// The part of its stages' worth that does not depend on winning the race.
    pub sure_stages: f32,
    /// How much a foe's stages count, against its own.
    pub foe_stages: f32,
    pub decoy: f32,
    /// Each status, as a share of the HP that it has. Sleep and freezing count by the turn.
    pub burn: f32,
    pub burned_attack: f32,
    pub paralysis: f32,
    pub poison: f32,
    pub toxic: f32,
    pub sleep: f32,
    /// Each HP that a hazard would take from the bench, when it is laid and when it is cleared.
    pub hazard_laid: f32,
    pub hazard_cleared: f32,
    /// A condition's HP a turn, as turns that it is expected to last.
    pub lingering: f32,
    /// What a condition does when it ends, against doing so now.
    pub delayed: f32,
    /// A condition that changes damage or speed, by the change in the race, for later foes.
    pub later_races: f32,
    /// Each status move that a condition bars.
    pub barred_move: f32,
    /// Locking a foe into a move that does no damage.
    pub locked_foe: f32,
    /// Taking an item, and handing over one that locks, for each status move of the foe's.
    pub item: f32,
    pub locking_item: f32,
    /// A called move, as a part of its best attack.
    pub called_move: f32,
    /// Each status that is cured on the bench.
    pub cured_ally: f32,
    pub revival: f32,
    pub transformation: f32,
    pub better_form: f32,
    /// Forcing the foe out, besides its stages.
    pub forcing_out: f32,
    /// Using a status move at all, protecting, switching by choice, and switching by a move.
    pub status_move: f32,
    pub protection: f32,
    pub switch: f32,
    pub pivot: f32,
    /// A status move that does nothing.
    pub idle_move: f32,
    /// What its decoy and its stages are worth to the creature that they are passed to.
    pub passing_on: f32,
    /// The HP that a move gives its user or takes, beyond its share, and an ailment that comes with it.
    pub own_hp: f32,
    pub own_ailment: f32,
    /// A random part of a switch's worth, so that two tacticians do not switch in a circle.
    pub whim: f32,
    /// It looks at its bench, and at Tera, only if its best move gains less than this.
    pub content: f32,
    pub content_without_tera: f32,
    /// How often a foe hits a creature that comes in with the move that is best against that one.
    pub foresight: f32,
    /// Each HP that hazards take from a creature as it comes in.
    pub entry_toll: f32,
    /// Using Tera, with a whole bench still to use it and with none, and on a creature that is hurt.
    pub tera: f32,
    pub last_tera: f32,
    pub hurt_tera: f32,
    /// Damage now, beyond what it does for the race.
    pub damage: f32,
}

pub(super) const WEIGHTS: Weights = Weights {
    life: 0.3,
    race_won: 0.69,
    race_lost: 0.4,
    race_cost: 1.1,
    race_toll: 0.69,
    aggression: 0.95,
    offense_stage: 0.4,
    defense_stage: 0.22,
    aim_stage: 0.03,
    speed_stage: 0.85,
    sure_stages: 0.3,
    foe_stages: 0.49,
    decoy: 1.22,
    burn: 0.1,
    burned_attack: 0.3,
    paralysis: 0.53,
    poison: 0.14,
    toxic: 0.5,
    sleep: 0.25,
    hazard_laid: 2.06,
    hazard_cleared: 1.1,
    lingering: 3.41,
    delayed: 1.02,
    later_races: 0.52,
    barred_move: 0.02,
    locked_foe: 0.03,
    item: 0.03,
    locking_item: 0.22,
    called_move: 0.82,
    cured_ally: 0.11,
    revival: 0.63,
    transformation: 0.16,
    better_form: 0.54,
    forcing_out: 0.12,
    status_move: 0.01,
    protection: -0.06,
    switch: -0.18,
    pivot: 0.03,
    idle_move: -0.28,
    passing_on: 1.01,
    own_hp: -0.18,
    own_ailment: 0.1,
    whim: 0.1,
    content: -0.05,
    content_without_tera: -0.05,
    foresight: 0.09,
    entry_toll: 1.28,
    tera: -0.66,
    last_tera: -0.05,
    hurt_tera: -0.14,
    damage: -0.07,
};
