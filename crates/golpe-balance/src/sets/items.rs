//! Held items: those that help most creatures, and those that the rules make one creature's own.

use golpe_battle::{Side, Species, appraisal};
use golpe_text::highest_first;

use super::trials::{Candidate, Venue};
use super::{Build, Chooser, team_of};
use crate::crew::{self, Quietly, Task};
use crate::{Crew, RosterError};

const USUAL_ITEMS: usize = 8;
const OWN_ITEMS: usize = 4;
/// The foes against which an item's effect on damage is measured.
const FOES: usize = 4;

impl<'p> Chooser<'p> {
    /// The items that do something in battle, other than change a form.
    fn items(&self) -> impl Iterator<Item = &'p str> {
        let pack = self.pack;
        let simulated =
            pack.items().iter().filter(|item| item.is_supported() && !item.effect().is_empty());
        let makes_form =
            move |name: &&str| pack.species().iter().any(|form| form.form_item() == Some(*name));
        simulated.map(|item| item.name().as_str()).filter(move |name| !makes_form(name))
    }

    /// The items that help the panel's members most, on the whole.
    pub(super) fn most_useful_items(&self, crew: &dyn Crew) -> Result<Vec<&'p str>, RosterError> {
        let items: Vec<_> = self.items().collect();
        let rated = crew::map(&Quietly(crew), Task::Sets, &items, 1, |&item| {
            let equipped =
                self.panel.sets.iter().map(|set| team_of(self.pack, &set.clone().with_item(item)));
            Ok((item, self.panel.mean_lead_of_each(&equipped.collect::<Result<Vec<_>, _>>()?)))
        })?;
        Ok(best(rated, USUAL_ITEMS))
    }

    pub(super) fn best_item(&self, bare: &Candidate<'p>) -> Result<Option<&'p str>, RosterError> {
        let Some(usual) = &self.usual_items else { return Ok(None) };
        let holding = |item| Build { item: Some(item), ..bare.build.clone() };
        let rate = |item| Ok((item, self.edge(&holding(item))?));
        let others = self.items().filter(|item| !usual.contains(item));
        let own = best(others.map(rate).collect::<Result<_, RosterError>>()?, OWN_ITEMS);
        let challengers = self.candidates(usual.iter().copied().chain(own).map(holding))?;
        Ok(self.race([vec![bare.clone()], challengers].concat(), Venue::Alone)[0].build.item)
    }

    /// Whether an item raises the damage that a species deals, or lowers what it takes.
    pub(crate) fn is_strengthened_by(&self, species: &'p Species, item: &'p str) -> bool {
        let gain = || {
            let (bare, _) = self.first_build(species, self.abilities(species)[0])?;
            Ok::<_, RosterError>(
                self.edge(&Build { item: Some(item), ..bare.clone() })? - self.edge(&bare)?,
            )
        };
        gain().is_ok_and(|gain| gain > 0.0)
    }

    /// A build's best hits on some foes, less theirs on it.
    fn edge(&self, build: &Build) -> Result<f64, RosterError> {
        let edge_in = |battle: golpe_battle::Battle| {
            let [dealt, taken] = Side::BOTH.map(|side| {
                let view = battle.view(side);
                let hits = appraisal::hits(&battle, side, view.team(side).members()[0].moves());
                hits.into_iter().map(|hit| hit.damage * hit.rate).fold(0.0, f32::max)
            });
            f64::from(dealt - taken)
        };
        Ok(self.panel.duels(&self.team(build)?).take(FOES).map(edge_in).sum())
    }
}

fn best(mut rated: Vec<(&str, f64)>, count: usize) -> Vec<&str> {
    highest_first(&mut rated, |(_, rating)| *rating);
    rated.into_iter().take(count).map(|(item, _)| item).collect()
}
