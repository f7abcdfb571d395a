//! A first route, guessed from the levels in a game's files.

use std::collections::BTreeMap;

use golpe_battle::{Encounter, Pack, Trainer};
use golpe_text::{highest_first, key};

use super::route::{FIRST_METHODS, Fight, Place, best_level, is_by, place_of};
use crate::RosterError;
use crate::evidence::median;

impl Fight {
    /// A route to correct, of the trainers whose names hold the text `only`, which may be empty.
    ///
    /// They are in the order of their best levels. A place or a method comes before the first of them whose
    /// level is as high as that of its middling wild creature, and the gentlest place before the very first.
    pub fn draft(pack: &Pack, only: &str) -> Result<Vec<Self>, RosterError> {
        let is_wanted = |trainer: &&Trainer| key(trainer.name().as_str()).contains(&key(only));
        let mut trainers: Vec<_> = pack.trainers().iter().filter(is_wanted).collect();
        if pack.trainers().is_empty() {
            return Err(RosterError::NoTrainers);
        }
        if trainers.is_empty() {
            let known = pack.trainers().iter().map(|trainer| trainer.name().as_str());
            return Err(RosterError::UnknownTrainer {
                name: only.to_owned(),
                nearest: golpe_text::nearest(only, known),
            });
        }
        highest_first(&mut trainers, |trainer| -f64::from(best_level(trainer)));
        let fight =
            |trainer: &&Trainer| Self { trainer: trainer.name().to_string(), ..Self::default() };
        let mut fights: Vec<_> = trainers.iter().map(fight).collect();
        let first_at = |level: f64| {
            trainers.iter().position(|trainer| f64::from(best_level(trainer)) >= level)
        };

        let is_on_foot =
            |encounter: &Encounter| FIRST_METHODS.iter().any(|method| is_by(encounter, method));
        let mut places: BTreeMap<Place, Vec<&Encounter>> = BTreeMap::new();
        let mut methods: BTreeMap<&str, Vec<&Encounter>> = BTreeMap::new();
        for encounter in pack.encounters() {
            places.entry(place_of(encounter)).or_default().push(encounter);
            if !is_on_foot(encounter) {
                methods.entry(encounter.method()).or_default().push(encounter);
            }
        }
        // A place's level is that of its land, if it has any.
        let rated = |(place, all): (&Place, &Vec<&Encounter>)| {
            let on_foot: Vec<_> =
                all.iter().copied().filter(|encounter| is_on_foot(encounter)).collect();
            let is_walkable = !on_foot.is_empty();
            (
                label(*place, &places),
                middling_level(if is_walkable { &on_foot } else { all }),
                is_walkable,
            )
        };
        let mut rated: Vec<_> = places.iter().map(rated).collect();
        highest_first(&mut rated, |(_, level, _)| -level);
        let gentlest = rated.iter().position(|&(.., is_walkable)| is_walkable);
        for (rank, (label, level, _)) in rated.into_iter().enumerate() {
            if let Some(index) = if Some(rank) == gentlest { Some(0) } else { first_at(level) } {
                fights[index].places.push(label);
            }
        }
        for (method, encounters) in methods {
            if let Some(index) = first_at(middling_level(&encounters)) {
                fights[index].methods.push(method.to_owned());
            }
        }
        Ok(fights)
    }
}

fn middling_level(encounters: &[&Encounter]) -> f64 {
    let level = |encounter: &&Encounter| {
        f64::from(encounter.levels().start() + encounter.levels().end()) / 2.0
    };
    median(encounters.iter().map(level).collect())
}

/// A place's name or, if that would not tell it from another or would split a list, its number.
fn label<T>((map, name, version): Place, all: &BTreeMap<Place, T>) -> String {
    let is_shared = all.keys().any(|other| other.0 != map && key(other.1) == key(name));
    let number =
        map.filter(|_| is_shared || name.contains([',', ';', '|']) || name.parse::<u32>().is_ok());
    let label = number.map_or(name.to_owned(), |number| number.to_string());
    let is_later = all.keys().any(|other| (other.0, other.1) == (map, name) && other.2 < version);
    if is_later { format!("{label} v{version}") } else { label }
}
