//! What the simulation leaves out of a creature.

use golpe_battle::{Ability, Category, Move, Pack, PackError, Set, Species};
use golpe_text::key;

use crate::sets::{move_pool, team_of};
use crate::{RosterError, RosterOptions};

/// Abilities that decide how their bearer fights, so that the core rules, which play none, say little of it.
#[rustfmt::skip]
const DEFINING: [&str; 22] = [
    "Truant", "Slow Start", "Defeatist", "Huge Power", "Pure Power", "Wonder Guard", "Imposter", "Disguise",
    "Schooling", "Stance Change", "Zero to Hero", "Shields Down", "Power Construct", "Fur Coat", "Ice Scales",
    "Water Bubble", "Gorilla Tactics", "Speed Boost", "Ice Face", "Tera Shift", "Multitype", "RKS System",
];
/// An attack that is not simulated counts as a creature's best if it is this much stronger than any that is.
const MUCH_STRONGER: f64 = 1.4;
/// A stronger attack nearly always has a price, such as its user's life, so it never plays as a plain hit.
const MOST_PLAIN_POWER: u32 = 90;
const MOVESET: usize = 4;

/// Why a creature's results may owe more to what is left out than to its design.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each `name` is that of the move or the ability")]
pub enum Caveat {
    /// This move is its only attack of one of its types, and plays as a plain hit.
    #[non_exhaustive]
    Approximate { name: String },
    /// This move is its best attack, and is not simulated.
    #[non_exhaustive]
    LostAttack { name: String },
    /// This ability is not simulated, and defines it or is its game's own.
    #[non_exhaustive]
    Ability { name: String },
}

impl Caveat {
    /// The name of its move or ability.
    pub(crate) fn name(&self) -> String {
        let (Self::Approximate { name } | Self::LostAttack { name } | Self::Ability { name }) =
            self;
        name.clone()
    }
}

/// The pack as the lab plays it. Without the full rules, a modest attack that is not simulated is a plain hit.
pub(crate) fn as_played(pack: &Pack) -> Result<Pack, PackError> {
    let lost: Vec<_> = pack.moves().iter().filter(|listed| plays_as_plain(pack, listed)).collect();
    if lost.is_empty() {
        return Ok(pack.clone());
    }
    let mut plain = pack.to_builder();
    for attack in lost {
        plain.replace_move(attack.clone().with_effect("")?)?;
    }
    Ok(plain.build())
}

fn plays_as_plain(pack: &Pack, attack: &Move) -> bool {
    !pack.is_full() && !attack.is_supported() && (1..=MOST_PLAIN_POWER).contains(&attack.power())
}

/// A species' default set, with each attack that plays as a plain hit put first.
pub(crate) fn usual_set(
    pack: &Pack,
    species: &Species,
    options: &RosterOptions,
) -> Result<Set, RosterError> {
    let set = Set::new(species.name().as_str()).with_level(options.level);
    let team = team_of(pack, &set)?;
    let mut moves: Vec<_> =
        team.members()[0].moves().iter().map(|known| known.name().to_string()).collect();
    let most = MOVESET.max(moves.len());
    for caveat in of_attacks(pack, species, options) {
        if let Caveat::Approximate { name } = caveat {
            moves.insert(0, name);
        }
    }
    moves.truncate(most);
    Ok(set.with_moves(moves))
}

pub(crate) fn of_species(pack: &Pack, species: &Species, options: &RosterOptions) -> Vec<Caveat> {
    let mut caveats = of_attacks(pack, species, options);
    let whole = options.whole.as_ref().unwrap_or(pack);
    for ability in species.abilities() {
        let row = whole.get_ability(ability);
        let defining =
            DEFINING.into_iter().find(|name| !pack.is_full() && key(name) == key(ability));
        let lacks_effect = whole.is_full() && !row.is_some_and(Ability::is_supported);
        if lacks_effect || defining.is_some() {
            let name = defining.or(row.map(|row| row.name().as_str())).unwrap_or(ability);
            caveats.push(Caveat::Ability { name: name.to_owned() });
        }
    }
    caveats
}

fn of_attacks(pack: &Pack, species: &Species, options: &RosterOptions) -> Vec<Caveat> {
    let pool = move_pool(
        species,
        options.level,
        pack.is_full() && options.moves.is_by_level(options.level),
    );
    let moves = pool.into_iter().filter_map(|name| pack.get_move(name));
    let attacks: Vec<_> = moves.filter(|known| known.category() != Category::Status).collect();
    // The strongest that is simulated, and the strongest that is not.
    let strongest = |is_wanted: &dyn Fn(&Move) -> bool| {
        [true, false].map(|is_simulated| {
            let wanted = attacks
                .iter()
                .filter(|attack| is_wanted(attack) && attack.is_supported() == is_simulated);
            wanted.max_by(|a, b| strength(a).total_cmp(&strength(b)))
        })
    };
    let lost = |attack: &Move| Caveat::LostAttack { name: attack.name().to_string() };
    let mut caveats = Vec::new();
    for own in species.types() {
        if let [None, Some(only)] = strongest(&|attack| attack.type_name() == own) {
            let plain = Caveat::Approximate { name: only.name().to_string() };
            caveats.push(if plays_as_plain(pack, only) { plain } else { lost(only) });
        }
    }
    match (strongest(&|attack| species.stab(attack) > 1.0), strongest(&|_| true)) {
        ([Some(kept), Some(best)], _) if strength(best) > MUCH_STRONGER * strength(kept) => {
            caveats.push(lost(best))
        }
        (_, [None, Some(best)]) if caveats.is_empty() => caveats.push(lost(best)),
        _ => {}
    }
    caveats.dedup();
    caveats
}

fn strength(attack: &Move) -> f64 {
    f64::from(attack.power()) * f64::from(attack.accuracy().unwrap_or(100))
}
