//! The runs of the lab's pages. A run's plan is saved at once, and its answer when that comes. One that
//! has no answer and is not being played, as after a restart, is played when it is next asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use golpe_balance::{Report, SavedSet};
use golpe_battle::Set;

use super::figure::{Figure, edit_of};
use super::queries::RunRow;
use super::recipe::{Answer, LabJob, Plan, Question, Recipe};
use crate::failure::{AppFault, Failure, Result};
use crate::host::Host;
use crate::jobs::{Job, Pending, Product};
use crate::packs::Source;
use crate::store::{Store, lock};

/// The finished runs that are held in memory, ready to show.
const HELD: usize = 3;
/// An edit is taken for a long one once it has been asked for this often.
const EAGER_LOOKS: u32 = 30;

#[derive(Default)]
pub struct Lab(Mutex<HashMap<i64, Arc<Mutex<Held>>>>);

/// What is in memory of one run.
struct Held {
    /// Its answers with their figures: the one before any edit, and then the latest.
    answers: Vec<(Vec<Figure>, Answer)>,
    playing: Option<(Vec<Figure>, Pending)>,
    /// How often it has been asked for since that began.
    looks: u32,
    /// Why it stopped short of these figures.
    halt: Option<(Vec<Figure>, Failure)>,
}

pub struct Run {
    pub row: RunRow,
    pub recipe: Recipe,
    pub state: State,
}

pub enum State {
    /// So many parts are done, of so many. An edit that has just begun is likely to end at once.
    Playing {
        progress: [u64; 2],
        is_nearly_done: bool,
        /// Whether it can be asked for its best so far.
        can_hurry: bool,
    },
    Halted(Failure),
    /// A report, and the one before any edit if there are edits.
    Roster {
        report: Arc<Report>,
        original: Option<Arc<Report>>,
    },
    Other(Answer),
}

impl Lab {
    /// Saves a run and starts it, unless its options are at fault.
    pub fn start(
        &self,
        host: &dyn Host,
        name: &str,
        pack: &str,
        base: Option<&str>,
        plan: Plan,
    ) -> Result<i64> {
        let store = host.store();
        let source = Source::of(store, pack)?.open_full();
        plan.question.check(&source, &plan.settings.options(&source, None))?;
        let id = store.add_run(name, pack, base, &plan)?;
        self.run(host, id).map(|_| id).inspect_err(|_| drop(store.forget_run(id)))
    }

    /// Starts a run like another, in which the species of some sets have those and no others.
    pub fn start_with_sets(&self, host: &dyn Host, like: &Run, sets: Vec<SavedSet>) -> Result<i64> {
        let RunRow { name, pack, base, mut plan, .. } = like.row.clone();
        let source = like.recipe.source.open_full();
        let species = |saved: &SavedSet| {
            source.get_species(Set::from(saved).species()).map(|row| row.name().clone())
        };
        let replaced: Vec<_> = sets.iter().map(species).collect();
        plan.settings.overrides.retain(|earlier| !replaced.contains(&species(earlier)));
        plan.settings.overrides.extend(sets);
        self.start(host, &name, &pack, base.as_deref(), plan)
    }

    /// A run as it stands. This moves it on: it takes in an answer that has come, and starts what is due.
    pub fn run(&self, host: &dyn Host, id: i64) -> Result<Run> {
        let store = host.store();
        let row = store.run(id)?;
        let base =
            row.base.as_deref().map(|base| Source::even_if_removed(store, base)).transpose()?;
        let recipe = Recipe {
            source: Source::even_if_removed(store, &row.pack)?,
            base,
            plan: row.plan.clone(),
        };
        let held = self.held(store, id)?;
        let mut held = lock(&held);
        held.collect(store, id)?;
        let state = held.advance(host, &recipe)?;
        Ok(Run { row, recipe, state })
    }

    /// Saves every answer that has come, so that none waits for its own page to be opened.
    pub fn collect(&self, store: &Store) -> Result<()> {
        let all: Vec<_> = lock(&self.0).iter().map(|(id, held)| (*id, Arc::clone(held))).collect();
        all.into_iter().try_for_each(|(id, held)| lock(&held).collect(store, id))
    }

    /// Sets one figure, in the place of any earlier edit to it. Setting it back undoes that edit.
    pub fn edit(&self, host: &dyn Host, id: i64, figure: Figure) -> Result<()> {
        let Run { row, recipe, .. } = self.run(host, id)?;
        if row.plan.question != Question::Roster {
            return Err(AppFault::BadRequest.into());
        }
        let source = recipe.source.open_full();
        let edit = edit_of(&figure, &source)?;
        edit.apply(&source)?;
        host.store().change_figures(id, |figures| {
            figures.retain(|earlier| {
                !edit_of(earlier, &source).is_ok_and(|earlier| earlier.shares_figure_with(&edit))
            });
            if edit.value_in(&source) != Some(edit.value()) {
                figures.push(figure);
            }
        })?;
        self.run(host, id).map(drop)
    }

    /// Drops all that is in memory, as it must when the store's data has been replaced.
    pub fn forget(&self) {
        lock(&self.0).clear();
    }

    /// Stops a run, until it is resumed.
    pub fn cancel(&self, store: &Store, id: i64) -> Result<()> {
        let held = self.held(store, id)?;
        let mut held = lock(&held);
        held.collect(store, id)?;
        held.halt = held
            .playing
            .take()
            .map(|(figures, _)| (figures, AppFault::Cancelled.into()))
            .or(held.halt.take());
        Ok(())
    }

    /// Asks a run for its best so far.
    pub fn hurry(&self, store: &Store, id: i64) -> Result<()> {
        if let Some((_, pending)) = &lock(&*self.held(store, id)?).playing {
            pending.progress.hurry();
        }
        Ok(())
    }

    pub fn resume(&self, store: &Store, id: i64) -> Result<()> {
        lock(&*self.held(store, id)?).halt = None;
        Ok(())
    }

    fn held(&self, store: &Store, id: i64) -> Result<Arc<Mutex<Held>>> {
        if let Some(held) = lock(&self.0).get(&id) {
            return Ok(Arc::clone(held));
        }
        let loaded = Held { answers: store.answers(id)?, playing: None, looks: 0, halt: None };
        let mut all = lock(&self.0);
        if all.len() > HELD {
            let is_idle = |held: &Mutex<Held>| {
                held.try_lock().is_ok_and(|held| held.playing.is_none() && held.halt.is_none())
            };
            all.retain(|_, held| !is_idle(held));
        }
        Ok(Arc::clone(all.entry(id).or_insert_with(|| Arc::new(loaded.into()))))
    }
}

impl Held {
    fn collect(&mut self, store: &Store, id: i64) -> Result<()> {
        let Some((figures, mut pending)) = self.playing.take() else { return Ok(()) };
        match pending.take_product() {
            Ok(None) => self.playing = Some((figures, pending)),
            Ok(Some(Product::Lab(answer))) => {
                self.answers.truncate(usize::from(!figures.is_empty()));
                self.answers.push((figures.clone(), answer.clone()));
                store.save_answer(id, &figures, &answer)?;
            }
            Ok(Some(Product::Hint(_))) => self.halt = Some((figures, AppFault::JobLost.into())),
            Err(failure) => self.halt = Some((figures, failure)),
        }
        Ok(())
    }

    fn advance(&mut self, host: &dyn Host, recipe: &Recipe) -> Result<State> {
        // Edits are told against the pack as it was, so that is played first.
        let due = if self.answers.is_empty() { Vec::new() } else { recipe.plan.figures.clone() };
        self.halt.take_if(|(figures, _)| *figures != due);
        self.playing.take_if(|(figures, _)| *figures != due);
        if let Some(index) = self.answers.iter().position(|(figures, _)| *figures == due) {
            return self.finished(index, recipe);
        }
        if let Some((_, failure)) = &self.halt {
            return Ok(State::Halted(failure.clone()));
        }
        if self.playing.is_none() {
            // The earlier answer with the fewest edits that are now undone has the most to keep.
            let before = self
                .answers
                .iter()
                .rfind(|(figures, _)| figures.iter().all(|figure| due.contains(figure)));
            let before = before.and_then(|(figures, answer)| match answer {
                Answer::Roster(played) => Some((figures.clone(), played.clone())),
                _ => None,
            });
            let recipe = Recipe {
                plan: Plan { figures: due.clone(), ..recipe.plan.clone() },
                ..recipe.clone()
            };
            self.playing = Some((due, Job::Lab(Box::new(LabJob { recipe, before })).start(host)?));
            self.looks = 0;
        }
        self.looks += 1;
        let progress = self.playing.as_ref().map_or([0, 0], |(_, pending)| pending.progress.get());
        Ok(State::Playing {
            progress,
            can_hurry: matches!(recipe.plan.question, Question::Tuning(_))
                && self.playing.as_ref().is_some_and(|(_, pending)| pending.progress.can_hurry()),
            is_nearly_done: !self.answers.is_empty() && self.looks < EAGER_LOOKS,
        })
    }

    fn finished(&mut self, index: usize, recipe: &Recipe) -> Result<State> {
        let mut reports = Vec::new();
        for (figures, answer) in &mut self.answers[..=index] {
            match answer {
                Answer::Roster(played) => reports.push(played.report(recipe, figures)?),
                other => return Ok(State::Other(other.clone())),
            }
        }
        let report = reports.pop().ok_or(AppFault::JobLost)?;
        Ok(State::Roster { report, original: reports.pop() })
    }
}
